import { LIMITS } from './limits';
import type { Load } from './mailbox/mailbox';
import { resolveRelays, type Network } from './network';
import type { FormerSettings, Settings } from './types';

export interface Routes {
  /** Every relay to connect to, and what to post there. */
  loads: Map<string, Load>;
  /** Those of them that serve only devices that haven't heard of a change. */
  former: string[];
  iceServers: RTCIceServer[];
  hasMailbox: boolean;
}

/** What a room's settings come to on this site. `history` goes from the oldest to the latest. */
export function routesFor(site: Network, settings: Settings, history: FormerSettings[], base: string): Routes {
  const relaysOf = ({ relays }: Settings) =>
    (relays.length > 0 ? resolveRelays(relays, base) : site.relays).slice(0, LIMITS.relays);
  const current = relaysOf(settings);
  const loads = new Map<string, Load>(current.map((url) => [url, settings.mailbox ? 'all' : new Set()]));

  for (const { farewell, ...former } of history.toReversed()) {
    // What was made with the mailbox off stays off the relays, for as long as it is off.
    const ids = former.mailbox || settings.mailbox ? farewell : [];
    for (const url of relaysOf(former)) {
      const load = loads.get(url);
      if (load === 'all' || (!load && loads.size >= 2 * LIMITS.relays)) continue;
      loads.set(url, new Set([...(load ?? []), ...ids]));
    }
  }
  return {
    loads,
    former: [...loads.keys()].slice(current.length),
    iceServers: settings.iceServers.length > 0 ? settings.iceServers : site.iceServers,
    hasMailbox: settings.mailbox,
  };
}
