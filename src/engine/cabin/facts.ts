/** The rule cards as plain data, for the rule book and the bots. */
import { ACTION_NAMES, ROLES, type ActionName, type Place, type Role } from './names';
import { CARDS, dayActionsOf, isBaddieAction, nightActionsOf, RULES } from './roles';
import type { Rule } from './roles/card';
import type { Traits } from './state';

export interface ActionFacts {
  phase: 'day' | 'night';
  owner: Role | 'common' | 'baddie';
  target: Rule['target'];
  goes: Place;
  leaves: boolean;
  repeatable: boolean;
}

export interface RoleFacts {
  traits: Traits;
  day: ActionName[];
  night: ActionName[];
}

export const tabulate = <K extends string, V>(keys: readonly K[], valueOf: (key: K) => V) =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<K, V>;

export const ROLE_FACTS = tabulate(ROLES, (role): RoleFacts => {
  return { traits: CARDS[role].traits ?? {}, day: dayActionsOf(role), night: nightActionsOf(role) };
});

export const ACTION_FACTS = tabulate(ACTION_NAMES, (action): ActionFacts => {
  const rule = RULES[action];
  const role = ROLES.find((one) => [...ROLE_FACTS[one].day, ...ROLE_FACTS[one].night].includes(action));
  const goes = 'goes' in rule ? rule.goes : 'home';
  return {
    phase: 'goes' in rule ? 'day' : 'night',
    owner: role ?? (isBaddieAction(action) ? 'baddie' : 'common'),
    target: rule.target,
    goes,
    leaves: goes !== 'home',
    repeatable: rule.repeatable ?? false,
  };
});
