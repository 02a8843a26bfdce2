import type { Routes } from '../routes';

/** All the relays in a list of up to this many are used. */
const SHORT_LIST = 4;
/** How many relays of a longer list are used. They are its core, and the rest are spares. */
const CORE_SIZE = 3;

/** A `limited` relay still carries the room, slowly. A `lost` one has been `failing` for some time. */
export type Health = 'fine' | 'limited' | 'failing' | 'lost';

const isWorking = (health: Health): boolean => health === 'fine' || health === 'limited';

/** The relays that this device needs, judged only by their health as it sees it. */
export interface Needs {
  relays: string[];
  /** Those of them on which to post a spare request, because other devices would not use them otherwise. */
  requests: string[];
}

/** The relays of a list that every device uses. */
export const coreOf = (list: string[]): string[] => (list.length > SHORT_LIST ? list.slice(0, CORE_SIZE) : list);

function needsWithin(list: string[], healthOf: (url: string) => Health): Needs {
  const core = coreOf(list);
  const working = core.filter((url) => isWorking(healthOf(url)));
  // Two devices that each reach most of the core always have a relay in common. A device that reaches less can't tell
  // which spare it shares with another, so it uses them all.
  if (2 * working.length <= core.length) return { relays: list, requests: list.slice(core.length) };
  const lastNeeded = list.filter((url) => healthOf(url) === 'fine')[core.length - 1];
  return { relays: lastNeeded ? list.slice(0, list.indexOf(lastNeeded) + 1) : list, requests: [] };
}

/** A relay that hasn't been tried counts as `fine`, so spares are brought in one at a time. */
export function needsOf({ relays, fallbacks }: Routes, healthOf: (url: string) => Health): Needs {
  const own = needsWithin(relays, healthOf);
  if (!relays.every((url) => healthOf(url) === 'lost')) return own;
  const others = fallbacks.flatMap((list) => needsWithin(list, healthOf).relays);
  return { relays: [...own.relays, ...others], requests: [...own.requests, ...others] };
}
