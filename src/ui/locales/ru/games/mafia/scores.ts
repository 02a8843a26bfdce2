import type * as en from '../../../en/games/mafia/scores';

export const scores: typeof en.scores = {
  honours: {
    hunch: { title: 'Шестое чувство', fact: (count, of) => `Верных ночных подозрений: ${count} из ${of}` },
    sleuth: { title: 'По горячему следу', fact: (count) => `Проверок, попавших в злодея: ${count}` },
    lifesaver: { title: 'Ангел-хранитель', fact: (count) => `Отведено ударов: ${count}` },
  },
};
