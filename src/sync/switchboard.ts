import { toBase64Url } from '../crypto/bytes';
import { derive } from '../crypto/derive';
import type { Envelope } from '../crypto/envelope';
import { createCarrier, type Carrier, type CarrierOptions } from './carrier';
import { createStore, type Store } from './doc/store';
import { LIMITS } from './limits';
import { listeners } from './listeners';
import { findPeers, type Peers } from './peers/find-peers';
import type { Dial } from './peers/calls';
import type { Routes } from './routes';
import type { Part, Sync } from './types';

export interface SwitchboardOptions extends CarrierOptions {
  /** Null where there is no WebRTC. */
  dial: Dial | null;
}

/** All that goes on under one secret. */
export interface Line {
  carrier: Carrier;
  peers: Peers | null;
  close(): void;
}

/**
 * Keeps the room on the line of its present secret. Each other secret gets a side line with a store of its own: it
 * takes in as the main one does, and has nothing to give but its farewell. It needs no browser.
 */
export interface Switchboard extends Pick<Sync, 'add' | 'onBroadcast' | 'play' | 'rekey'> {
  main(): Line;
  /** Those that are open. */
  lines(): Line[];
  use(routes: Routes): void;
  close(): void;
}

export function createSwitchboard({ dial, ...options }: SwitchboardOptions): Switchboard {
  const { room, store, jotter, changed } = options;
  const broadcasts = listeners<[Uint8Array, number?]>();
  const sides = new Map<string, Line>();
  let routes: Routes | null = null;
  let part: Part = { isHub: false, isLive: false };
  let others: Parameters<Sync['rekey']>[1] = [];
  let added: Envelope[] = [];
  let present: string | null = toBase64Url(options.secret);
  let main = openMain(options.secret);

  function open(secret: Uint8Array, from: Store, isLinked: boolean): Line {
    // How far a relay has been read holds for one secret's letters only.
    const name = toBase64Url(derive(secret, 'bookmark', Number(from === store)));
    const own = jotter && {
      recall: (key: string) => jotter.recall(`${name} ${key}`),
      jot: (key: string, value: unknown) => jotter.jot(`${name} ${key}`, value),
    };
    const carrier = createCarrier({ ...options, secret, store: from, jotter: own });
    const { mesh, pool, reconsider } = carrier;
    const isNewcomer = () => routes?.hasMailbox === true && store.size().entries === 0;
    const peers =
      dial && isLinked
        ? findPeers({ room, secret, clock: options.clock, dial, mesh, pool, isNewcomer, changed: reconsider })
        : null;
    if (routes) carrier.use(routes);
    return {
      carrier,
      peers,
      close() {
        peers?.close();
        carrier.close();
      },
    };
  }

  function openMain(secret: Uint8Array): Line {
    const line = open(secret, store, true);
    line.carrier.onBroadcast(broadcasts.emit);
    line.carrier.play(part);
    return line;
  }

  function keepSides() {
    const wanted = new Map(
      others.slice(-LIMITS.sideLines).map((other) => {
        // Whoever was shut out gets no link to this device, unless a farewell has no other way to travel.
        const isLinked = other.farewell.length === 0 || routes?.hasMailbox === false;
        return [`${toBase64Url(other.secret)} ${other.farewell.length} ${isLinked}`, { ...other, isLinked }];
      }),
    );
    for (const [name, line] of sides) if (!wanted.has(name) && sides.delete(name)) line.close();
    for (const [name, { secret, farewell, isLinked }] of wanted) {
      if (sides.has(name)) continue;
      const line = open(secret, createStore(), isLinked);
      line.carrier.add(farewell.flatMap((id) => store.get(id) ?? []));
      sides.set(name, line);
    }
  }

  function switchTo(secret: Uint8Array | null) {
    // What had been sent is put on the new line like anyone's, or the order would show whose it is.
    added = added.filter(({ id }) => !main.carrier.isShared(id));
    if (present) main.close();
    present = secret && toBase64Url(secret);
    if (!secret) return;
    main = openMain(secret);
    main.carrier.add(added);
  }

  store.onRemove(() => (added = added.filter(({ id }) => store.has(id))));

  const lines = () => [...(present ? [main] : []), ...sides.values()];

  return {
    main: () => main,
    lines,
    add(entries) {
      main.carrier.add(entries);
      for (const entry of entries) added.push(entry);
    },
    onBroadcast: broadcasts.add,
    play: (next) => main.carrier.play((part = next)),
    use(next) {
      routes = next;
      keepSides();
      for (const { carrier } of lines()) carrier.use(next);
    },
    rekey(secret, next) {
      if ((secret && toBase64Url(secret)) !== present) switchTo(secret);
      others = next;
      keepSides();
      changed();
    },
    close() {
      others = [];
      keepSides();
      switchTo(null);
    },
  };
}
