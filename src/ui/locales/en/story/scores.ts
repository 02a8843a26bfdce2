import type { VoteHonour } from '../../../../engine/core/scoring';
import type { Guess } from '../../../../room/wire/scores';
import { counted } from '../plural';

/** An honour's name, and the fact that earned it. */
export interface HonourWords {
  title: string;
  fact: (count: number, of: number) => string;
}

const honours: Record<VoteHonour, HonourWords> = {
  'sharp-voter': {
    title: 'Sharpest voter',
    fact: (count, of) => `${count} of ${counted(of, 'ballot')} named an enemy`,
  },
  unsuspected: {
    title: 'Above suspicion',
    fact: (count) => `Hid through ${counted(count, 'vote')} without one ballot against`,
  },
  scapegoat: { title: 'Scapegoat', fact: (count) => `Innocent, and drew ${counted(count, 'ballot')}` },
};

export const scores = {
  standings: 'Standings',
  place: 'Place',
  player: 'Player',
  games: 'Games',
  wins: 'Wins',
  survivals: 'Survived',
  foresight: 'Points for predictions',
  points: 'Points',
  bot: 'bot',
  away: 'left',
  ranking: (win: number, survival: number) =>
    `A win is ${counted(win, 'point')}, surviving is ${survival}, and predictions add theirs. Equal points share a place.`,
  disputed: 'These totals were carried over by the host, and don’t match the games that this device saw.',

  lastGame: 'In the last game',
  honoursTitle: 'Honours',
  honours,
  guesses: 'Who guessed what',
  outcomes: { early: 'right, and early', right: 'right', wrong: 'wrong', known: 'already known' } satisfies Record<
    Guess['outcome'],
    string
  >,
  earned: (points: number) => counted(points, 'point'),

  allGames: 'The room’s games',
  gameNumber: (number: number) => `Game ${number}`,
  notHeld: 'This device wasn’t there for it, so its story is only on the phones that were.',
  unlisted: (count: number) => `${counted(count, 'earlier game')} also count${count === 1 ? 's' : ''}.`,
  keptHere: 'Stories are kept in this browser only. To keep one elsewhere, save it from its story.',
  isMissing: 'That game can’t be read from this browser’s storage.',

  predict: 'Predict the ending',
  predictHint: 'You are out, but can still score.',
  change: 'Change your prediction',
  whoWins: 'Who will win?',
  whoIsWho: 'Who is who?',
  pickRoles: (most: number) => `Pick a role, then a player. Up to ${most} players.`,
  role: 'Role',
  full: 'That is all you may name. Tap one of them to free a place.',
  fairness: (early: number, late: number) =>
    `Each right guess is ${counted(early, 'point')}, or ${late} if made once the game’s last night had begun. A player whose role or side you were told gives none. The living see nothing until the end.`,
  save: 'Save the prediction',
  closed: 'Predictions can’t be sent in this phase. Save yours when the next one begins.',
  progress: {
    saved: 'Saved here, and waiting for a connection.',
    sent: 'Your prediction is in.',
    late: 'It missed its phase, and will be sent again.',
  },
  missed: 'Your last prediction didn’t arrive before the end, so it doesn’t count.',
};
