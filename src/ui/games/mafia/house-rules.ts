import type { HouseRules } from '../../../engine/mafia/deck';
import { houseRules as t } from './words';

/** The house rules that are on, in words. */
export const houseRulesOf = (setup: HouseRules): { name: string; gist: string }[] => [
  ...(setup.firstNight === 'full' ? [t.firstNight] : []),
  ...(setup.tie && setup.tie !== 'nobody' ? [t[setup.tie]] : []),
  ...(['secretBallot', 'revealRoles', 'lastWords'] as const).flatMap((rule) => (setup[rule] ? t[rule] : [])),
];

/** A setup names a house rule only while it is on, so that equal setups are equal as data. */
export function withHouseRule<S extends HouseRules, R extends keyof HouseRules>(
  setup: S,
  rule: R,
  value: HouseRules[R],
): S {
  const changed = { ...setup, [rule]: value };
  if (!value || value === 'nobody' || value === 'meet') delete changed[rule];
  return changed;
}
