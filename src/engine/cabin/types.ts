/** The shapes that the engine hands out. The audit compares all but the state and the secrets exactly. */
import type { Action, Choice, Event, Offer, Seat } from '../core';
import type {
  Ability,
  ActionName,
  DayAction,
  Death,
  Ending,
  Finding,
  Group,
  Haunting,
  Place,
  Question,
  Reason,
  Role,
  Side,
  Store,
} from './names';
import type { Setup } from './setup';
import type { Charges, State } from './state';

export interface PublicCharacter {
  /** Shown as alive: a clone is too. */
  alive: boolean;
  /** Null until the end in a season that hides trust. */
  trust: number | null;
  /** Null while it is secret, and so is `side`. */
  role: Role | null;
  side: Side | null;
}

export interface Board {
  day: number;
  bus: number;
  garage: number;
  characters: PublicCharacter[];
  /** In seat order. */
  closet: Seat[];
  /** How many it holds. Set only if the season differs from the book. */
  closetPlaces?: number;
  /** The outcome of today's first vote. Null at night. */
  question: Question | null;
  /** Once the game is over: how it ended, and who among those shown as alive was a clone. */
  end: { ending: Ending; winner: Side; clones: Seat[] } | null;
}

export interface View {
  role: Role;
  side: Side;
  /** For a baddie, all who were dealt as baddies. */
  baddies: Seat[];
  /** Only baddies see them. */
  charges: Charges | null;
  lost: Ability[];
  /** True also while the board shows this character's clone. */
  dead: boolean;
  /** The clone that this player speaks for. */
  clone: Seat | null;
  /** This character's own trust. Set only in a season that hides it from the board. */
  trust?: number;
}

export interface CabinOffer extends Offer {
  do: Ability;
  group: Group;
  /** The role that a `copied` action comes from. */
  from?: Role;
  leaves: boolean;
  unavailable?: Reason;
  /** With `cooldown`, the day on which it can be used again. */
  returns?: number;
  /** How many are left, for `mass-trap` and `poison`. */
  charges?: number;
  /** Those of `on` that are "tried before": if the action is really spent on one, it counts as no declaration. */
  tried?: Seat[];
  /** The same warning for an action with no target, when the player can't know whether it is spent. */
  doubtful?: true;
}

/** Apart from the votes, news is the difference between two boards, so it holds no cause and no true order. */
export type News =
  | { type: 'ballots'; vote: 'first' | 'second'; ballots: { by: Seat; vote: Choice }[] }
  | { type: 'question'; question: Question }
  /** The second vote's outcome. `who` is null if it changed nothing. */
  | { type: 'verdict'; question: Question; who: Seat | null }
  | { type: 'trust'; who: Seat; from: number; to: number }
  | { type: 'parts'; place: Store; from: number; to: number }
  | { type: 'died'; who: Seat; role: Role | null; side: Side | null }
  | { type: 'released' | 'locked'; who: Seat }
  /** A day on which nothing could be seen to change. */
  | { type: 'calm' }
  | { type: 'ended'; ending: Ending; winner: Side };

export type Notice =
  | Finding
  | { type: 'blocked' }
  | { type: 'acted'; do: DayAction; on: Seat | null }
  | { type: 'lost'; action: Ability }
  | { type: 'trap-failed' }
  | { type: 'cloned'; who: Seat }
  | { type: 'killed' };

/** The notice of each type, for tables that have a function for each. */
export type NoticeOf = { [T in Notice['type']]: Extract<Notice, { type: T }> };

export type LockUpCause = 'vote' | 'distrust';

/** How a character or a clone ended. `by` is the killer or, when a clone falls apart with no killer, its cloner. */
export type Fate =
  | { cause: Exclude<Death, 'mass-trap' | 'closet'>; by: Seat }
  | { cause: 'mass-trap'; by: Seat; room: Seat }
  | { cause: 'closet'; lockUp: LockUpCause };

export interface WeighedBallot {
  by: Seat;
  vote: Choice;
  weight: number;
  /** False for the vote against themselves that is counted for someone who cast none. */
  wasCast: boolean;
  /** Why it doesn't have its usual weight. `by` is the cloner, whoever expelled the voter, or the lender. */
  altered: { cause: 'clone' | 'expel' | 'borrow'; by: Seat } | null;
}

/** What really happened, in the order in which it did. `who` is the character it happened to. */
export type Secret =
  | { type: 'declared'; who: Seat; move: Action }
  /** The declaration was a repeat, and counts as none. */
  | { type: 'dropped'; who: Seat }
  /** The action that stands in place of the declared one. */
  | {
      type: 'changed';
      who: Seat;
      cause: 'silence' | 'scare' | 'poltergeist' | 'redirect';
      do: ActionName;
      on: Seat | null;
    }
  | { type: 'stopped'; who: Seat; cause: 'poltergeist' }
  | { type: 'stopped'; who: Seat; cause: 'lure' | 'snap' | 'expel' | 'redirect'; by: Seat }
  /** An action was carried out. `on` is also whoever `listen` or `rummage` drew. */
  | { type: 'did'; who: Seat; do: ActionName; on: Seat | null; place: Place }
  | { type: 'lured'; who: Seat; by: Seat }
  /** Where a character who left the house spends the day. */
  | { type: 'out'; who: Seat; place: Place }
  | { type: 'foiled'; who: Seat; do: DayAction; on: Seat | null; cause: 'guard' | 'fortify'; by: Seat[] }
  | { type: 'followed'; who: Seat; by: Seat; seen: boolean }
  | { type: 'mass-trap-set'; room: Seat; due: number; by: Seat }
  /** The mass trap went off and caught nobody. */
  | { type: 'misfired'; room: Seat }
  | { type: 'haunted'; on: Store; effect: 'broke' | 'warded' | 'empty' }
  /** `effect` is null if there was nothing that it could do. */
  | { type: 'haunted'; on: Seat; effect: Haunting | null }
  | { type: 'parts'; do: 'scavenge' | 'install' | 'sabotage' | 'steal'; by: Seat[]; count: number }
  | { type: 'trust'; who: Seat; cause: 'follow' | 'seduce' | 'joke' | 'photos'; from: number; to: number }
  | { type: 'tally'; weights: WeighedBallot[]; leaders: Choice[] }
  /** The first vote was tied, and the dice decided it. */
  | { type: 'tie-drawn' }
  | { type: 'survived'; who: Seat; trap: 'trap' | 'mass-trap'; cause: 'rescue' | 'trait' }
  | ({ type: 'death'; who: Seat; clone: boolean } & Fate)
  | { type: 'cloned'; who: Seat; by: Seat }
  | { type: 'nobody-to-clone'; who: Seat }
  | { type: 'locked'; who: Seat; cause: LockUpCause; lost: Ability | null }
  | { type: 'released'; who: Seat; cause: 'vote' | 'swap' };

export interface Cabin {
  setup: Setup;
  state: State;
  board: Board;
  view: View;
  offer: CabinOffer;
  news: News;
  notice: Notice;
  secret: Secret;
}

export type CabinEvent = Event<Cabin>;
