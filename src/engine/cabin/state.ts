import type { Seat } from '../core';
import { mapped } from './lists';
import type { Ability, ActionName, DayAction, Ending, PhaseKind, Question, Role, Side, Store, Work } from './names';
import type { Season } from './season';
import type { Setup } from './setup';

export interface Traits {
  startingTrust?: number;
  leastTrust?: number;
  survivesTraps?: true;
  immuneToPoltergeist?: true;
  /** How many parts their work moves, where that is more than one. */
  parts?: Partial<Record<Work, number>>;
}

/** Each use of an action, with its target if it had one. */
export type Uses = readonly Readonly<{ do: ActionName; on: Seat | null }>[];

/** How many more times the baddies can use each of their limited actions. */
export type Charges = Record<'mass-trap' | 'poison', number>;

/** A day action that was really carried out. */
export interface Deed {
  day: number;
  do: DayAction;
  on: Seat | null;
}

/** `draftOf` copies a character shallowly, so give a field a new list or object, and never change the old one. */
export interface Character {
  readonly seat: Seat;
  readonly role: Role;
  readonly side: Side;
  traits: Readonly<Traits>;
  life: 'real' | 'clone' | 'dead';
  /** Who speaks for a clone. */
  cloner: Seat | null;
  inCloset: boolean;
  trust: number;
  lost: readonly Ability[];
  /** What the no-repeat rule really bars. No menu may read it. */
  spent: Uses;
  /** What the player believes it bars. */
  tried: Uses;
  /** Actions with no target, once for each use after which the player can't tell what was spent. */
  unsure: readonly ActionName[];
  deeds: readonly Deed[];
  /** The first day on which `snap` can be used again. */
  snapReturns: number;
  dreamcatcher: boolean;
  poison: Readonly<{ due: number; by: Seat }> | null;
  /** Set if the player believes that yesterday's action was a visit. */
  lastVisit: Readonly<{ trapped: boolean }> | null;
}

/** What a night leaves for the morning and day that follow it. */
export interface Today {
  question: Question | null;
  /** For each vote so far, who cast ballots, in order. */
  voters: readonly (readonly Seat[])[];
  expelled: readonly { who: Seat; by: Seat }[];
  scared: readonly Seat[];
  fortified: readonly { room: Seat; by: Seat }[];
  warded: readonly Store[];
  loans: readonly { borrower: Seat; lender: Seat }[];
}

export type RulesVersion = 1 | 2;

export interface State {
  rules: RulesVersion;
  setup: Setup;
  /** What the setup comes to at this table. */
  season: Season;
  phase: { kind: PhaseKind; number: number };
  characters: Character[];
  bus: number;
  garage: number;
  charges: Readonly<Charges>;
  massTrap: Readonly<{ room: Seat; due: number; by: Seat }> | null;
  today: Today;
  ending: Ending | null;
}

export const NEW_DAY: Readonly<Today> = {
  question: null,
  voters: [],
  expelled: [],
  scared: [],
  fortified: [],
  warded: [],
  loans: [],
};

const STARTING_TRUST = 3;

export const newCharacter = (seat: Seat, role: Role, side: Side, traits: Traits): Character => ({
  seat,
  role,
  side,
  traits,
  life: 'real',
  cloner: null,
  inCloset: false,
  trust: traits.startingTrust ?? STARTING_TRUST,
  lost: [],
  spent: [],
  tried: [],
  unsure: [],
  deeds: [],
  snapReturns: 1,
  dreamcatcher: false,
  poison: null,
  lastVisit: null,
});

/** Spelled out for the simulator: in V8 a spread of a spread is slow to make, and slows all the code that reads it. */
const copyOf = (one: Character): Character => ({
  seat: one.seat,
  role: one.role,
  side: one.side,
  traits: one.traits,
  life: one.life,
  cloner: one.cloner,
  inCloset: one.inCloset,
  trust: one.trust,
  lost: one.lost,
  spent: one.spent,
  tried: one.tried,
  unsure: one.unsure,
  deeds: one.deeds,
  snapReturns: one.snapReturns,
  dreamcatcher: one.dreamcatcher,
  poison: one.poison,
  lastVisit: one.lastVisit,
});

/** A copy that a phase may change. */
export function draftOf(state: State): State {
  const { rules, setup, season, phase, characters, bus, garage, charges, massTrap, today, ending } = state;
  const { question, voters, expelled, scared, fortified, warded, loans } = today;
  return {
    rules,
    setup,
    season,
    phase,
    characters: mapped(characters, copyOf),
    bus,
    garage,
    charges,
    massTrap,
    today: { question, voters, expelled, scared, fortified, warded, loans },
    ending,
  };
}

export function characterAt(state: State, seat: Seat): Character {
  const character = state.characters[seat];
  if (!character) throw new RangeError(`There is no seat ${seat}`);
  return character;
}

export const isReal = (character: Character) => character.life === 'real';
export const shownAlive = (character: Character) => character.life !== 'dead';
export const isFree = (character: Character) => shownAlive(character) && !character.inCloset;
/** Clones are free, but have no action. */
export const canAct = (character: Character) => isReal(character) && !character.inCloset;

export const free = (state: State) => state.characters.filter(isFree);
export const othersFree = (state: State, self: Character) =>
  state.characters.filter((other) => other !== self && isFree(other));
export const inmates = (state: State) => state.characters.filter((character) => character.inCloset);
/** All who were dealt as baddies, the dead too. */
export const baddiesOf = (state: State) => state.characters.filter((character) => character.side === 'baddies');
export const cloneOf = (state: State, { seat }: Character) => state.characters.find(({ cloner }) => cloner === seat);

export function seatsOf(characters: readonly Character[]): Seat[] {
  const seats: Seat[] = [];
  for (const { seat } of characters) seats.push(seat);
  return seats;
}
