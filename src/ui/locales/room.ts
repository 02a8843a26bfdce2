import { wordsOf } from './language';

export const { codeProblem, company, connection, lobby, pass, phone, play, recovery, room, table, transfer } =
  wordsOf('room');
