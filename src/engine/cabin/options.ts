/** Which actions a character has today. The menu and the random actions both start from here. */
import { tabulate } from './facts';
import { BADDIE_ACTIONS, COMMON_ACTIONS, ROLES } from './names';
import type { ActionName, DayAction, Group, NightAction, Reason, Role } from './names';
import { CARDS, dayActionsOf, nightActionsOf, RULES } from './roles';
import { free, othersFree, type Character, type State } from './state';

export interface Option<A extends ActionName = ActionName> {
  action: A;
  group: Group;
  /** The role that a copied action comes from. */
  from: Role | undefined;
}

const optionsOf = <A extends ActionName>(actions: readonly A[], group: Group, from?: Role): Option<A>[] =>
  actions.map((action) => ({ action, group, from }));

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
export function whyUnavailable(state: State, actor: Character, action: ActionName): Reason | null {
  if (actor.inCloset) return 'in-closet';
  if (actor.lost.includes(action)) return 'lost';
  return RULES[action].unavailable?.(state, actor) ?? null;
}

/** Whom an action may name, the no-repeat rule aside. */
export const targetsOf = (state: State, actor: Character, action: ActionName) =>
  RULES[action].target === 'anyone' ? free(state) : othersFree(state, actor);
