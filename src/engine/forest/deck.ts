import * as v from 'valibot';
import { ROLES, type Role } from './state';

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

const SpecialsSchema = v.strictObject({ wolf: upTo(19), fox: upTo(1), beaver: upTo(1), mole: upTo(1) });
/** A deck without its Hares, who fill the seats that are left. */
export type Specials = v.InferOutput<typeof SpecialsSchema>;

export const SetupSchema = v.strictObject({
  /** Null follows the size of the table. */
  specials: v.nullable(SpecialsSchema),
  revealRoles: v.boolean(),
});
export type Setup = v.InferOutput<typeof SetupSchema>;

export const DEFAULT_SETUP: Setup = { specials: null, revealRoles: false };

export type Deck = Record<Role, number>;
export type DeckProblem = 'too-many-cards' | 'no-predator' | 'no-herbivore';

/** Chosen by play among bots, so that at no size does one team win much more than twice as often as the other. */
function defaultSpecials(players: number): Specials {
  return { wolf: players >= 9 ? 2 : 1, fox: 1, beaver: players >= 8 ? 1 : 0, mole: 1 };
}

export function deckFor(setup: Setup, players: number): Deck {
  const { wolf, fox, beaver, mole } = setup.specials ?? defaultSpecials(players);
  return { wolf, fox, beaver, mole, hare: players - wolf - fox - beaver - mole };
}

export function deckProblem(setup: Setup, players: number): DeckProblem | null {
  const { wolf, fox, hare } = deckFor(setup, players);
  if (hare < 0) return 'too-many-cards';
  if (wolf + fox === 0) return 'no-predator';
  return wolf + fox === players ? 'no-herbivore' : null;
}

export function cardsOf(deck: Deck): Role[] {
  const cards: Role[] = [];
  for (const role of ROLES) for (let i = 0; i < deck[role]; i++) cards.push(role);
  return cards;
}

export function deckOf(cards: readonly Role[]): Deck {
  const deck = { wolf: 0, fox: 0, beaver: 0, mole: 0, hare: 0 };
  for (const card of cards) deck[card]++;
  return deck;
}
