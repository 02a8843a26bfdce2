import { MAX_GAME_FILE_BYTES, type GameFileProblem } from '../../../../room/codes/game-file';
import { isolated } from '../../isolated';

const MEGABYTES = MAX_GAME_FILE_BYTES / 1e6;

export const gameFile = {
  title: 'Open a saved game',
  hint: 'This device plays it again, checks the host and tells the story. Nothing is uploaded.',
  reading: 'Checking the signatures…',
  choose: 'Choose a game file',
  orDrop: 'or drop a .nightwood file here',
  refused: (name: string) => `${isolated(name)} won’t open`,
  problems: {
    'not-a-game': 'This is not a saved game. Look for a .nightwood file, saved from the story at a game’s end.',
    cut: 'The file is cut off. Download it again, or ask for it to be sent again.',
    mangled: 'The file was damaged or altered after it was saved. Ask any player of that game for their copy.',
    newer: 'This game was saved by a newer Nightwood. Update the app from the home screen, then open it again.',
    'too-large': `The game in this file is over the limit of ${MEGABYTES} MB.`,
    unreadable: 'The browser couldn’t read the file. Save it to this device first, then choose it again.',
  } satisfies Record<GameFileProblem | 'unreadable', string>,
};
