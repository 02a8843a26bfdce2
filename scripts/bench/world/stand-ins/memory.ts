// The app's own store, cache and ledger. On a phone that skips its cache, the store and the ledger outlive the page.
import { Ledger as FreshLedger } from '../../../../src/room/ledger';
import { openCache as openRealCache } from '../../../../src/sync/doc/cache';
import { createStore as createFreshStore, type Store } from '../../../../src/sync/doc/store';
import { listeners } from '../../../../src/sync/util/listeners';
import type { Surroundings } from '../page';

export * from '../../../../src/sync/doc/cache';

declare const surroundings: Surroundings;
const { memory } = surroundings;

function remembered<Value>(name: string, make: () => Value): Value {
  if (!memory) return make();
  if (!memory.has(name)) memory.set(name, make());
  return memory.get(name) as Value;
}

export function Ledger(...args: ConstructorParameters<typeof FreshLedger>): FreshLedger {
  return remembered('ledger', () => new FreshLedger(...args));
}

export function createStore(): Store {
  const store = remembered('store', createFreshStore);
  if (!memory) return store;
  // Each `on…` gets one listener for good, which passes on to those of the latest page alone.
  const page = Object.create(store) as Record<string, unknown>;
  for (const name of Object.keys(store).filter((key) => /^on[A-Z]/.test(key))) {
    const latest = remembered(name, () => {
      const slot = { listeners: listeners<unknown[]>() };
      (page[name] as (listener: (...args: unknown[]) => void) => void)((...args) => slot.listeners.emit(...args));
      return slot;
    });
    page[name] = (latest.listeners = listeners()).add;
  }
  return page as unknown as Store;
}

export const openCache: typeof openRealCache = (room, store, ...rest) =>
  openRealCache(room, memory ? createFreshStore() : store, ...rest);
