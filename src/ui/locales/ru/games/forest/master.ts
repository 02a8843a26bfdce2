import type * as en from '../../../en/games/forest/master';

export const master: typeof en.master = {
  robbed: (name) => `${name} уже без половины запасов и после новой кражи покинет лес.`,
  quiet: (count, most) => `Фаз подряд без выбывших: ${count}. Когда их станет ${most}, будет ничья.`,
};
