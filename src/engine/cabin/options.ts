/** Which actions a character has today. The menu and the random actions both start from here. */
import { ACTION_FACTS, tabulate } from './facts';
import { BADDIE_ACTIONS, COMMON_ACTIONS, ROLES } from './names';
import type { ActionName, DayAction, Group, NightAction, Reason, Role } from './names';
import { CARDS, dayActionsOf, nightActionsOf, RULES } from './roles';
import type { Rule } from './roles/card';
import { isFree, type Character, type State } from './state';

/** An action that a character has, with a copy of what menus need of its rule: objects of one shape read faster. */
export interface Option<A extends ActionName = ActionName> extends Pick<Rule, 'target' | 'unavailable' | 'extras'> {
  action: A;
  group: Group;
  /** The role that a copied action comes from. */
  from: Role | undefined;
  leaves: boolean;
}

function optionsOf<A extends ActionName>(actions: readonly A[], group: Group, from?: Role): Option<A>[] {
  return actions.map((action) => {
    const { target, unavailable, extras } = RULES[action];
    return { action, group, from, leaves: ACTION_FACTS[action].leaves, target, unavailable, extras };
  });
}

const COMMON = optionsOf<DayAction>(COMMON_ACTIONS, 'common');
const BADDIE = optionsOf<DayAction>(BADDIE_ACTIONS, 'baddie');
const BY_DAY = tabulate(ROLES, (role) => COMMON.concat(optionsOf(dayActionsOf(role), 'role')));
const COPIED = tabulate(ROLES, (role) => optionsOf(dayActionsOf(role), 'copied', role));
const BY_NIGHT = tabulate(ROLES, (role) => optionsOf(nightActionsOf(role), 'role'));

export function dayOptions(state: State, actor: Character): readonly Option<DayAction>[] {
  let options = BY_DAY[actor.role];
  if (!actor.inCloset && !actor.lost.includes('imitate')) {
    for (const from of CARDS[actor.role].imitates?.(state, actor) ?? []) options = options.concat(COPIED[from]);
  }
  return actor.side === 'baddies' ? options.concat(BADDIE) : options;
}

export const nightOptions = (actor: Character): readonly Option<NightAction>[] => BY_NIGHT[actor.role];

/** What keeps a character from an action of theirs, the no-repeat rule aside. */
export function whyUnavailable(state: State, actor: Character, { action, unavailable }: Option): Reason | null {
  if (actor.inCloset) return 'in-closet';
  if (actor.lost.includes(action)) return 'lost';
  return unavailable?.(state, actor) ?? null;
}

/** Whether an action that names a character may name this one, the no-repeat rule aside. */
export const mayName = ({ target }: Pick<Rule, 'target'>, actor: Character, one: Character) =>
  isFree(one) && (one !== actor || target === 'anyone');
