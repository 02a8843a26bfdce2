import { LIMITS } from './limits';
import { resolveRelays, type Network } from './network';
import type { FormerSettings, Settings } from './types';

/** What this device posts to a relay: every entry, or only these. It reads the relay either way. */
export type Assignment = 'all' | ReadonlySet<string>;

export interface Routes {
  /** The room's relays, best first. */
  relays: string[];
  /** The lists to fall back on: those of other settings, and the site's. None repeats a relay. */
  fallbacks: string[][];
  /** What to post on a relay that isn't in use, for devices that go by former settings. */
  migrationEntries: Map<string, Set<string>>;
  iceServers: RTCIceServer[];
  hasMailbox: boolean;
}

/** What a room's settings come to on this site. `history` goes from the oldest to the latest. */
export function routesFor(site: Network, settings: Settings, history: FormerSettings[], base: string): Routes {
  const relaysOf = ({ relays }: Pick<Settings, 'relays'>) =>
    (relays.length > 0 ? resolveRelays(relays, base) : site.relays).slice(0, LIMITS.relays);
  const relays = relaysOf(settings);
  const known = new Set(relays);
  // The site's come first, so that no history crowds out the one list that every device knows.
  const lists = [relaysOf({ relays: [] }), ...history.toReversed().map(relaysOf), site.formerRelays ?? []];
  const fallbacks = lists
    .map((list) => list.filter((url) => !known.has(url) && known.size < LIMITS.relaysWithFormer && known.add(url)))
    .filter((list) => list.length > 0);

  const migrationEntries = new Map<string, Set<string>>();
  for (const former of history) {
    // What was made with the mailbox off stays off the relays, for as long as it is off.
    if (!former.mailbox && !settings.mailbox) continue;
    for (const url of relaysOf(former))
      migrationEntries.set(url, new Set([...(migrationEntries.get(url) ?? []), ...former.farewell]));
  }
  return {
    relays,
    fallbacks,
    migrationEntries,
    iceServers: settings.iceServers.length > 0 ? settings.iceServers : site.iceServers,
    hasMailbox: settings.mailbox,
  };
}
