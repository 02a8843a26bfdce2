/** Night actions. Each hinders an enemy or helps a friend; the two sides differ only in who those are. */
import { ROLE_FACTS } from '../../engine/cabin/facts';
import { NIGHT_ACTIONS } from '../../engine/cabin/names';
import type { Action } from '../../engine/core';
import { above } from '../ballot';
import { addToAll, scoreOf, type Scores } from '../seats';
import { worthOf, type Mind } from './mind';
import { NIGHT_TACTICS } from './roles';

/** How much this seat wishes each character ill. */
function enmityOf(mind: Mind): Scores {
  if (mind.gang === 0) return mind.suspicion;
  const enmity = worthOf(mind);
  addToAll(enmity, mind.free, 1);
  addToAll(enmity, mind.gang, -20);
  return enmity;
}

/** The first of the role's night actions for which its tactic finds a use. */
function choose(mind: Mind, enmity: Scores): Action | null {
  const enemies = above(enmity, 0.5);
  for (const name of ROLE_FACTS[mind.now.view.role].night) {
    const action = NIGHT_TACTICS[name].use(mind, enmity, enemies);
    if (action) return action;
  }
  return null;
}

/** A changed action goes to the back of the queue, so it takes this much new evidence. */
const SECOND_THOUGHTS = 2.5;
const HOSTILE: readonly (string | null)[] = NIGHT_ACTIONS.filter((name) => NIGHT_TACTICS[name].hostile);

/** The action to declare now, or null to leave things as they are. */
export function nightAction(mind: Mind, declared: Action | null): Action | null {
  if (!declared) return choose(mind, enmityOf(mind));
  if (declared.on === undefined || !HOSTILE.includes(declared.do)) return null;
  const enmity = enmityOf(mind);
  const action = choose(mind, enmity);
  const gain = action?.on === undefined ? 0 : scoreOf(enmity, action.on) - scoreOf(enmity, declared.on);
  return gain > SECOND_THOUGHTS ? action : null;
}
