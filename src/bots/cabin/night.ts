/** Night actions. Each hinders an enemy or helps a friend; the two sides differ only in who those are. */
import type { Ability } from '../../engine/cabin';
import type { Action } from '../../engine/core';
import { above } from '../ballot';
import { add, addToAll, blankScores, scoreOf, type Scores } from '../seats';
import { aim, aimLow, just, worthOf, type Mind } from './mind';
import { crewOf } from './plans';

/** How much this seat wishes each character ill. */
function enmityOf(mind: Mind): Scores {
  if (mind.gang === 0) return mind.suspicion;
  const enmity = worthOf(mind);
  addToAll(enmity, mind.free, 1);
  addToAll(enmity, mind.gang, -20);
  return enmity;
}

const shifting = (action: Action | null, delta: number): Action | null =>
  action && { do: action.do, on: action.on, delta };

function choose(mind: Mind, enmity: Scores): Action | null {
  const { now, gang, plans, free } = mind;
  const { board } = now;
  const enemies = above(enmity, 0.5);
  switch (now.view.role) {
    case 'headman':
      return aim(mind, 'expel', enmity, enemies);
    case 'blonde':
      return aim(mind, 'seduce', enmity, enemies);
    case 'psychologist':
      return aim(mind, 'scare', enmity, gang === 0 ? above(enmity, 1) & ~crewOf(plans) : enemies);
    case 'athlete': {
      // Whatever an enemy is up to, let it fall on their own head.
      const action = aim(mind, 'redirect', enmity, enemies);
      return action && { do: action.do, on: action.on, to: action.on };
    }
    case 'photographer':
      return shifting(aim(mind, 'photos', enmity, enemies), -1) ?? shifting(aimLow(mind, 'photos', enmity, free), 1);
    case 'actress':
      return aimLow(mind, 'joke', enmity, ~enemies);
    case 'engineer':
      return gang === 0 ? aim(mind, 'fortify', worthOf(mind), free) : aimLow(mind, 'fortify', enmity, gang);
    case 'scrounger': {
      const trusts = blankScores(enmity.length);
      board.characters.forEach(({ trust }, seat) => add(trusts, seat, trust));
      return aim(mind, 'borrow', trusts, free);
    }
    case 'exorcist':
      if (gang !== 0) return null;
      return (board.garage > 0 ? just(mind, 'runes') : null) ?? (board.day > 1 ? just(mind, 'amulet') : null);
    case 'paranoid':
      return just(mind, 'overhear');
    case 'survivalist':
      return just(mind, 'recall');
    case 'classmate':
      return null;
  }
}

/** A changed action goes to the back of the queue, so it takes this much new evidence. */
const SECOND_THOUGHTS = 2.5;
const HOSTILE: readonly (string | null)[] = ['expel', 'seduce', 'scare', 'redirect'] satisfies Ability[];

/** The action to declare now, or null to leave things as they are. */
export function nightAction(mind: Mind, declared: Action | null): Action | null {
  if (!declared) return choose(mind, enmityOf(mind));
  if (declared.on === undefined || !HOSTILE.includes(declared.do)) return null;
  const enmity = enmityOf(mind);
  const action = choose(mind, enmity);
  const gain = action?.on === undefined ? 0 : scoreOf(enmity, action.on) - scoreOf(enmity, declared.on);
  return gain > SECOND_THOUGHTS ? action : null;
}
