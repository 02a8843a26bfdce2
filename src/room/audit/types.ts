import type { Declaration, Event, Game, Shapes } from '../../engine/core';

/** One closed phase, with nothing hidden. */
export interface Step<S extends Shapes = Shapes> {
  /** The state in which it was played. */
  before: S['state'];
  /** The declarations that stood as it closed, in the order in which they ranked. */
  queue: Declaration[];
  events: Event<S>[];
  after: S['state'];
}

/** A game as the rules play it from its revealed secret. */
export interface Replay<S extends Shapes = Shapes> {
  game: Game<S>;
  setup: S['setup'];
  /** By seat, told apart where they look alike. */
  names: string[];
  dealt: S['state'];
  steps: Step<S>[];
}
