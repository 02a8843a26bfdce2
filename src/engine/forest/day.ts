import { closeDayPhase, type DayPhase, type Declaration, type Dice } from '../core';
import { animalAt, depart, type State } from './state';
import type { ForestEvent } from './types';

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
