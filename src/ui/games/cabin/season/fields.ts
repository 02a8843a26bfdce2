/** What a season's file and its link have in common: a version, the setup's fields, and the ways they can be wrong. */
import * as v from 'valibot';
import {
  BADDIE_DEALS,
  DEFAULT_SETUP,
  PRESETS,
  SEASON_LIMITS,
  SEASON_NUMBERS,
  seasonOf,
  seasonProblem,
  SetupSchema,
  SPECIAL_ROLES,
  type Setup,
} from '../../../../engine/cabin';
import type { Place, SyntaxFault } from '../../../setup-files/json';
import { tidy } from './edit';

/** It is raised when a field is added or changes its meaning, so that an older app asks for an update. */
export const VERSION = 1;

export type PlainCause =
  | 'empty'
  | 'unreadable'
  | 'not-a-season'
  | 'other-game'
  | 'cut-link'
  | 'no-version'
  | 'twice'
  | 'garbled'
  | 'not-an-object'
  | 'not-a-switch'
  | 'not-text';

export type Cause =
  | { is: PlainCause }
  | { is: 'syntax'; fault: SyntaxFault }
  | { is: 'too-large' | 'too-long'; max: number }
  | { is: 'newer'; version: number }
  | { is: 'unknown-field' | 'not-a-choice'; known: readonly string[] }
  | { is: 'out-of-range'; min: number; max: number }
  | { is: 'bus-already-whole'; startParts: number; partsNeeded: number };

/** Why a season was refused, and where. Lines and columns count from 1; only a file has them. */
export interface Refusal {
  cause: Cause;
  /** The field, such as `['roles', 'blonde']`. */
  path?: string[];
  at?: Place;
}

export type Reading = { setup: Setup } | { refusal: Refusal };

export const refuse = (cause: Cause, path?: string[]): { refusal: Refusal } => ({
  refusal: { cause, ...(path && { path }) },
});

function causeOf(fault: string, [field, role]: string[]): Cause {
  switch (fault) {
    case 'unknown-field':
      return { is: fault, known: role === undefined ? Object.keys(SetupSchema.entries) : SPECIAL_ROLES };
    case 'not-a-choice':
      return { is: fault, known: field === 'preset' ? PRESETS : BADDIE_DEALS };
    case 'too-long':
      return { is: fault, max: SEASON_LIMITS.name.max };
    case 'not-an-object':
    case 'not-a-switch':
    case 'not-text':
      return { is: fault };
    default:
      return { is: 'out-of-range', ...SEASON_LIMITS[SEASON_NUMBERS.find((one) => one === field) ?? 'roles'] };
  }
}

/** Checks a season's fields, its `version` among them. Any other may be left out, and is then by the book. */
export function readFields({ version, ...fields }: Record<string, unknown>): Reading {
  // The version comes first, since a newer one may have fields that would otherwise be taken for mistakes.
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    return refuse({ is: 'no-version' }, ['version']);
  }
  if (version > VERSION) return refuse({ is: 'newer', version }, ['version']);

  const result = v.safeParse(SetupSchema, { ...DEFAULT_SETUP, ...fields }, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    const path = issue.path?.map(({ key }) => String(key)) ?? [];
    return refuse(causeOf(issue.message, path), path);
  }

  const setup = tidy(result.output);
  // A decoder puts this character where it meets bytes that aren't in its encoding.
  if (setup.name?.includes('\ufffd')) return refuse({ is: 'garbled' }, ['name']);

  // Under a preset, a season may suit some tables and not others. The lobby then says so for its own table.
  const { min, max } = SEASON_LIMITS.players;
  const tables = Array.from({ length: max - min + 1 }, (_, i) => min + i);
  if (tables.some((players) => !seasonProblem(setup, players))) return { setup };
  const { startParts, partsNeeded } = seasonOf(setup, min);
  const blamed = setup.startParts === undefined ? 'partsNeeded' : 'startParts';
  return refuse({ is: 'bus-already-whole', startParts, partsNeeded }, [blamed]);
}
