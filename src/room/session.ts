// A released entry point. Inside Nightwood, `openRoom` in src/client assembles a room.
import type { Game } from '../engine/core';
import type { Carrier, DurableStore } from './device/ports';
import type { BotFinder } from './local/bots';
import { SessionCore, type SessionCoreOptions } from './session/core';
import { loadedModules } from './session/loaded-modules';

export { COLLECT_MS } from './session/hosting';

export interface SessionOptions extends Omit<SessionCoreOptions, 'modules' | 'carrier' | 'durableStore'> {
  games: readonly Game[];
  botFor: BotFinder;
  carrier: Omit<Carrier, 'broadcast' | 'onBroadcast'> & {
    shout: Carrier['broadcast'];
    onShout: Carrier['onBroadcast'];
  };
  keeper: DurableStore;
}

/** A session with all of its code at hand, for a caller that brings its own ledger, carrier and storage. */
export class Session extends SessionCore {
  constructor({ games, botFor, carrier, keeper, ...options }: SessionOptions) {
    options.ledger.remember(options.pins ?? []);
    options.ledger.add(carrier.entries());
    super({
      ...options,
      modules: loadedModules(games, botFor),
      durableStore: keeper,
      // Each call goes to the caller's own object, which may be an instance of a class.
      carrier: {
        entries: () => carrier.entries(),
        add: (entries) => carrier.add(entries),
        onEntries: (listener) => carrier.onEntries(listener),
        forget: (ids) => carrier.forget?.(ids),
        isFull: () => carrier.isFull?.() ?? false,
        isShared: (id) => carrier.isShared(id),
        isWithPeer: (id) => carrier.isWithPeer?.(id) ?? false,
        collected: () => carrier.collected(),
        broadcast: (message) => carrier.shout(message),
        onBroadcast: (listener) => carrier.onShout(listener),
      },
    });
  }
}
