import { closeDayPhase, type CastBallot, type DayPhase, type Declaration, type Dice } from '../core';
import { animalAt, depart, type State } from './state';
import type { ForestEvent } from './types';

/** The ballots of the vote that gave these events, open or secret. */
export const ballotsOf = (events: readonly ForestEvent[]): CastBallot[] =>
  events.flatMap((event) => {
    const told = 'news' in event ? event.news : 'secret' in event ? event.secret : null;
    return told?.type === 'ballots' ? told.ballots : [];
  });

/** Closes a vote, a run-off or last words. `next` is set if the day goes on. */
export function resolveDay(
  draft: State,
  phase: DayPhase,
  queue: readonly Declaration[],
  dice: Dice,
): { events: ForestEvent[]; next?: DayPhase } {
  const { events, next, exile } = closeDayPhase(draft.houseRules, phase, queue, dice);
  if (exile === undefined) return { events, next };
  return { events: [...events, { to: 'all', news: depart(draft, animalAt(draft, exile), 'exiled') }] };
}
