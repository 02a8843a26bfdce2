import type * as en from '../en/night-and-day-master';

export const nightAndDayMaster: typeof en.nightAndDayMaster = {
  secretBallot: 'Голосование тайное: кто за кого голосует, видите только вы.',
  quiet: (count, most) => `Фаз подряд без выбывших: ${count}. Когда их станет ${most}, будет ничья.`,
  leaving: (name) => `${name} выбывает в конце этой фазы. Роль игрокам пока неизвестна.`,
};
