import type { Event } from 'nostr-tools/core';
import { matchFilter, type Filter } from 'nostr-tools/filter';
import { listeners } from '../listeners';
import { keepRelay, type Relay } from './relay';

/** One connection to each of a room's relays, shared by all that use them. */
export interface Pool {
  /** Connects to these relays, and leaves any others. */
  use(urls: string[]): void;
  relays(): Relay[];
  /** Subscribes on each connection made from now on. Every relay brings its own copy of an event. */
  listen(filter: Filter, listener: (event: Event) => void): void;
  onState(listener: (relay: Relay) => void): void;
}

export function createPool(): Pool {
  const standing: { filter: Filter; listener(event: Event): void }[] = [];
  const states = listeners<[Relay]>();
  let relays: Relay[] = [];

  function connect(url: string): Relay {
    const relay = keepRelay(url, {
      filters: () => standing.map(({ filter }) => filter),
      event: (event) => standing.forEach(({ filter, listener }) => matchFilter(filter, event) && listener(event)),
      changed: () => states.emit(relay),
    });
    return relay;
  }

  return {
    use(urls) {
      for (const relay of relays) if (!urls.includes(relay.url)) relay.close();
      relays = urls.map((url) => relays.find((relay) => relay.url === url) ?? connect(url));
    },
    relays: () => relays,
    listen: (filter, listener) => void standing.push({ filter, listener }),
    onState: states.add,
  };
}
