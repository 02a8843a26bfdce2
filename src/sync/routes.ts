import { LIMITS } from './limits';
import { resolveRelays, type Network } from './network';
import type { FormerSettings, Settings } from './types';

/** What this device posts to a relay: every entry, or only these ids. It reads the relay either way. */
export type Assignment = 'all' | ReadonlySet<string>;

/** The servers that a room uses, worked out from its settings and the site's. */
export interface Routes {
  /** The room's relays, best first. */
  relays: string[];
  /**
   * Lists to fall back on when all of `relays` fail: the site's, and those of former settings. No relay appears twice.
   */
  fallbacks: string[][];
  /**
   * By relay address: the ids to post there even when the relay isn't in use, so that a device with outdated settings
   * learns of the new ones.
   */
  migrationEntries: Map<string, Set<string>>;
  iceServers: RTCIceServer[];
  hasMailbox: boolean;
}

/** Combines a room's settings with the site's defaults. `history` lists former settings, oldest first. */
export function routesFor(site: Network, settings: Settings, history: FormerSettings[], base: string): Routes {
  const relaysOf = ({ relays }: Pick<Settings, 'relays'>) =>
    (relays.length > 0 ? resolveRelays(relays, base) : site.relays).slice(0, LIMITS.relays);
  const relays = relaysOf(settings);
  const known = new Set(relays);
  // The site's list comes first, so that a long history can't push out the one list that every device knows.
  const lists = [relaysOf({ relays: [] }), ...history.toReversed().map(relaysOf), site.formerRelays ?? []];
  const fallbacks = lists
    .map((list) => list.filter((url) => !known.has(url) && known.size < LIMITS.relaysWithFormer && known.add(url)))
    .filter((list) => list.length > 0);

  const migrationEntries = new Map<string, Set<string>>();
  for (const former of history) {
    // Entries made with the mailbox off are not posted to relays while it stays off.
    if (!former.mailbox && !settings.mailbox) continue;
    for (const url of relaysOf(former))
      migrationEntries.set(url, new Set([...(migrationEntries.get(url) ?? []), ...former.migrationEntries]));
  }
  return {
    relays,
    fallbacks,
    migrationEntries,
    iceServers: settings.iceServers.length > 0 ? settings.iceServers : site.iceServers,
    hasMailbox: settings.mailbox,
  };
}
