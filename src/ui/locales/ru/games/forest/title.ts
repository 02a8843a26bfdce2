import type * as en from '../../../en/games/forest/title';

export const title: typeof en.title = {
  title: 'Лесная Возня',
  blurb: 'Ночью — волки, днём — пересуды.',
  facts: '5–20 игроков · 20 минут',
};
