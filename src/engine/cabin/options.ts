/** Which actions a character has today. The menu and the random actions both start from here. */
import { ACTION_FACTS } from './facts';
import { BADDIE_ACTIONS, COMMON_ACTIONS } from './names';
import type { ActionName, DayAction, Group, NightAction, Reason, Role } from './names';
import { CARDS, dayActionsOf, nightActionsOf, RULES } from './roles';
import { free, othersFree, type Character, type State } from './state';

export interface Option<A extends ActionName = ActionName> {
  action: A;
  group: Group;
  from?: Role;
}

const COMMON = COMMON_ACTIONS.map((action): Option<DayAction> => ({ action, group: 'common' }));
const BADDIE = BADDIE_ACTIONS.map((action): Option<DayAction> => ({ action, group: 'baddie' }));

export function dayOptions(state: State, actor: Character): Option<DayAction>[] {
  const options = [...COMMON];
  for (const action of dayActionsOf(actor.role)) options.push({ action, group: 'role' });
  if (!actor.inCloset && !actor.lost.includes('imitate')) {
    for (const from of CARDS[actor.role].imitates?.(state, actor) ?? []) {
      for (const action of dayActionsOf(from)) options.push({ action, group: 'copied', from });
    }
  }
  return actor.side === 'baddies' ? options.concat(BADDIE) : options;
}

export const nightOptions = (actor: Character): Option<NightAction>[] =>
  nightActionsOf(actor.role).map((action) => ({ action, group: 'role' }));

/** What keeps a character from an action of theirs, the no-repeat rule aside. */
export function holdOn(state: State, actor: Character, action: ActionName): Reason | null {
  if (actor.inCloset) return 'in-closet';
  if (actor.lost.includes(action)) return 'lost';
  return RULES[action].hold?.(state, actor) ?? null;
}

/** Whom an action may name, the no-repeat rule aside. */
export const targetsOf = (state: State, actor: Character, action: ActionName) =>
  ACTION_FACTS[action].target === 'anyone' ? free(state) : othersFree(state, actor);
