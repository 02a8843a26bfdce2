// A released entry point. Inside Nightwood, a platform in src/client calls `connect`.
import { connect } from './connect';
import { browserEnvironment } from './environments/browser';
import type { Admission, ConnectOptions, Settings } from './types';

export { forgetCache } from './doc/cache';
export type { Collected, RelayStatus, SyncStatus } from './types';

/** `farewell` lists the migration entries: those from which a device learns of the change. */
export type FormerSettings = Settings & { farewell: string[] };
export type OtherSecret = { secret: Uint8Array; farewell: string[] };
export type Sync = Awaited<ReturnType<typeof openSync>>;

const renamed = <T extends { farewell: string[] }>({ farewell, ...rest }: T) => ({
  ...rest,
  migrationEntries: farewell,
});

export interface SyncOptions extends Omit<ConnectOptions, 'admission'> {
  gate: Admission;
  /** Whether to keep the room in IndexedDB. */
  cache: boolean;
}

/** Connects a room in a browser. What it gives is a carrier that `Session` takes. */
export async function openSync({ gate, cache, ...options }: SyncOptions) {
  const sync = await connect({ ...options, admission: gate }, browserEnvironment(cache));
  return {
    ...sync,
    shout: sync.broadcast,
    onShout: sync.onBroadcast,
    configure: (settings: Settings, former: FormerSettings[]) => sync.configure(settings, former.map(renamed)),
    rekey: (secret: Uint8Array | null, others: OtherSecret[]) => sync.rekey(secret, others.map(renamed)),
  };
}
