/** The changes that the lobby makes to a setup. Each takes the setup as it then is, so that quick taps add up. */
import {
  DEFAULT_SETUP,
  SEASON_LIMITS,
  SEASON_NUMBERS,
  SEASON_SWITCHES,
  seasonOf,
  SPECIAL_ROLES,
  type Preset,
  type SeasonNumber,
  type SeasonSwitch,
  type Setup,
  type SpecialRole,
} from '../../../../engine/cabin';
import { same } from '../../../../room/wire/same';
import { cleanLine } from '../../../../room/wire/text';

export type Change = (setup: Setup) => Setup;

export const HOUSE_RULES = ['baddies', 'poltergeist', 'autoAction', 'revealRoles'] as const;
export type Rule = (typeof HOUSE_RULES)[number] | SeasonSwitch;

/** The seasons that take one tap. */
export const STANDARD = { book: DEFAULT_SETUP, even: { ...DEFAULT_SETUP, preset: 'even' } } satisfies Record<
  'book' | Preset,
  Setup
>;
export type Kind = keyof typeof STANDARD | 'own';

export const kindOf = (setup: Setup): Kind =>
  same(setup, STANDARD.book) ? 'book' : same(setup, STANDARD.even) ? 'even' : 'own';

const clamp = (value: number, { min, max }: { min: number; max: number }) => Math.min(max, Math.max(min, value));

/** The table that a lobby's season is shown for: the smallest, until enough have come. */
export const tableFor = (players: number) => clamp(players, SEASON_LIMITS.players);

/** Sets a field, or with `undefined` takes it out. */
function withField<K extends keyof Setup>(setup: Setup, field: K, value: Setup[K] | undefined): Setup {
  const changed = { ...setup, [field]: value };
  if (value === undefined) delete changed[field];
  return changed;
}

/** A value that is back where it began is taken out, so that it follows the book or the preset again. */
function withValue(setup: Setup, table: number, field: SeasonNumber | SeasonSwitch, value: number | boolean): Setup {
  const without = withField(setup, field, undefined);
  return seasonOf(without, table)[field] === value ? without : withField(setup, field, value);
}

export const withStep = (setup: Setup, table: number, field: SeasonNumber, by: number): Setup =>
  withValue(setup, table, field, clamp(seasonOf(setup, table)[field] + by, SEASON_LIMITS[field]));

export const isOn = (setup: Setup, table: number, rule: Rule): boolean =>
  rule === 'baddies' ? setup.baddies === 'roles' : seasonOf(setup, table)[rule];

export function withRule(setup: Setup, table: number, rule: Rule, on: boolean): Setup {
  if (rule === 'baddies') return { ...setup, baddies: on ? 'roles' : 'plain' };
  if (rule === 'poltergeist' || rule === 'autoAction' || rule === 'revealRoles') return { ...setup, [rule]: on };
  return withValue(setup, table, rule, on);
}

/** Keeps only the counts that aren't the usual one. */
function withRoles(setup: Setup, counts: Setup['roles']): Setup {
  const unusual = SPECIAL_ROLES.flatMap((role) =>
    (counts?.[role] ?? 1) === 1 ? [] : [[role, counts?.[role]] as const],
  );
  return withField(setup, 'roles', unusual.length > 0 ? Object.fromEntries(unusual) : undefined);
}

export const withRoleStep = (setup: Setup, role: SpecialRole, by: number): Setup =>
  withRoles(setup, { ...setup.roles, [role]: clamp((setup.roles?.[role] ?? 1) + by, SEASON_LIMITS.roles) });

export const withName = (setup: Setup, name: string): Setup => withField(setup, 'name', cleanLine(name) || undefined);

export const withPreset = (setup: Setup, preset: Preset | undefined): Setup => tidy(withField(setup, 'preset', preset));

/**
 * The shortest setup that plays the same at every table, so that equal seasons compare equal. Under a preset every
 * field stays, since one that repeats the book still overrides the preset.
 */
export function tidy(setup: Setup): Setup {
  let tidied = withRoles(withName(setup, setup.name ?? ''), setup.roles);
  if (setup.preset) return tidied;
  for (const field of [...SEASON_NUMBERS, ...SEASON_SWITCHES]) {
    tidied = withValue(tidied, SEASON_LIMITS.players.min, field, seasonOf(setup, SEASON_LIMITS.players.min)[field]);
  }
  return tidied;
}
