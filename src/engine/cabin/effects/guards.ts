import type { Act, Day } from '../day/day';
import type { Store } from '../names';
import { record } from '../scene';
import type { Character } from '../state';

export function foil(day: Day, act: Act, cause: 'guard' | 'fortify'): void {
  record(day, { type: 'foiled', who: act.actor.seat, do: act.do, cause });
}

/** Whether a guard at this post turns the actors away. They have still left the house, and are still seen. */
export function turnedAway(day: Day, post: Character | Store, acts: readonly Act[]): boolean {
  if (!day.guarded.includes(post)) return false;
  for (const act of acts) foil(day, act, 'guard');
  return true;
}
