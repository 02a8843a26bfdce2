import type { Shapes } from '../../../engine/core';

/** A game's terms for someone who wasn't there: the season's name, if it has one, and its rules in a few sentences. */
export type Briefer<S extends Shapes = Shapes> = (
  setup: S['setup'],
  players: number,
) => { name: string | null; rules: string[] };
