import type { Seat } from '../../core';
import { has, type Ability, type Effect } from '../card';
import type { Player } from '../state';
import type { Deed } from '../types';

/** A declared ability on its way through the night. Its `deed` is filled in as others alter it. */
export interface Act {
  actor: Player;
  ability: Ability;
  deed: Deed;
}

/** The seat that its effects land on. */
export const targetOf = ({ deed }: Act): Seat => deed.targets[0] ?? deed.by;

/** In seat order. A swap visits both of its targets, and a redirect only the first. */
export const visitsOf = (act: Act): Seat[] =>
  has(act.ability, 'swap') ? [...new Set(act.deed.targets)].sort((a, b) => a - b) : [targetOf(act)];

/** Those of `acts` that have this effect on this seat, the earliest declared first. */
export const landingOn = (acts: readonly Act[], effect: Effect, seat: Seat) =>
  acts.filter((act) => has(act.ability, effect) && targetOf(act) === seat);

export const happens = ({ deed }: Act) => !deed.stopped;
