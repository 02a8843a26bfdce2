import type { Seat } from '../../core';
import type { Act, Day } from '../day-scene';
import type { DayAction } from '../names';
import { record, seatOf } from '../scene';

/** The action comes to nothing. Its actor has still left the house, and is still seen. */
export function foil(day: Day, act: Act, cause: 'guard' | 'fortify', by: Seat[]): void {
  record(day, { type: 'foiled', who: act.actor.seat, do: act.do, on: seatOf(act.target), cause, by });
}

export function takePost(act: Act, day: Day): void {
  day.guards.push(act);
}

/** Foils the action if a guard of this kind is on duty. A guard of a character stops only what is aimed at them. */
export function turnAway(day: Day, act: Act, kind: DayAction): boolean {
  const guards = day.guards.filter((guard) => guard.do === kind && guard.target === act.target);
  if (guards.length > 0)
    foil(
      day,
      act,
      'guard',
      guards.map(({ actor }) => actor.seat),
    );
  return guards.length > 0;
}
