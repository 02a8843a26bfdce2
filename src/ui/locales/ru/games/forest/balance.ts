import type * as en from '../../../en/games/forest/balance';

export const balance: typeof en.balance = {
  herbivores: { name: 'Травоядные', leans: 'Перевес у травоядных', lopsided: 'Травоядные намного сильнее' },
  predators: { name: 'Хищники', leans: 'Перевес у хищников', lopsided: 'Хищники намного сильнее' },
};
