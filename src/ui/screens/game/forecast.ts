import type { Shapes } from '../../../engine/core';

export interface ForecastSide {
  /** As the rules name it when it wins. */
  id: string;
  name: string;
  /** The verdicts when it wins somewhat more often, and far more often. */
  leans: string;
  lopsided: string;
  /** The warning when it won no game at all, if that calls for one. */
  neverWon?: string;
  /** Set for one who plays alone, and so has neither the majority's colour nor that of the side that hides. */
  isLoner?: boolean;
}

/** What the lobby's forecast needs from a game. */
export interface Forecast<S extends Shapes = Shapes> {
  /** How many games a phone's bots play in a few seconds. */
  games: number;
  /** The size of table to forecast while `players` are seated. By default too few count as the game's minimum. */
  tableFor?(setup: S['setup'], players: number): number;
  /** Every side that can win, the majority first. A setup that can be dealt has at least two. */
  sides(setup: S['setup'], players: number): ForecastSide[];
  /** Whether the draw is listed even when it almost never comes. */
  listsDraw?: boolean;
  /** What is sure to go wrong with a setup, or what to do about one that can't be dealt. */
  warnings?(setup: S['setup'], players: number): string[];
}
