import type * as en from '../../../en/games/forest/master';

export const master: typeof en.master = {
  robbed: (name) => `${name} уже без половины запасов и после новой кражи покинет лес.`,
  secretBallot: 'Голосование тайное: кто за кого голосует, видите только вы.',
  leaving: (name) => `${name} покинет лес в конце этой фазы. Роль игрокам пока неизвестна.`,
  quiet: (count, most) => `Фаз подряд без выбывших: ${count}. Когда их станет ${most}, будет ничья.`,
};
