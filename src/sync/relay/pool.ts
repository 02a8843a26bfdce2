import type { Event } from 'nostr-tools/core';
import { matchFilter, type Filter } from 'nostr-tools/filter';
import { listeners } from '../util/listeners';
import { connectRelay, type Relay, type RelayListener } from './relay';
import { Throttles } from './throttle';

/** One connection to each of a room's relays, shared by signalling, broadcasts and the mailbox. */
export interface Pool {
  /** Publishes to `urls`, also stays connected to `watched`, and disconnects from all other relays. */
  use(urls: string[], watched?: string[]): void;
  /** The relays in use, which are the ones to publish to. */
  relays(): Relay[];
  /** The relays in use, followed by those that are only watched. */
  connected(): Relay[];
  /**
   * Subscribes to live events on every connection made from now on. An event arrives once from each relay that has it.
   */
  listen(filter: Filter, listener: (event: Event) => void): void;
  /** Fires when any relay delivers an event for a `listen` subscription. */
  onHeard(listener: (relay: Relay, event: Event) => void): void;
  /** Fires when a relay in use changes state, or one that is already up comes into use. */
  onState(listener: (relay: Relay) => void): void;
  /** Fires when any connected relay changes state, watched ones included. */
  onConnection(listener: (relay: Relay) => void): void;
  /** Fires when a relay refuses something, or stops refusing. */
  onRefusal(listener: (relay: Relay) => void): void;
}

/** Pools that are given the same `throttles` back off together. */
export function createPool(throttles = new Throttles()): Pool {
  const standing: { filter: Filter; listener(event: Event): void }[] = [];
  const [states, connections, refusals] = [listeners<[Relay]>(), listeners<[Relay]>(), listeners<[Relay]>()];
  const heard = listeners<[Relay, Event]>();
  let connected: Relay[] = [];
  let inUse: Relay[] = [];

  function connect(url: string): Relay {
    const listener: RelayListener = {
      filters: () => standing.map(({ filter }) => filter),
      event(event) {
        heard.emit(relay, event);
        for (const { filter, listener } of standing) if (matchFilter(filter, event)) listener(event);
      },
      changed() {
        if (inUse.includes(relay)) states.emit(relay);
        connections.emit(relay);
      },
      refusalChanged: () => refusals.emit(relay),
    };
    const relay = connectRelay(url, listener, throttles.of(url));
    return relay;
  }

  return {
    use(urls, watched = []) {
      const [before, usedBefore] = [connected, inUse];
      connected = [...new Set([...urls, ...watched])].map(
        (url) => before.find((relay) => relay.url === url) ?? connect(url),
      );
      inUse = connected.filter(({ url }) => urls.includes(url));
      for (const relay of before) if (!connected.includes(relay)) relay.close();
      for (const relay of inUse) if (!usedBefore.includes(relay) && relay.state() === 'up') states.emit(relay);
    },
    relays: () => inUse,
    connected: () => connected,
    listen: (filter, listener) => void standing.push({ filter, listener }),
    onHeard: heard.add,
    onState: states.add,
    onConnection: connections.add,
    onRefusal: refusals.add,
  };
}
