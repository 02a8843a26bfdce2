import type * as en from '../../../en/games/cabin/story-findings';

/** The form of a verb that agrees with so many names. */
export const agree = ({ count }: en.Several, one: string, many: string) => (count === 1 ? one : many);

const WENT = {
  home: 'весь день сидит в хижине',
  junkyard: 'ходит на свалку',
  garage: 'ходит в гараж',
  bus: 'ходит к автобусу',
  outside: 'бродит где-то на улице',
  forest: 'проводит день в лесу',
};

const inShot = (visitors: en.Several) =>
  visitors.count === 0 ? 'Никто не приходит.' : `В кадр ${agree(visitors, 'попадает', 'попадают')} ${visitors.names}.`;

export const findings: typeof en.findings = {
  went: (who, on, place) => `${who} узнаёт, что ${on} ${WENT[place]}.`,
  visited: (who, on, host) => `${who} узнаёт, что ${on} заходит в комнату, где живёт ${host}.`,
  intent: (who, on, aim) => `${who} узнаёт, что ${on} собирается ${aim}.`,
  noIntent: (who, on) => `${who} узнаёт, что ${on} ничего не замышляет.`,
  watchedRoom: (who, on, left, visitors) =>
    `${who} следит за комнатой и видит, что ${on} ${left ? 'выходит' : 'не выходит'} из хижины. ${inShot(visitors)}`,
  watchedPlace: (who, place, visitors) =>
    `${who} следит за ${place === 'bus' ? 'автобусом' : 'гаражом'}. ${inShot(visitors)}`,
  trapped: (who, was) =>
    `${who} рассказывает историю о ловушках и понимает, что вчера ${was ? 'одна и правда сработала' : 'обошлось без них'}.`,
  role: (who, inmate, role, side) =>
    `${who} узнаёт в чулане, что ${inmate} — ${role}${side ? (side === 'baddies' ? ' и к тому же плохиш' : ' и не плохиш') : ''}.`,
  confessed: (who, inmate, day, aim) => `${who} слушает, как ${inmate} вспоминает ${day}-й день и свою попытку ${aim}.`,
  rummaged: (who, owner, deed) =>
    `${who} копается в мусоре там, где живёт ${owner}, и ${deed ? `находит следы попытки ${deed}` : 'не находит ничего интересного'}.`,
  // The past tense agrees with «кто», so it needs no gender.
  overheard: (who, other, deed) =>
    `${who} подслушивает, кто вчера ${deed ? `пытался ${deed}` : 'бездельничал'}: это ${other}.`,
  misled: (who, on, named) => `Цель подменил полтергейст, и ${who} не догадывается, что это ${on}, а не ${named}.`,
};
