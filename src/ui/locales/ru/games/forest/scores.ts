import type * as en from '../../../en/games/forest/scores';

export const scores: typeof en.scores = {
  honours: {
    hunch: { title: 'Лучший нюх', fact: (count, of) => `Верных ночных подозрений: ${count} из ${of}` },
    digger: { title: 'Глубокий подкоп', fact: (count) => `Подкопов под хищника: ${count}` },
    provider: { title: 'Друг в беде', fact: (count) => `Наполнено обчищенных кладовых: ${count}` },
  },
};
