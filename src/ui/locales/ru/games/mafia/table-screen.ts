import type * as en from '../../../en/games/mafia/table-screen';
import { counted } from '../../plural';

export const tableScreen: typeof en.tableScreen = {
  heads: 'Вес голосов не учтён.',
  dead: (names) => `Этой ночью погибают ${names}.`,
  deadCount: (count) => `Этой ночью погибают ${counted(count, 'игрок', 'игрока', 'игроков')}.`,
};
