import type { Day } from '../day-scene';
import { record, type Scene } from '../scene';
import { cloneOf, isReal, shownAlive, type Character } from '../state';
import type { Fate } from '../types';

/** Ends a character or a clone. A cloner's clone goes with them. */
export function destroy(scene: Scene, victim: Character, fate: Fate): void {
  if (!shownAlive(victim)) return;
  record(scene, { type: 'death', who: victim.seat, clone: !isReal(victim), ...fate });
  victim.life = 'dead';
  victim.cloner = null;
  victim.inCloset = false;
  victim.poison = null;
  const clone = cloneOf(scene.state, victim);
  if (clone) destroy(scene, clone, { cause: 'cloner-died', by: victim.seat });
}

/** A death by day, which may leave a body to clone. */
export function kill(day: Day, victim: Character, fate: Fate): void {
  if (isReal(victim) && !victim.inCloset) day.bodies.push(victim);
  destroy(day, victim, fate);
}
