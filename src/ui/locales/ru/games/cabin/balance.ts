import type * as en from '../../../en/games/cabin/balance';

export const balance: typeof en.balance = {
  graduates: { name: 'Выпускники', leans: 'Перевес у выпускников', lopsided: 'Выпускники намного сильнее' },
  baddies: { name: 'Плохиши', leans: 'Перевес у плохишей', lopsided: 'Плохиши намного сильнее' },
};
