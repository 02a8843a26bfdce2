import { openCache } from './doc/cache';
import { createIntake } from './doc/intake';
import { createStore } from './doc/store';
import { createMesh } from './link/mesh';
import { listeners } from './listeners';
import { findPeers } from './peers/find-peers';
import type { Sync, SyncOptions } from './types';

export { forgetCache } from './doc/cache';
export type { Collected, Sync, SyncOptions, SyncStatus } from './types';

/** Resolves once the cache is loaded or known to be unusable. It never waits for the network. */
export async function openSync(options: SyncOptions): Promise<Sync> {
  const status = listeners();
  const store = createStore();
  const cache = options.cache ? await openCache(options.room, store, status.emit) : null;
  const mesh = createMesh(store, createIntake(store, options.admit));
  mesh.onLiveness(status.emit);
  mesh.onShared(status.emit);
  mesh.onLevel(status.emit);
  const peers = await findPeers(options, store.doc, mesh, status.emit);
  let isClosed = false;

  return {
    entries: store.entries,
    add: mesh.add,
    // A batch that was being verified at the close may still go in.
    onEntries: (listener) => store.onEntries((entries) => isClosed || listener(entries)),
    isShared: mesh.isShared,
    shout: mesh.shout,
    onShout: mesh.onShout,
    status: () => ({
      relays: peers.relays(),
      peers: mesh.live().length,
      connecting: peers.connecting(),
      cache: cache?.state() ?? 'ok',
    }),
    collected: () => ({ mailbox: 'off', peer: mesh.isLevel() }),
    onStatus: (listener) => status.add(() => isClosed || listener()),
    reconnect() {
      if (isClosed) return;
      peers.reconnect();
      cache?.retry();
    },
    async close() {
      if (isClosed) return;
      isClosed = true;
      peers.close();
      mesh.close();
      await cache?.close();
    },
  };
}
