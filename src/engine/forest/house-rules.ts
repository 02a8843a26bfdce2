/** The house rules that rules 2 add. A setup names one only while it is on, so without any it is valid in rules 1 too. */
import * as v from 'valibot';
import { dayRuleFields, type DayRules } from '../core';

export interface HouseRules extends DayRules {
  /** The predators win once they are half of the living. */
  parity?: boolean | undefined;
}
export const TIES = ['nobody', 'runoff'] as const;
export const HOUSE_RULE_FIELDS = { parity: v.optional(v.boolean()), ...dayRuleFields(TIES) };

/** The value that turns each rule on. */
const ON = { parity: true, secretBallot: true, tie: 'runoff', lastWords: true } as const satisfies Required<HouseRules>;
export type HouseRule = keyof typeof ON;
export const HOUSE_RULES = Object.keys(ON) as HouseRule[];

/** The rules that a setup turns on. */
export const houseRulesIn = (setup: HouseRules): HouseRule[] => HOUSE_RULES.filter((rule) => setup[rule] === ON[rule]);

/** The fields of a setup that turn these rules on. */
export const turningOn = (rules: readonly HouseRule[]): HouseRules =>
  Object.fromEntries(rules.map((rule) => [rule, ON[rule]]));

export function withHouseRule<S extends HouseRules>(setup: S, rule: HouseRule, isOn: boolean): S {
  const changed = { ...setup, ...turningOn([rule]) };
  if (!isOn) delete changed[rule];
  return changed;
}

export const isParity = (predators: number, living: number) => 2 * predators >= living;
