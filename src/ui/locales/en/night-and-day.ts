import type { DayPhase } from '../../../engine/core';
import { counted } from './plural';

type PhaseKind = 'night' | DayPhase['kind'];

/** The words common to games of nights and votes. It is no namespace: each such game spreads it into its own words. */
export const nightAndDay = {
  phases: { night: 'Night', day: 'Day', runoff: 'Run-off', 'last-words': 'Last words' } satisfies Record<
    PhaseKind,
    string
  >,
  titles: {
    night: (number) => `Night ${number}`,
    day: (number) => `Day ${number}`,
    runoff: (number) => `Day ${number}: run-off`,
    'last-words': (number) => `Day ${number}: last words`,
  } satisfies Record<PhaseKind, (number: number) => string>,
  theEnd: 'The end',
  nightQuestion: 'Who is on your mind tonight?',
  holdAtNight: 'Hold to see what your pick does',
  runoffQuestion: 'Which of them should leave?',
  openBallots: 'Ballots are open and can be changed.',
  secretBallots: 'Ballots are secret: only the totals are shown, at the end.',
  tieSpares: 'A tie exiles nobody.',
  tieRunsOff: 'A tie leads to a run-off.',
  tieIsDrawn: 'A tie is settled by lot.',
  secondTie: 'Another tie exiles nobody.',
  floor: (name: string) => `${name} is speaking`,
  floorHint: 'Hear them out. The role is shown afterwards.',
  yourFloor: 'Your last words',
  yourFloorHint: 'Say them aloud or in the chat, then tap Ready. Your role is shown afterwards.',
  yourFloorInChat: 'Say them in the chat, then tap Ready. Your role is shown afterwards.',
  floorSilence: 'These are the exile’s last words. Everyone else listens.',
  voteOrNot: 'Vote, or abstain',
  abstaining: 'No vote: you abstain',
  votes: (count: number) => counted(count, 'vote'),
  youAreOut: 'You are out of the game',
  goneSilence: 'Those who have left can only listen.',
  drawIn: (phases: number) => `If nobody leaves for ${counted(phases, 'more phase')}, it is a draw.`,
  roleWas: (role: string) => `Role: ${role}.`,
  lot: (names: string) => `A tie between ${names}. Lots are drawn.`,
  votedOut: (name: string) => `${name} is voted out, and has the last word.`,
  total: (name: string, count: number) => `${name}\u00a0(${count})`,
  totals: (list: string) => `Votes: ${list}.`,
  nothingLearned: 'Nothing disturbed your night.',
  youVoted: (name: string) => `You voted to exile ${name}.`,
  noHistory: 'When the first night is over, all that you have been told will be here.',
  ownHistory: 'Your secrets',
  quietDraw: 'Six phases went by and nobody left.',
  youWon: 'Victory is yours',
  youLost: 'Not this time',
  whoWasWho: 'Who was who',
};
