/** The decks that ship. A setup names one by id, so a change to one needs a new rules version. */
import type { ShippedId } from './cards';

export const PLAYERS = { min: 4, max: 20 };

type Roles = Partial<Record<ShippedId, number>>;

export interface NamedDeck {
  players: { min: number; max: number };
  /** Each row holds from its number of players until the next row's. Citizens take the other seats. */
  rows: readonly (readonly [from: number, roles: Roles])[];
}

/** They were tuned on games among bots. `docs/bots.md` has the figures. */
const DECKS = {
  party: {
    players: PLAYERS,
    rows: [
      // A Detective and a Doctor together are too much for one Mafioso, and two Mafiosi need a table of six.
      [4, { detective: 1, mayor: 1, mafioso: 1 }],
      [5, { doctor: 1, mafioso: 1 }],
      [6, { detective: 1, doctor: 1, mayor: 1, mafioso: 1, don: 1 }],
      [7, { detective: 1, doctor: 1, mafioso: 1, don: 1 }],
      [9, { detective: 1, doctor: 1, bodyguard: 1, mafioso: 1, don: 1, framer: 1 }],
      [17, { detective: 1, doctor: 1, bodyguard: 1, mayor: 1, mafioso: 2, don: 1, framer: 1 }],
    ],
  },
  plain: {
    players: PLAYERS,
    rows: [
      [4, { detective: 1, mafioso: 1 }],
      [7, { detective: 1, mafioso: 2 }],
      [11, { detective: 1, mafioso: 3 }],
    ],
  },
  classic: { players: { min: 10, max: 10 }, rows: [[10, { detective: 1, mafioso: 2, don: 1 }]] },
  noir: {
    players: { min: 7, max: 20 },
    rows: [
      [7, { detective: 1, tracker: 1, don: 1, framer: 1 }],
      [11, { detective: 1, tracker: 1, mason: 2, mafioso: 1, don: 1, framer: 1 }],
      [15, { detective: 1, lookout: 1, miller: 1, mafioso: 2, don: 1, framer: 1 }],
    ],
  },
  carnival: {
    players: { min: 8, max: 20 },
    rows: [
      [8, { detective: 1, escort: 1, driver: 1, mafioso: 1, puppeteer: 1, jester: 1 }],
      [13, { detective: 1, escort: 1, jailer: 1, driver: 1, mayor: 1, mafioso: 2, puppeteer: 1, jester: 1 }],
    ],
  },
  shootout: {
    players: { min: 8, max: 20 },
    rows: [
      [8, { detective: 1, doctor: 1, bodyguard: 1, vigilante: 1, mafioso: 1, don: 1, maniac: 1 }],
      [11, { detective: 1, doctor: 1, bodyguard: 1, vigilante: 1, mafioso: 2, don: 1, maniac: 1 }],
    ],
  },
} satisfies Record<string, NamedDeck>;

export type DeckName = keyof typeof DECKS;
export const DECK_NAMES = Object.keys(DECKS) as DeckName[];
export const NAMED_DECKS: Record<DeckName, NamedDeck> = DECKS;
export const DEFAULT_DECK: DeckName = 'party';

/** For a table smaller than the deck suits, the roles of its smallest. */
export function namedRoles(name: DeckName, players: number): Roles {
  const { rows } = NAMED_DECKS[name];
  return (rows.findLast(([from]) => from <= players) ?? rows[0])?.[1] ?? {};
}
