import type * as en from '../../../en/games/forest/verbs';

export const verbs: typeof en.verbs = {
  eat: 'Съесть',
  rob: 'Обокрасть',
  restore: 'Вернуть запасы',
  dig: 'Прокопать ход',
  suspect: 'Заподозрить',
};
