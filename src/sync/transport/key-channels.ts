import { toBase64Url } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import type { Envelope } from '../../crypto/envelope';
import { createTransport, type Transport, type TransportOptions } from './transport';
import { createStore, type Store } from '../doc/store';
import { LIMITS } from '../limits';
import { listeners } from '../util/listeners';
import { findPeers, type Peers } from '../peers/find-peers';
import type { Dial } from '../peers/calls';
import type { Routes } from '../routes';
import type { Participation, Sync } from '../types';

export interface KeyChannelsOptions extends TransportOptions {
  /** Null where there is no WebRTC. */
  dial: Dial | null;
}

/** All that goes on under one secret. */
export interface KeyChannel {
  transport: Transport;
  peers: Peers | null;
  close(): void;
}

/**
 * Keeps the room on the line of its present secret. Each other secret gets a side line with a store of its own: it
 * takes in as the main one does, and has nothing to give but its farewell. It needs no browser.
 */
export interface KeyChannels extends Pick<Sync, 'add' | 'onBroadcast' | 'play' | 'rekey'> {
  main(): KeyChannel;
  /** Those that are open. */
  all(): KeyChannel[];
  use(routes: Routes): void;
  close(): void;
}

export function createKeyChannels({ dial, ...options }: KeyChannelsOptions): KeyChannels {
  const { room, store, keyValues, changed } = options;
  const broadcasts = listeners<[Uint8Array, number?]>();
  const oldKeyChannels = new Map<string, KeyChannel>();
  let routes: Routes | null = null;
  let participation: Participation = { isHub: false, isLive: false };
  let others: Parameters<Sync['rekey']>[1] = [];
  let added: Envelope[] = [];
  let currentSecret: string | null = toBase64Url(options.secret);
  let main = openMain(options.secret);

  function open(secret: Uint8Array, from: Store, usesWebrtc: boolean): KeyChannel {
    // How far a relay has been read holds for one secret's letters only.
    const name = toBase64Url(derive(secret, 'bookmark', Number(from === store)));
    const scopedKeyValues = keyValues && {
      get: (key: string) => keyValues.get(`${name} ${key}`),
      set: (key: string, value: unknown) => keyValues.set(`${name} ${key}`, value),
    };
    const transport = createTransport({ ...options, secret, store: from, keyValues: scopedKeyValues });
    const { mesh, pool, reconsider } = transport;
    const isNewcomer = () => routes?.hasMailbox === true && store.size().entries === 0;
    const peers =
      dial && usesWebrtc
        ? findPeers({ room, secret, clock: options.clock, dial, mesh, pool, isNewcomer, changed: reconsider })
        : null;
    if (routes) transport.use(routes);
    return {
      transport,
      peers,
      close() {
        peers?.close();
        transport.close();
      },
    };
  }

  function openMain(secret: Uint8Array): KeyChannel {
    const channel = open(secret, store, true);
    channel.transport.onBroadcast(broadcasts.emit);
    channel.transport.play(participation);
    return channel;
  }

  function updateOldKeyChannels() {
    const wanted = new Map(
      others.slice(-LIMITS.oldKeyChannels).map((other) => {
        // Whoever was shut out gets no link to this device, unless a farewell has no other way to travel.
        const usesWebrtc = other.farewell.length === 0 || routes?.hasMailbox === false;
        return [`${toBase64Url(other.secret)} ${other.farewell.length} ${usesWebrtc}`, { ...other, usesWebrtc }];
      }),
    );
    for (const [name, channel] of oldKeyChannels) if (!wanted.has(name) && oldKeyChannels.delete(name)) channel.close();
    for (const [name, { secret, farewell, usesWebrtc }] of wanted) {
      if (oldKeyChannels.has(name)) continue;
      const channel = open(secret, createStore(), usesWebrtc);
      channel.transport.add(farewell.flatMap((id) => store.get(id) ?? []));
      oldKeyChannels.set(name, channel);
    }
  }

  function switchTo(secret: Uint8Array | null) {
    // What had been sent is put on the new line like anyone's, or the order would show whose it is.
    added = added.filter(({ id }) => !main.transport.isShared(id));
    if (currentSecret) main.close();
    currentSecret = secret && toBase64Url(secret);
    if (!secret) return;
    main = openMain(secret);
    main.transport.add(added);
  }

  store.onRemove(() => (added = added.filter(({ id }) => store.has(id))));

  const all = () => [...(currentSecret ? [main] : []), ...oldKeyChannels.values()];

  return {
    main: () => main,
    all,
    add(entries) {
      main.transport.add(entries);
      for (const entry of entries) added.push(entry);
    },
    onBroadcast: broadcasts.add,
    play: (next) => main.transport.play((participation = next)),
    use(next) {
      routes = next;
      updateOldKeyChannels();
      for (const { transport } of all()) transport.use(next);
    },
    rekey(secret, next) {
      if ((secret && toBase64Url(secret)) !== currentSecret) switchTo(secret);
      others = next;
      updateOldKeyChannels();
      changed();
    },
    close() {
      others = [];
      updateOldKeyChannels();
      switchTo(null);
    },
  };
}
