import type { Seat } from '../../core';
import type { Day } from '../day/day';
import type { Death } from '../names';
import { record, type Scene } from '../scene';
import { cloneOf, isReal, shownAlive, type Character } from '../state';

/** Ends a character or a clone. A cloner's clone goes with them. */
export function destroy(scene: Scene, victim: Character, cause: Death, by: Seat | null = null): void {
  if (!shownAlive(victim)) return;
  record(scene, { type: 'death', who: victim.seat, cause, by, clone: !isReal(victim) });
  victim.life = 'dead';
  victim.cloner = null;
  victim.inCloset = false;
  victim.poison = null;
  const clone = cloneOf(scene.state, victim);
  if (clone) destroy(scene, clone, 'cloner-died');
}

/** A death by day, which may leave a body to clone. */
export function kill(day: Day, victim: Character, cause: Death, by: Seat): void {
  if (isReal(victim) && !victim.inCloset) day.bodies.push(victim);
  destroy(day, victim, cause, by);
}
