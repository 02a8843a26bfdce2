import { counted } from './plural';

/** What only the table screen says, so that a guest's phone doesn't fetch it. */
export const tableScreen = {
  scanToJoin: 'Scan to join',
  scanToWatch: 'Scan to watch',
  nobodyYet: 'Nobody has joined yet.',
  searching: 'Looking for the room…',
  searchingHint: 'This screen comes alive when it reaches a phone that is in the room.',
  settings: 'Screen and sound',
  fullScreen: 'Full screen',
  deck: 'The deck',
  houseRules: 'House rules',
  call: 'Voice call',
  seats: 'Seats',
  news: 'What happened',
  before: 'Earlier',
  leads: (name: string) => `So far ${name} has the most votes.`,
  tied: 'So far it is a tie.',
  whoWasWho: 'Who was who',
  more: (count: number) => `and ${count} more`,
  won: 'won',
  points: (count: number) => counted(count, 'point'),
};
