import { fileRefusals } from '../../setup-files';

export const refusals = {
  ...fileRefusals,
  named: { cards: (name: string) => `Card “${name}”.`, abilities: (name: string) => `Ability “${name}”.` },
  numbered: { cards: (number: number) => `Card ${number}.`, abilities: (number: number) => `Ability ${number}.` },
  causes: {
    ...fileRefusals.causes,
    empty: 'There is nothing in it. A deck’s link or file is needed.',
    'not-a-deck': 'This is not a deck. A deck’s link has #/deck/ in it, and its file has "format": "nightwood-deck".',
    'other-game': 'This is a deck of another game.',
    'cut-link': 'The link is cut off: a whole one ends with its version. Copy all of it, or ask for it again.',
    'damaged-link': 'The link was changed on its way. Ask for it again, or for the deck as a file.',
    missing: 'It is required, but left out.',
    blank: 'The name is blank.',
    'empty-list': 'The list is empty. It needs at least one item.',
    'not-an-object': 'It must be fields in curly brackets, such as {"name": …}.',
    'not-roles': 'It must give a count for each card, such as {"mafioso": 2, "doctor": 1}.',
    ambiguous: 'This could mean more than one card. Give your card an "id" of its own, and use that here.',
  },
  syntax: { ...fileRefusals.syntax, trailing: 'The deck has ended, but the file goes on.' },
  unknown: {
    'unknown-field': 'There is no such field.',
    'unknown-card': 'There is no such card.',
    'not-a-choice': 'There is no such value.',
  },
  didYouMean: (word: string) => `Did you mean “${word}”?`,
  known: (words: string) => `These are known: ${words}.`,
  ids: {
    'bad-id': (example: string) =>
      `An id is Latin letters, digits and hyphens, and begins with a letter, such as "${example}". It may be left out.`,
    'reserved-id': (example: string) => `The game itself uses this word. Take another id, such as "${example}".`,
  },
  notDealt: (id: string) =>
    `"roles" doesn’t mention it. Add "${id}": 1 there to deal it, or "${id}": 0 to keep it aside.`,
  tooLarge: (kilobytes: number) =>
    `It is larger than ${kilobytes} kB, which no deck is. Check that it is the right one.`,
  tooMany: (max: number) => `There can be at most ${max}.`,
  outOfRange: (min: number, max: number) => `It must be a whole number from ${min} to ${max}.`,
  unprintable: (code: string) => `It holds the invisible control character ${code}. Delete it, or type the text anew.`,
  newer: (version: number) => `Version ${version} comes from a newer Nightwood. Update it, then open the deck again.`,
  faults: {
    'id-taken': 'This id is taken. Each card, the built-in ones too, and each ability of a card needs its own.',
    'unknown-card': 'There is no such card.',
    'goal-missing': 'A card that plays alone needs a goal.',
    'goal-with-team': 'Only a card that plays alone has a goal. The others win with their team.',
    'effect-twice': 'An ability can have each effect only once.',
    'swap-with-others': 'A swap names two players, so it can’t be joined with another effect.',
    'block-and-redirect': 'One ability can’t both block and redirect: a blocked action goes nowhere.',
    'as-without-disguise': 'Only a disguise can make someone show as another team.',
    'joint-not-attack': 'Only an attack with no other effect can be made jointly.',
    'swap-of-self': 'A swap needs two players, so it can’t be limited to oneself.',
    'no-partners': 'The ability names partners, but the card knows nobody.',
    'no-night': 'These limits leave no night on which the ability can be used.',
  },
};
