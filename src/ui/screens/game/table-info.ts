import type { Shapes } from '../../../engine/core';

/** What it takes to put a game's events into words. Both are public, and fixed at the deal. */
export interface TableInfo<S extends Shapes = Shapes> {
  /** By seat. */
  names: string[];
  setup: S['setup'];
}
