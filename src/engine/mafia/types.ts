/** What the rules give out. The audit compares all but secrets exactly, so these shapes are part of a rules version. */
import type { BallotList, DayNews, Event, Offer, Seat } from '../core';
import type { Team } from './card';
import type { Setup } from './deck';
import type { Departure, State } from './state';

/** A role is the id of a card. The card itself is in the setup, which everyone has. */
export interface Board {
  /** `role` and `team` are null while they are secret. */
  players: { gone: Departure | null; role: string | null; team: Team | null }[];
  quiet: number;
  /** Empty until the game is over. */
  winners: Seat[];
}

export interface View {
  role: string;
  team: Team;
  /** The other seats that the card knows. */
  partners: Seat[];
  /** What is left of each limited ability. */
  uses: Record<string, number>;
  /** How many more attacks this player outlives. */
  survives: number;
}

export type Unavailable = 'not-tonight' | 'used-up' | 'no-target';

/** `do` is an ability's id, or `suspect`. */
export interface NightOffer extends Offer {
  on: Seat[];
  unavailable?: Unavailable;
}

export type News = { type: Departure; who: Seat; role: string | null } | { type: 'calm' } | DayNews;

/** A finding never names its target, since that may have been changed. */
export type Notice =
  | { type: 'team'; team: Team }
  | { type: 'role'; role: string }
  | { type: 'tracked'; visited: Seat[] }
  | { type: 'watched'; visitors: Seat[] }
  | { type: 'blocked' }
  | { type: 'survived' };

/** What became of one declared ability. */
export interface Deed {
  type: 'deed';
  by: Seat;
  do: string;
  /** One seat, or two for a swap or a redirect: as declared, and as they ended up. */
  named: Seat[];
  targets: Seat[];
  /** Those whose swap or redirect changed it, in order. */
  movedBy: Seat[];
  /** Set if it didn't happen. `by` is the blocker, or the partner who went instead. */
  stopped: { how: 'blocked' | 'stayed-home'; by: Seat } | null;
}

/** How one attack landed. */
export interface Blow {
  type: 'blow';
  by: Seat;
  /** Whom it was meant for, after swaps and redirects. */
  on: Seat;
  /** The guard who took it in their place. */
  guard: Seat | null;
  /** For whoever took it. */
  result: 'killed' | 'protected' | 'survived';
}

export interface Suspicion {
  type: 'suspicion';
  by: Seat;
  on: Seat;
}

export interface Mafia {
  setup: Setup;
  state: State;
  board: Board;
  view: View;
  offer: NightOffer;
  news: News;
  notice: Notice;
  secret: Deed | Blow | Suspicion | BallotList;
}

export type MafiaEvent = Event<Mafia>;
