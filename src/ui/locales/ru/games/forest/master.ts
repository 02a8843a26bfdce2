import type * as en from '../../../en/games/forest/master';
import { nightAndDayMaster } from '../../night-and-day-master';

export const master: typeof en.master = {
  ...nightAndDayMaster,
  robbed: (name) => `${name} уже без половины запасов и после новой кражи покинет лес.`,
  leaving: (name) => `${name} покинет лес в конце этой фазы. Роль игрокам пока неизвестна.`,
};
