/** The seasons saved on this device, each as its link. */
import type { Setup } from '../../../../engine/cabin';
import { same } from '../../../../room/wire/same';
import { SavedList } from '../../../app/saved-list';
import { tidy } from './edit';
import { fragmentOf, readLink } from './link';

const list = new SavedList('seasons:cabin');

function setupIn(line: string): Setup | undefined {
  const reading = readLink(line);
  return 'setup' in reading ? reading.setup : undefined;
}

/** The latest first. */
export const savedSeasons = (): Setup[] => list.lines.flatMap((line) => setupIn(line) ?? []);

export type SaveOutcome = 'saved' | 'beside-namesake' | 'already-saved' | 'no-storage' | 'unplayable';

/** Nothing is ever overwritten: a season that shares its name with another is saved beside it. */
export function saveSeason(setup: Setup): SaveOutcome {
  const line = fragmentOf(setup);
  const season = setupIn(line);
  if (!season) return 'unplayable';
  const earlier = savedSeasons();
  if (earlier.some((one) => same(one, season))) return 'already-saved';
  if (!list.add(line)) return 'no-storage';
  return season.name && earlier.some(({ name }) => name === season.name) ? 'beside-namesake' : 'saved';
}

/** Tells whether the device let it. */
export const deleteSeason = (setup: Setup): boolean => list.remove((line) => same(setupIn(line), tidy(setup)));
