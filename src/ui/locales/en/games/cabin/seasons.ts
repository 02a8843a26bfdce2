/** Editing, saving and sharing seasons. It is a namespace of its own, fetched with the screens that do that. */
import { keeping } from '../../keeping';
import { counted } from '../../plural';
import { fileRefusals } from '../../setup-files';

export const editor = {
  ...keeping,
  tabs: { edit: 'Edit', keep: 'Save', open: 'Open' },
  name: 'The season’s name',

  headings: { numbers: 'Numbers', roles: 'Roles', rulings: 'Arguable rulings' },
  even: { label: 'Even odds', hint: 'Whatever you don’t set yourself is fitted to the size of the table.' },
  numbers: {
    baddieCount: { label: 'Baddies', hint: 'They know each other' },
    startParts: { label: 'Parts at the start', hint: 'Already on the bus' },
    partsNeeded: { label: 'Parts needed', hint: 'For the bus to leave' },
    days: { label: 'Days', hint: 'Until the food runs out' },
    closetPlaces: { label: 'Places in the closet', hint: 'One more means a swap' },
  },
  deck: (cards: number, players: number) => `${counted(cards, 'role')} for ${counted(players, 'player')}.`,
  leftOut: (count: number) => `${count} will be left out at random.`,
  classmates: (count: number) => `${count} will be ${count === 1 ? 'a classmate' : 'classmates'}.`,

  outcomes: {
    saved: 'Saved. Any lobby on this device can open it.',
    'beside-namesake': 'Saved. The earlier season of this name is kept too.',
    'already-saved': 'This season is already saved.',
    'no-storage': keeping.noStorage,
    unplayable: 'This season can’t be saved or shared yet.',
  },
  link: 'The season’s link',

  saved: 'Saved seasons',
  deleteAsk: (name: string) => `Delete “${name}”?`,
  paste: 'Paste a season’s link',
  opened: (name: string) => `Now in the lobby: “${name}”`,
  refused: 'This season won’t open',

  seasonOf: (game: string) => `A season of ${game}`,
  startRoom: 'Start a room with it',
};

export const refusals = {
  ...fileRefusals,
  causes: {
    ...fileRefusals.causes,
    empty: 'There is nothing in it. Paste a season’s link, or choose its file.',
    'not-a-season':
      'This is not a season. A season’s link has #/season/ in it, and its file has "format": "nightwood-season".',
    'other-game': 'This is a season of another game.',
    'cut-link': 'The link is cut off here: a whole one ends with its version. Copy all of it, or ask for it again.',
    'not-an-object': 'It must give a count for each role, such as {"blonde": 2}.',
  },
  syntax: { ...fileRefusals.syntax, trailing: 'The season has ended, but the file goes on.' },
  tooLarge: (kilobytes: number) =>
    `It is larger than ${kilobytes} kB, which no season is. Check that it is the right one.`,
  newer: (version: number) =>
    `Version ${version} comes from a newer Nightwood. Update the app from the home screen, then open it again.`,
  unknownField: (known: string) => `There is no such field. These are known: ${known}.`,
  notAChoice: (known: string) => `It can only be: ${known}.`,
  outOfRange: (min: number, max: number) => `It must be a whole number from ${min} to ${max}, without quotes.`,
  busAlreadyWhole: (start: number, needed: number) =>
    `The bus must start with fewer parts than it needs, but it has ${start} and needs ${needed}.`,
};
