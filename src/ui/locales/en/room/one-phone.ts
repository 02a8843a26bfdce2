import { counted } from '../plural';

export const onePhone = {
  name: 'A player’s name',
  add: 'Add',
  lobbyHint: 'Add everyone who is at the table. You will pass this phone round, and each sees only their own secrets.',
  forAll: 'For everyone to see',
  readOut: 'Read the news aloud, then pass the phone round. The order is drawn anew each time.',
  firstRound: 'Pass the phone round. Everyone takes the same steps, so no turn gives a role away.',
  talk: 'Talk it over. Anyone can take the phone again to change their move.',
  lastWords: 'Once the last words have been said, close the phase.',
  nobody: 'Nobody here has a move in this phase.',
  start: 'Pass the phone round',
  again: 'Go round again',
  change: 'Take another turn',
  close: 'Close the phase',
  passTo: 'Pass the phone to',
  left: (count: number) => (count === 0 ? 'The last turn of the round' : `Then ${counted(count, 'more turn')}`),
  shield: 'Nobody else should see the screen.',
  itsMe: (name: string) => `I am ${name}`,
  done: 'Hide and pass on',
  skip: 'Not here: skip',
  cancel: 'Cancel the round',
};
