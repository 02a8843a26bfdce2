import type { Seat } from '../../core';
import { disguiseOf, FINDINGS, givesFinding, has, showsAs } from '../card';
import { playerAt, type State } from '../state';
import type { Notice } from '../types';
import { landingOn, targetOf, visitsOf, type Act } from './act';

interface Search {
  state: State;
  /** The acts that happen. */
  acts: readonly Act[];
  by: Seat;
  on: Seat;
}

const FIND: Record<(typeof FINDINGS)[number], (search: Search) => Notice> = {
  'learn-team'({ state, acts, on }) {
    const disguise = landingOn(acts, 'disguise', on).at(-1);
    return { type: 'team', team: disguise ? disguiseOf(disguise.ability) : showsAs(playerAt(state, on).card) };
  },
  'learn-role': ({ state, on }) => ({ type: 'role', role: playerAt(state, on).card.id }),
  'learn-visit': ({ acts, on }) => ({
    type: 'tracked',
    visited: acts.filter(({ actor }) => actor.seat === on).flatMap(visitsOf),
  }),
  'learn-visitors'({ acts, by, on }) {
    const visitors = acts.filter((act) => act.actor.seat !== by && visitsOf(act).includes(on));
    return { type: 'watched', visitors: visitors.map(({ actor }) => actor.seat).sort((a, b) => a - b) };
  },
};

/** What the actor of `act` is told, given the `acts` that happen. */
export function findingsOf(state: State, acts: readonly Act[], act: Act): Notice[] {
  if (!givesFinding(act.ability)) return [];
  if (act.deed.stopped) return [{ type: 'blocked' }];
  const search = { state, acts, by: act.actor.seat, on: targetOf(act) };
  return FINDINGS.filter((finding) => has(act.ability, finding)).map((finding) => FIND[finding](search));
}
