/** What a room shows a bot, and what it gets back. The bots themselves are in `src/bots`. */
import type { Claim } from './claim';
import type { Dice } from './dice';
import type { Shapes, Turn } from './game';
import type { Menu } from './menu';
import type { Action, Choice, Declaration, Seat } from './move';

/** One phase, as one player saw it. */
export interface Glimpse<S extends Shapes = Shapes> {
  turn: Turn;
  board: S['board'];
  /** What everyone, and what this player, was told as the phase opened. */
  news: S['news'][];
  notices: S['notice'][];
  view: S['view'];
  /** The seats that this player speaks for, their own first, each with what it has declared so far. */
  voices: { seat: Seat; menu: Menu<S['offer']>; ballot: Choice | null; action: Action | null }[];
  /** The actions of the rest of this player's faction. */
  picks: { seat: Seat; action: Action }[];
  ballots: { seat: Seat; vote: Choice }[];
  claims: { seat: Seat; claim: Claim }[];
}

/** All that a bot is ever given: plain data that a person in its seat has too. */
export interface Sight<S extends Shapes = Shapes> {
  seat: Seat;
  setup: S['setup'];
  /** A public whole number that differs from game to game. It decides which seat has which temperament. */
  salt?: number;
  /** Oldest first. The last is the open one. */
  phases: Glimpse<S>[];
}

/** Something to declare or to say, in the name of one of the player's voices. */
export type Intent = Declaration | { seat: Seat; claim: Claim };

/** The player of one seat in one game. */
export interface Bot<S extends Shapes = Shapes> {
  /**
   * What to do now. It may be asked again in the same phase, as others vote and talk, and gives nothing once it has
   * nothing to change. It remembers nothing that isn't in `sight`, so a fresh one can take over at any moment.
   */
  think(sight: Sight<S>, dice: Dice): Intent[];
}
