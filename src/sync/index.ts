// A released entry point. Inside Nightwood, a platform in src/client calls `connect`.
import { connect } from './connect';
import { browserEnvironment } from './environments/browser';
import type { Admission, ConnectOptions, Sync } from './types';

export { forgetCache } from './doc/cache';
export type { Collected, FormerSettings, OtherSecret, RelayStatus, Sync, SyncStatus } from './types';

export interface SyncOptions extends Omit<ConnectOptions, 'admission'> {
  gate: Admission;
  /** Whether to keep the room in IndexedDB. */
  cache: boolean;
}

/** Connects a room in a browser. What it gives is a carrier that `Session` takes. */
export async function openSync({ gate, cache, ...options }: SyncOptions) {
  const sync: Sync = await connect({ ...options, admission: gate }, browserEnvironment(cache));
  return { ...sync, shout: sync.broadcast, onShout: sync.onBroadcast };
}
