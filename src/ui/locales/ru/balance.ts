import type * as en from '../en/balance';
import { counted } from './plural';

export const balance: typeof en.balance = {
  title: 'Баланс в игре ботов',
  draw: 'Ничья',
  even: 'Силы равны',
  mostlyDrawn: 'Чаще всего выходит ничья',
  warnings: 'Предупреждения',
  moreWarnings: (count) => `И ещё ${count} — в комнате.`,
  playing: 'Боты играют…',
  noDeal: 'Такую игру не начать',
  failed: 'В этом браузере расчёт не работает',
  basis: (games, players) =>
    `${counted(games, 'партия', 'партии', 'партий')}, ${counted(players, 'бот', 'бота', 'ботов')}`,
  figures: (margin, days) => `± ${margin}% · в среднем ${days} дня`,
  caveat: 'Люди играют иначе, так что это лишь ориентир.',
};
