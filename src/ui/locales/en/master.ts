import { counted } from './plural';

/** The game master's panel. */
export const master = {
  sections: 'The game master’s sections',
  tabs: { overview: 'Overview', story: 'Story', announce: 'Announce', threads: 'Threads' },
  unread: (count: number) => `${count} unread`,

  noOverview: 'The overview appears once this device has the game’s secret.',
  seats: 'Seats',
  pending: 'Pending',
  action: 'Action',
  vote: 'Vote',
  noMove: 'No move yet',
  writeTo: (name: string) => `Write to ${name}`,

  missing: 'Missing',
  missed: (count: number) => `Missed ${counted(count, 'move')}`,
  inARow: (count: number) => `the last ${count} in a row`,
  isBack: 'playing again',
  lastSeen: (phase: string) => `Last seen: ${phase}`,
  neverSeen: 'Not seen since the deal',
  seatIsEmpty: 'The seat is empty',
  warn: 'Warn',
  warned: 'Warned',
  replace: 'Replace',
  replacing: 'Replacing…',
  onlyOrganiser: 'Only the organiser can replace a player.',

  noStory: 'Once a phase has closed, what really happened in it is told here.',
  nothingHappened: 'Nothing happened.',

  when: 'When it appears',
  now: 'Now',
  next: 'With the next phase',
  nowHint: 'Everyone reads an announcement at once, watchers too, even in a silent phase.',
  nextHint: (most: number) => `No player can read it until the next phase opens. Up to ${most} can wait.`,
  writeAhead: 'Write ahead',
  scheduled: 'Waiting for the next phase',
  edit: 'Edit',
  withdraw: 'Withdraw',
  withdrawalWaits: 'The withdrawal hasn’t been sent yet. If the phase closes first, this will be announced.',
  withdrawn: 'Withdrawn:',
  undo: 'Put it back',
  editing: 'It is back in the field, and won’t appear until you send it again.',
  announced: 'Announced',

  allThreads: 'All threads',
  botThread: 'A bot holds this seat, and won’t answer.',
  warning: 'A warning for missed moves',
  youWrote: (text: string) => `You: ${text}`,
  isOver: 'The game is over. Talk goes on in the chat.',
};
