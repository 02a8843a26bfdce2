import type * as en from '../../../en/games/mafia/master';
import { nightAndDayMaster } from '../../night-and-day-master';

export const master: typeof en.master = {
  ...nightAndDayMaster,
  usesLeft: (ability, left, uses) => `${ability}: осталось ${left} из ${uses}`,
  barred: (ability, names) => `${ability}: нельзя повторить (${names})`,
  survives: (left, all) => `переживёт нападений: ещё ${left} из ${all}`,
  showsAs: (team) => `при проверке: ${team}`,
  ballotWeight: (weight) => `голос считается за ${weight}`,
  winsByExile: (name) => `${name} побеждает в случае изгнания, и игра на этом закончится.`,
  weighs: (name, weight) => `${name} голосует с весом ${weight}. Игрокам об этом не сообщают.`,
  exposed: (name) => `${name} больше не переживёт ни одного нападения.`,
  balance: (mafia, living) => `Мафии среди живых: ${mafia} из ${living}.`,
};
