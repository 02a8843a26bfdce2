import { SEASON_NUMBERS, SEASON_SWITCHES, seasonOf, SPECIAL_ROLES, type Setup } from '../../../../engine/cabin';
import { roles, season as t } from '../words';
import { HOUSE_RULES, isOn, kindOf, STANDARD } from './edit';

/** What a season is called: its own name, or else its kind. */
export const nameOf = (setup: Setup) => setup.name || t.titles[kindOf(setup)];

/** How a season differs from the book at this table, in a few words for each difference. */
export function differencesOf(setup: Setup, table: number): string[] {
  const [season, book] = [seasonOf(setup, table), seasonOf(STANDARD.book, table)];
  const numbers = SEASON_NUMBERS.filter((field) => season[field] !== book[field]);
  const repeated = SPECIAL_ROLES.filter((role) => season.roles[role] > 1);
  const absent = SPECIAL_ROLES.filter((role) => season.roles[role] === 0);
  const rules = [...HOUSE_RULES, ...SEASON_SWITCHES].filter(
    (rule) => isOn(setup, table, rule) !== isOn(STANDARD.book, table, rule),
  );
  return [
    ...numbers.map((field) => t.numbers[field](season[field])),
    ...repeated.map((role) => t.repeated(roles[role].name, season.roles[role])),
    ...(absent.length > 0 ? [t.absent(absent.map((role) => roles[role].name))] : []),
    ...rules.map((rule) => t.rules[rule].flipped),
  ];
}
