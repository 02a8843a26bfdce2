import { ballotsIn, leaders, type Declaration } from '../core';
import { depart, type State } from './state';
import type { ForestEvent } from './types';

/** The animal with the most votes is exiled; a tie exiles nobody. */
export function resolveDay(draft: State, queue: readonly Declaration[]): ForestEvent[] {
  const ballots = ballotsIn(queue).map(({ seat, move }) => ({ by: seat, vote: Number(move.vote) }));
  const tied = leaders(ballots.map(({ vote }) => [vote, 1]));
  const exile = tied.length === 1 ? draft.animals.find(({ seat }) => tied.includes(seat)) : undefined;
  return [
    { to: 'all', news: { type: 'ballots', ballots } },
    { to: 'all', news: exile ? depart(draft, exile, 'exiled') : { type: 'no-exile', tied } },
  ];
}
