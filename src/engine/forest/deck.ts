import * as v from 'valibot';
import { HOUSE_RULE_FIELDS, isParity, type HouseRules } from './house-rules';
import { PREDATORS, ROLES, type Role } from './names';
import { CARDS } from './roles';

/** A role whose number the host chooses. Hares fill the seats that are left. */
export type Special = Exclude<Role, 'hare'>;
export const SPECIALS = ROLES.filter((role) => role !== 'hare');

/**
 * Every setup and board names these roles, even at zero. A role that is added later is named only while it is in the
 * deck, so games without it keep their shape: saved ones still verify, and older apps can still join.
 */
const ORIGINALS = { wolf: 0, fox: 0, beaver: 0, mole: 0 };

export type Specials = typeof ORIGINALS & Partial<Record<Special, number>>;
export type Deck = Specials & { hare: number };

export interface Setup extends HouseRules {
  /** Null follows the size of the table. */
  specials: Specials | null;
  revealRoles: boolean;
}
export const DEFAULT_SETUP: Setup = { specials: null, revealRoles: false };

export const maxInDeck = (role: Role) => CARDS[role].maxInDeck;

function countSchema(role: Special) {
  const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(maxInDeck(role)));
  return role in ORIGINALS ? count : v.optional(count);
}

const FIRST_FIELDS = {
  specials: v.nullable(v.strictObject(Object.fromEntries(SPECIALS.map((role) => [role, countSchema(role)])))),
  revealRoles: v.boolean(),
};
type Schema = v.GenericSchema<unknown, Setup>;
export const FirstSetupSchema = v.strictObject(FIRST_FIELDS) as Schema;
export const SetupSchema = v.strictObject({ ...FIRST_FIELDS, ...HOUSE_RULE_FIELDS }) as Schema;

/** Chosen by play among bots, so that at no size does one team win much more than twice as often as the other. */
function defaultSpecials(players: number): Specials {
  return { wolf: players >= 9 ? 2 : 1, fox: 1, beaver: players >= 8 ? 1 : 0, mole: 1 };
}

/** The setup with this many cards of one role, or as near to that as the role allows. */
export function withCount(setup: Setup, players: number, role: Special, count: number): Setup {
  const specials = { ...(setup.specials ?? defaultSpecials(players)) };
  specials[role] = Math.min(maxInDeck(role), Math.max(0, count));
  if (specials[role] === 0 && !(role in ORIGINALS)) delete specials[role];
  return { ...setup, specials };
}

export const countIn = (deck: Partial<Deck>, role: Role) => deck[role] ?? 0;
const total = (deck: Partial<Deck>, roles: Role[]) => roles.reduce((sum, role) => sum + countIn(deck, role), 0);

/** Its count of Hares is negative if the setup has too many cards. */
export function deckFor(setup: Setup, players: number): Deck {
  const specials = setup.specials ?? defaultSpecials(players);
  return { ...specials, hare: players - total(specials, SPECIALS) };
}

export type DeckProblem = 'too-many-cards' | 'no-predator' | 'no-herbivore' | 'parity-at-deal';

export function deckProblem(setup: Setup, players: number): DeckProblem | null {
  const deck = deckFor(setup, players);
  const predators = total(deck, PREDATORS);
  if (deck.hare < 0) return 'too-many-cards';
  if (predators === 0) return 'no-predator';
  if (predators === players) return 'no-herbivore';
  return setup.parity && isParity(predators, players) ? 'parity-at-deal' : null;
}

export function cardsOf(deck: Deck): Role[] {
  const cards: Role[] = [];
  for (const role of ROLES) for (let i = 0; i < countIn(deck, role); i++) cards.push(role);
  return cards;
}

export function deckOf(cards: readonly Role[]): Deck {
  const deck: Deck = { wolf: 0, fox: 0, beaver: 0, mole: 0, hare: 0 };
  for (const card of cards) deck[card] = countIn(deck, card) + 1;
  return deck;
}
