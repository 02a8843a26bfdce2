import type * as en from '../../../en/games/cabin/scores';

export const scores: typeof en.scores = {
  baddie: 'Плохиш',
  honours: {
    mechanic: { title: 'Золотые руки', fact: (count) => `Дней, когда работа принесла детали: ${count}` },
    guardian: { title: 'Надёжная охрана', fact: (count) => `Сорвано вылазок плохишей: ${count}` },
    wrecker: { title: 'Палки в колёса', fact: (count) => `Удачных краж и диверсий: ${count}` },
    killer: { title: 'Гроза хижины', fact: (count) => `Жертв на счету: ${count}` },
  },
};
