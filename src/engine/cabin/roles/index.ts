import { COMMON_ACTIONS, type Ability, type ActionName, type DayAction, type NightAction, type Role } from '../names';
import { actress } from './actress';
import { athlete } from './athlete';
import { baddie } from './baddie';
import { blonde } from './blonde';
import type { Card, DayRule, NightRule, Rule } from './card';
import { common } from './common';
import { engineer } from './engineer';
import { exorcist } from './exorcist';
import { headman } from './headman';
import { paranoid } from './paranoid';
import { photographer } from './photographer';
import { psychologist } from './psychologist';
import { scrounger } from './scrounger';
import { survivalist } from './survivalist';

export const CARDS: Record<Role, Card> = {
  headman,
  psychologist,
  survivalist,
  blonde,
  athlete,
  scrounger,
  engineer,
  actress,
  paranoid,
  photographer,
  exorcist,
  classmate: {},
};

export const DAY_RULES: Record<DayAction, DayRule> = {
  ...common,
  ...headman.day,
  ...psychologist.day,
  ...survivalist.day,
  ...blonde.day,
  ...athlete.day,
  ...scrounger.day,
  ...engineer.day,
  ...paranoid.day,
  ...photographer.day,
  ...exorcist.day,
  ...baddie,
};

export const NIGHT_RULES: Record<NightAction, NightRule> = {
  ...headman.night,
  ...psychologist.night,
  ...survivalist.night,
  ...blonde.night,
  ...athlete.night,
  ...scrounger.night,
  ...engineer.night,
  ...actress.night,
  ...paranoid.night,
  ...photographer.night,
  ...exorcist.night,
};

export const RULES: Record<ActionName, Rule> = { ...DAY_RULES, ...NIGHT_RULES };

export const dayActionsOf = (role: Role) => Object.keys(CARDS[role].day ?? {}) as DayAction[];
export const nightActionsOf = (role: Role) => Object.keys(CARDS[role].night ?? {}) as NightAction[];

export const dayAbilitiesOf = (role: Role): Ability[] =>
  CARDS[role].imitates ? [...dayActionsOf(role), 'imitate'] : dayActionsOf(role);

/** All that a role can lose in the closet. */
export const abilitiesOf = (role: Role): Ability[] => [
  ...COMMON_ACTIONS,
  ...dayAbilitiesOf(role),
  ...nightActionsOf(role),
];
