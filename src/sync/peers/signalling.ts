import type { Event } from 'nostr-tools/core';
import { finalizeEvent, generateSecretKey, getPublicKey } from 'nostr-tools/pure';
import QuickLRU from 'quick-lru';
import { toBase64Url, utf8 } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { lazy } from '../../crypto/lazy';
import type { RelayClock } from '../relay/clock';
import type { Pool } from '../relay/pool';
import type { Relay } from '../relay/relay';
import { timer } from '../util/timing';
import { EVERYONE, MAX_SIGNALS, openPacket, sealPacket, type Packet, type Signal } from './signals';
import { SIGNAL_KIND } from '../relay/kinds';

/** How long signals wait for others to share their event. */
const BATCH_DELAY = 40;
/** The least time between two events. */
const SPACING = 250;
const RETRY = 1000;
/** After it hears a handshake, a connected device leaves a rate-limited relay to signals for at least this long. */
const GIVE_WAY_FOR = 180_000;
/** By then an answer has led to a connection, if it is going to. */
const CONNECTING_TIME = 3000;
/** For this long, a relay that comes up is given the last hello. */
const HELLO_FRESH_FOR = 8000;
/** On a relay that limits our rate, an answer may follow its offer by this much. */
const EXCHANGE_TIME = 45_000;
/** So that, sealed and in base64, an event stays under the 64 KiB that relays take. */
const PACKET_CHARACTERS = 40_000;

export interface SignallingOptions {
  room: string;
  secret: Uint8Array;
  clock: RelayClock;
  pool: Pool;
  /** Each packet of another device, once, though every relay brings a copy. */
  heard(packet: Packet): void;
  /** Signals can now get through where they couldn't before. */
  reachable(): void;
  isHub?(): boolean;
  /** Whether this device's entries have another way to travel than the relays. */
  isConnected?(): boolean;
}

export interface Signalling {
  /** This device's peer id. The first call builds secp256k1's tables, which takes a while. */
  self(): string;
  /** It waits for a relay that will take it, and may still be lost. */
  send(signal: Signal): void;
  /** Drops the signal to this peer, or the hello to `EVERYONE`. */
  withdraw(to: string): void;
  /** Whether such a signal has yet to go out. */
  isWaiting(to: string): boolean;
  /** Whether signals are queueing for relays that limit our rate, so that silence means nothing yet. */
  isCongested(): boolean;
  close(): void;
}

interface Queued {
  signal: Signal;
  isInFlight: boolean;
}

/** Carries handshakes through all the relays at once. They see a random topic, a throwaway key and ciphertext. */
export function openSignalling({ room, secret, clock, pool, ...on }: SignallingOptions): Signalling {
  const key = derive(secret, 'signal-key', room);
  const topic = toBase64Url(derive(secret, 'signal-topic', room));
  const author = generateSecretKey();
  const peerId = (pubkey: string) => toBase64Url(derive(utf8(pubkey), 'peer', topic).subarray(0, 8));
  const self = lazy(() => peerId(getPublicKey(author)));
  const seen = new QuickLRU<string, true>({ maxSize: 4096 });
  const next = timer();
  /** Runs while the reply to a recent signal may still come. */
  const exchange = timer();
  const helloExpiry = timer();
  const connecting = timer();
  /** Signals by addressee. Each stays here until a relay has accepted or refused it. */
  const queue = new Map<string, Queued>();
  let lastHello: { event: Event; relays: Set<Relay> } | null = null;
  let serial = 0;

  const up = () => pool.relays().filter((relay) => relay.state() === 'up');

  function giveWay() {
    // Varied, so that the devices don't all stop giving way at once.
    if (on.isConnected?.())
      for (const relay of up()) relay.reserve(SIGNAL_KIND, GIVE_WAY_FOR * (1 + Math.random()), false);
  }

  function receive({ content, pubkey }: Event) {
    const packet = openPacket(key, content);
    // A relay checks who signed an event. So no member can speak in another's name, and have its connections torn down.
    if (!packet || packet.from === self() || packet.from !== peerId(pubkey)) return;
    const name = `${packet.from}/${packet.serial}`;
    if (seen.has(name)) return;
    seen.set(name, true);
    exchange.set(EXCHANGE_TIME, () => {});
    connecting.set(CONNECTING_TIME, giveWay);
    on.heard(packet);
  }

  /** Gives `again` if the relay was only busy, or has gone. */
  async function publishTo(relay: Relay, event: Event): Promise<'taken' | 'again' | 'refused'> {
    const outcome = await relay.publish(event);
    if (outcome.ok) return 'taken';
    // Relays word a refusal of the date in many ways, but all with this prefix.
    if (outcome.reason.startsWith('invalid')) {
      await clock.correct();
      if (clock.isFarFrom(event.created_at)) on.reachable();
    }
    return relay.isRateLimited() || relay.state() !== 'up' ? 'again' : 'refused';
  }

  async function publish(batch: Queued[], relays: Relay[]) {
    const signals = batch.map(({ signal }) => signal);
    const content = sealPacket(key, { version: 1, from: self(), serial: serial++, signals });
    const event = finalizeEvent({ kind: SIGNAL_KIND, created_at: clock.now(), tags: [['t', topic]], content }, author);
    if (signals.some(({ type }) => type === 'hello')) {
      lastHello = { event, relays: new Set(relays) };
      helloExpiry.set(HELLO_FRESH_FOR, () => (lastHello = null));
    }
    for (const each of batch) each.isInFlight = true;
    exchange.set(EXCHANGE_TIME, () => {});
    const outcomes = await Promise.all(relays.map((relay) => publishTo(relay, event)));
    const isToRepeat = !outcomes.includes('taken') && outcomes.includes('again');
    for (const each of batch) each.isInFlight = false;
    if (isToRepeat) return flushIn(RETRY);
    for (const [to, each] of queue) if (batch.includes(each)) queue.delete(to);
  }

  function flush() {
    const waiting = [...queue.values()].filter(({ isInFlight }) => !isInFlight);
    if (waiting.length === 0 || up().length === 0) return;
    // An answer expires quickly. Only the hub's counts as urgent, or several devices would send theirs at once.
    const isUrgent = on.isHub?.() === true && waiting.some(({ signal }) => signal.type === 'answer');
    for (const relay of up()) relay.reserve(SIGNAL_KIND, 2 * RETRY, isUrgent);
    const free = up().filter((relay) => relay.retryAfter(SIGNAL_KIND) === 0);
    // Looks again soon, since another relay may come up meanwhile.
    if (free.length === 0)
      return next.set(Math.min(RETRY, ...up().map((relay) => relay.retryAfter(SIGNAL_KIND))), flush);
    let characters = 0;
    const fitting = waiting
      .slice(0, MAX_SIGNALS)
      .filter(({ signal }, i) => (characters += JSON.stringify(signal).length) < PACKET_CHARACTERS || i === 0);
    next.set(SPACING, flush);
    void publish(fitting, free);
  }

  function flushIn(delay: number) {
    if (!next.isSet() && queue.size > 0) next.set(delay, flush);
  }

  // The filter has no `since`, which would depend on two devices' clocks agreeing.
  pool.listen({ kinds: [SIGNAL_KIND], '#t': [topic] }, receive);
  pool.onState((relay) => {
    if (relay.state() !== 'up') return;
    flushIn(BATCH_DELAY);
    // A room's relays come up one after another, and one hello does for them all.
    if (lastHello && !lastHello.relays.has(relay)) {
      lastHello.relays.add(relay);
      void publishTo(relay, lastHello.event);
    } else if (!queue.has(EVERYONE)) on.reachable();
  });

  return {
    self,
    send(signal) {
      // A newer signal to the same peer makes the older one pointless.
      queue.set(signal.type === 'hello' ? EVERYONE : signal.to, { signal, isInFlight: false });
      flushIn(BATCH_DELAY);
    },
    withdraw: (to) => void queue.delete(to),
    isWaiting: (to) => queue.get(to)?.isInFlight === false,
    isCongested: () =>
      up().length > 0 && up().every((relay) => relay.isRateLimited()) && (exchange.isSet() || queue.size > 0),
    close() {
      queue.clear();
      for (const each of [next, exchange, helloExpiry, connecting]) each.clear();
    },
  };
}
