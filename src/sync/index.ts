import { createCarrier } from './carrier';
import { openCache } from './doc/cache';
import { createStore } from './doc/store';
import { listeners } from './listeners';
import { loadNetwork, type Network } from './network';
import { findPeers } from './peers/find-peers';
import { createClock } from './relay/clock';
import { routesFor } from './routes';
import { watchSleep } from './sleep';
import { backOff, timer } from './timing';
import type { FormerSettings, Sync, SyncOptions } from './types';

export { forgetCache } from './doc/cache';
export type { Collected, FormerSettings, RelayStatus, Sync, SyncOptions, SyncStatus } from './types';

/** Resolves once the cache is loaded or known to be unusable. It never waits for the network. */
export async function openSync(options: SyncOptions): Promise<Sync> {
  const status = listeners();
  const store = createStore();
  const cache = options.cache ? await openCache(options.room, store, status.emit) : null;
  const shared = { ...options, clock: createClock(), changed: status.emit };
  const carrier = createCarrier({ ...shared, store, jotter: cache, isHidden: () => document.hidden });
  const { mesh, pool } = carrier;
  const peers = await findPeers({ ...shared, doc: store.doc, mesh, pool, changed: carrier.reconsider });
  const life = new AbortController();
  const nextLoad = timer();
  let site: Network | null = null;
  let { settings } = options;
  let history: FormerSettings[] = [];

  function route() {
    if (!site || life.signal.aborted) return;
    const routes = routesFor(site, settings, history, location.href);
    peers.useIceServers(routes.iceServers);
    carrier.use(routes);
  }

  async function loadSite(failures = 0) {
    site = await loadNetwork();
    route();
    // Opened offline, with no copy of the settings. The network may come back without an `online` event.
    if (site.relays.length > 0 || life.signal.aborted) nextLoad.clear();
    else nextLoad.set(backOff(failures, 2000, 60_000), () => void loadSite(failures + 1));
  }

  function reconnect() {
    if (life.signal.aborted) return;
    for (const relay of pool.relays()) relay.restart();
    cache?.retry();
    void loadSite();
  }

  // Tabs are switched often, so a relay that looks well is kept. If it doesn't answer, it is dropped then.
  const sleep = watchSleep(() => {
    carrier.wake();
    peers.seek();
  });
  addEventListener('online', reconnect, { signal: life.signal });
  addEventListener('pagehide', peers.hangUp, { signal: life.signal });
  document.addEventListener('visibilitychange', carrier.reconsider, { signal: life.signal });
  void loadSite();

  return {
    entries: store.entries,
    add: carrier.add,
    // A batch that was being verified at the close may still go in.
    onEntries: (listener) => store.onEntries((entries) => life.signal.aborted || listener(entries)),
    isShared: carrier.isShared,
    shout: carrier.shout,
    onShout: carrier.onShout,
    configure(next, former) {
      [settings, history] = [next, former];
      route();
    },
    play: carrier.play,
    status: () => ({
      relays: carrier.relays(),
      peers: mesh.live().length,
      connecting: peers.connecting(),
      isRelayed: carrier.isRelayed(),
      cache: cache?.state() ?? 'ok',
    }),
    collected() {
      const { mailbox, peer } = carrier.collected();
      const isAwake = !sleep.isDrowsy();
      return { mailbox: !settings.mailbox ? 'off' : isAwake ? mailbox : 'pending', peer: peer && isAwake };
    },
    onStatus: (listener) => status.add(() => life.signal.aborted || listener()),
    reconnect,
    async close() {
      if (life.signal.aborted) return;
      life.abort();
      nextLoad.clear();
      sleep.close();
      peers.close();
      carrier.close();
      await cache?.close();
    },
  };
}
