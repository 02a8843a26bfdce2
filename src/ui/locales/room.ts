import { wordsOf } from './language';
import { rewordable } from './rewording';

const namespace = rewordable(wordsOf('room'));

export const { reword } = namespace;
export const { call, sharing } = namespace.words;
export const { codeProblem, bots, connection, lobby, onePhone, phone, play, recovery, room, table, talk, transfer } =
  namespace.words;
export const { savedTables, welcome } = namespace.words;
export const { commonReasons, quickLines, reasoning } = namespace.words;
