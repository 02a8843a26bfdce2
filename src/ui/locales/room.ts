import { wordsOf } from './language';
import { rewordable } from './rewording';

const namespace = rewordable(wordsOf('room'));

export const { reword } = namespace;
export const {
  bots,
  call,
  codeProblem,
  commonReasons,
  connection,
  lobby,
  onePhone,
  phone,
  play,
  quickLines,
  reasoning,
  recovery,
  room,
  savedTables,
  sharing,
  table,
  talk,
  transfer,
  welcome,
} = namespace.words;
