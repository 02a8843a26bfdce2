import type { Unavailable } from '../../../../../engine/mafia/types';

export const night = {
  // Every living player is shown these alike.
  meeting: 'The town settles in',
  meetingPrompt: 'Nobody acts tonight. Read your card: it names your partners, if you have any.',
  prompt: (hasSuit: boolean, isPair: boolean) =>
    `Everyone picks ${hasSuit ? 'a suit and ' : ''}${isPair ? 'two players' : 'a player'}, so nobody can tell who really acts.${isPair ? ' If your move needs only one, the first counts.' : ''}`,
  selfPrompt: 'You picked yourself. Unless your card may name you, you stay home and make no move.',
  holdForSuits: 'Hold to see what each suit does tonight',
  suit: 'Suit',
  suits: { spades: 'Spades', hearts: 'Hearts', clubs: 'Clubs', diamonds: 'Diamonds' },
  places: ['first pick', 'second pick'],
  hints: { suit: 'Pick a suit', first: 'Pick a player', second: 'Pick a second player' },
  noMove: 'No move picked',
  unfinished: 'Your pick is unfinished',

  // These show only while the card is held.
  anySuit: 'Any suit',
  left: (uses: number) => `Uses left: ${uses}.`,
  unavailable: {
    'not-tonight': 'not tonight',
    'used-up': 'used up',
    'no-target': 'nobody to name tonight',
  } satisfies Record<Unavailable, string>,
  barred: (names: string) => `Not tonight: ${names}.`,
  staysHome: 'You stay home tonight.',
};
