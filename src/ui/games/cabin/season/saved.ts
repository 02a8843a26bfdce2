/**
 * The seasons saved on this device, each as its link on a line of its own. The list is read afresh for every change, so
 * two tabs don't undo each other, and a line that this release can't read is kept for the one that can.
 */
import type { Setup } from '../../../../engine/cabin';
import { same } from '../../../../room/wire/same';
import { recall, remember } from '../../../app/preferences';
import { tidy } from './edit';
import { fragmentOf, readLink } from './link';

const KEY = 'seasons:cabin';

const lines = () => recall(KEY)?.split('\n').filter(Boolean) ?? [];

function setupIn(line: string): Setup | undefined {
  const reading = readLink(line);
  return 'setup' in reading ? reading.setup : undefined;
}

/** The latest first. */
export const savedSeasons = (): Setup[] => lines().flatMap((line) => setupIn(line) ?? []);

export type SaveOutcome = 'saved' | 'beside-namesake' | 'already-saved' | 'no-storage' | 'unplayable';

/** Nothing is ever overwritten: a season that shares its name with another is saved beside it. */
export function saveSeason(setup: Setup): SaveOutcome {
  const line = fragmentOf(setup);
  const season = setupIn(line);
  if (!season) return 'unplayable';
  const earlier = savedSeasons();
  if (earlier.some((one) => same(one, season))) return 'already-saved';
  if (!remember(KEY, [line, ...lines()].join('\n'))) return 'no-storage';
  return season.name && earlier.some(({ name }) => name === season.name) ? 'beside-namesake' : 'saved';
}

/** Tells whether the device let it. */
export function deleteSeason(setup: Setup): boolean {
  const kept = lines().filter((line) => !same(setupIn(line), tidy(setup)));
  return remember(KEY, kept.join('\n'));
}
