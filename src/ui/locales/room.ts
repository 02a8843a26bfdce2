import { wordsOf } from './language';

export const { codeProblem, bots, connection, lobby, onePhone, phone, play, recovery, room, table, transfer } =
  wordsOf('room');
