import type * as en from '../../../en/games/cabin/balance';

export const balance: typeof en.balance = {
  graduates: { name: 'Выпускники', leans: 'Перевес у выпускников', lopsided: 'Выпускники намного сильнее' },
  baddies: { name: 'Злодеи', leans: 'Перевес у злодеев', lopsided: 'Злодеи намного сильнее' },
};
