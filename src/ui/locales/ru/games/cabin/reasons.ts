import type * as en from '../../../en/games/cabin/reasons';

export const reasons: typeof en.reasons = {
  'my-finding': ({ name }) => [`${name} под подозрением: сужу по своим наблюдениям.`],
  'their-finding': ({ name, other }) => [`${other} говорит, что ${name} не из наших. Верю.`],
  'broke-word': ({ name, when }) => [`${name} ${when} берётся за работу, а она не сделана.`],
};
