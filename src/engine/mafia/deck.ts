import * as v from 'valibot';
import { dayRuleFields, TIES } from '../core';
import { IdSchema, isThreat, NameSchema, OwnCardSchema, whole, type Card } from './card';
import { FILLER, SHIPPED_CARDS } from './cards';
import { deckFaults } from './faults';
import { DECK_NAMES, DEFAULT_DECK, NAMED_DECKS, namedRoles, PLAYERS } from './named-decks';

/** A deck's own cards: one for each seat of the largest table. */
export const MAX_OWN_CARDS = PLAYERS.max;

/** The fields of a deck, each by itself. A deck must also have no `deckFaults`. */
export const DeckFieldsSchema = v.strictObject({
  name: v.optional(NameSchema),
  /** How many of each card are dealt, by id. Citizens take the other seats. */
  roles: v.record(IdSchema, whole(0, PLAYERS.max)),
  cards: v.optional(v.pipe(v.array(OwnCardSchema), v.maxLength(MAX_OWN_CARDS))),
});
export type Deck = v.InferOutput<typeof DeckFieldsSchema>;

const isId = (id: string) => v.is(IdSchema, id);

/** A valibot record skips keys such as `constructor` unchecked, and a setup is played as it was sent. */
const hasOnlyIds = (deck: unknown) => Object.keys((deck as Partial<Deck> | null)?.roles ?? {}).every(isId);

export const DeckSchema = v.pipe(
  v.custom<Deck>(hasOnlyIds),
  DeckFieldsSchema,
  v.check((deck) => deckFaults(deck).length === 0),
);

export const FIRST_NIGHTS = ['meet', 'full'] as const;

/** One that is left out has its default: `meet`, a tie that exiles nobody, and the others off. */
export const HouseRulesSchema = v.strictObject({
  firstNight: v.optional(v.picklist(FIRST_NIGHTS)),
  revealRoles: v.optional(v.boolean()),
  ...dayRuleFields(TIES),
});
export type HouseRules = v.InferOutput<typeof HouseRulesSchema>;

export const SetupSchema = v.strictObject({
  /** A named deck follows the size of the table. */
  deck: v.union([v.picklist(DECK_NAMES), DeckSchema]),
  ...HouseRulesSchema.entries,
});
export type Setup = v.InferOutput<typeof SetupSchema>;
export const DEFAULT_SETUP: Setup = { deck: DEFAULT_DECK };

/** Every card that a setup can name: those that ship, then its own. */
export const cardsIn = ({ deck }: Pick<Setup, 'deck'>): readonly Card[] =>
  typeof deck === 'string' || !deck.cards ? SHIPPED_CARDS : [...SHIPPED_CARDS, ...deck.cards];

export const cardIn = (setup: Pick<Setup, 'deck'>, id: string) => cardsIn(setup).find((card) => card.id === id);

/** The deck as a table of this size gets it. */
export const deckFor = ({ deck }: Pick<Setup, 'deck'>, players: number): Deck =>
  typeof deck === 'string' ? { roles: namedRoles(deck, players) } : deck;

export interface Pile {
  card: Card;
  count: number;
}

/** The cards that are dealt, with the Citizens who fill up. If the deck is too large, they outnumber the players. */
export function pilesFor(setup: Pick<Setup, 'deck'>, players: number): Pile[] {
  const { roles } = deckFor(setup, players);
  const spare = Math.max(0, players - Object.values(roles).reduce((sum, count) => sum + count, 0));
  return cardsIn(setup)
    .map((card) => ({ card, count: (roles[card.id] ?? 0) + (card.id === FILLER ? spare : 0) }))
    .filter(({ count }) => count > 0);
}

export const cardsFor = (setup: Pick<Setup, 'deck'>, players: number): Card[] =>
  pilesFor(setup, players).flatMap(({ card, count }) => Array<Card>(count).fill(card));

export type DeckProblem = 'wrong-size' | 'too-many-cards' | 'no-threat' | 'no-town' | 'mafia-at-half';

/** Why a deck can't be dealt. With any of the last three, the game would be decided before it began. */
export function deckProblem(setup: Pick<Setup, 'deck'>, players: number): DeckProblem | null {
  const suits = typeof setup.deck === 'string' ? NAMED_DECKS[setup.deck].players : null;
  if (suits && (players < suits.min || players > suits.max)) return 'wrong-size';
  const cards = cardsFor(setup, players);
  if (cards.length > players) return 'too-many-cards';
  if (!cards.some(isThreat)) return 'no-threat';
  if (!cards.some(({ team }) => team === 'town')) return 'no-town';
  return 2 * cards.filter(({ team }) => team === 'mafia').length >= players ? 'mafia-at-half' : null;
}
