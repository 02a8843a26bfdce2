/** The rule cards as plain data, for the screens and the bots. */
import {
  ACTION_NAMES,
  ROLES,
  type Ability,
  type DayAction,
  type NightAction,
  type Place,
  type Role,
  type Store,
} from './names';
import { isBaddieAction } from './public-rules';
import { CARDS, dayAbilitiesOf, nightActionsOf, RULES } from './roles';
import type { Rule } from './roles/card';
import type { Traits } from './state';

export interface ActionFacts {
  phase: 'day' | 'night';
  owner: Role | 'common' | 'baddie';
  target: Rule['target'];
  goes: Place;
  leaves: boolean;
  /** The no-repeat rule allows it only once, as it has no target. */
  onceAGame: boolean;
  stoppedBy: DayAction | null;
  nature: 'aid' | 'attack' | null;
  post: Store | null;
}

export interface RoleFacts {
  traits: Traits;
  day: Ability[];
  night: NightAction[];
}

export const tabulate = <K extends string, V>(keys: readonly K[], valueOf: (key: K) => V) =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<K, V>;

export const ROLE_FACTS = tabulate(ROLES, (role): RoleFacts => {
  return { traits: CARDS[role].traits ?? {}, day: dayAbilitiesOf(role), night: nightActionsOf(role) };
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
    onceAGame: rule.target === 'none' && !rule.repeatable,
    stoppedBy: ('stoppedBy' in rule && rule.stoppedBy) || null,
    nature: rule.nature ?? null,
    post: rule.post ?? null,
  };
});

export const rolesWith = (trait: (traits: Traits) => unknown) => ROLES.filter((role) => trait(ROLE_FACTS[role].traits));
