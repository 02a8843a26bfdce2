import type * as en from '../../../en/games/cabin/brief';
import { counted } from '../../plural';

export const brief: typeof en.brief = {
  table: (players, baddies) =>
    `${counted(players, 'игрок', 'игрока', 'игроков')}, среди них ${counted(baddies, 'тайный плохиш', 'тайных плохиша', 'тайных плохишей')}.`,
  goal: (days, start, needed) =>
    `У выпускников ${counted(days, 'день', 'дня', 'дней')}, чтобы починить автобус. Деталей нужно ${needed}, в начале есть ${start}.`,
  byTheBook: 'Всё по книге правил.',
  differences: (differences) => `В отличие от книги правил: ${differences.join(' · ')}.`,
};
