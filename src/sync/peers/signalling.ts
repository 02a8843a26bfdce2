import type { Event } from 'nostr-tools/core';
import { finalizeEvent, generateSecretKey, getPublicKey } from 'nostr-tools/pure';
import { toText, utf8 } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { lazy } from '../../crypto/lazy';
import { Recent } from '../recent';
import type { Clock } from '../relay/clock';
import type { Pool } from '../relay/pool';
import { timer } from '../timing';
import { MOST_SIGNALS, openPacket, sealPacket, type Packet, type Signal } from './signals';

/** In the range that relays pass on and never store. */
export const SIGNAL_KIND = 24_817;
/** How long signals wait for others to share their event. */
const GATHERING = 40;
/** The least time between two events. */
const SPACING = 250;
/** So that, sealed and in base64, an event stays under the 64 KiB that relays take. */
const PACKET_CHARACTERS = 40_000;

export interface SignallingOptions {
  room: string;
  secret: Uint8Array;
  clock: Clock;
  pool: Pool;
  /** Each packet of another device, once, though every relay brings a copy. */
  heard(packet: Packet): void;
  /** Signals can now get through where they couldn't before. */
  reachable(): void;
}

export interface Signalling {
  /** This device's peer id. The first call builds secp256k1's tables, which takes a while. */
  self(): string;
  /** It may be lost. */
  send(signal: Signal): void;
  close(): void;
}

/** Carries handshakes through all the relays at once. They see a random topic, a throwaway key and ciphertext. */
export function openSignalling({ room, secret, clock, pool, ...on }: SignallingOptions): Signalling {
  const key = derive(secret, 'signal-key', room);
  const topic = toText(derive(secret, 'signal-topic', room));
  const author = generateSecretKey();
  const peerId = (pubkey: string) => toText(derive(utf8(pubkey), 'peer', topic).subarray(0, 8));
  const self = lazy(() => peerId(getPublicKey(author)));
  const seen = new Recent<true>(4096);
  const next = timer();
  let waiting: Signal[] = [];
  let serial = 0;

  function receive({ content, pubkey }: Event) {
    const packet = openPacket(key, content);
    // A relay checks who signed an event. So no member can speak in another's name, and have its links torn down.
    if (!packet || packet.from === self() || packet.from !== peerId(pubkey)) return;
    const name = `${packet.from}/${packet.serial}`;
    if (seen.has(name)) return;
    seen.set(name, true);
    on.heard(packet);
  }

  async function publish(signals: Signal[]) {
    const content = sealPacket(key, { version: 1, from: self(), serial: serial++, signals });
    const event = finalizeEvent({ kind: SIGNAL_KIND, created_at: clock.now(), tags: [['t', topic]], content }, author);
    await Promise.all(
      pool.relays().map(async (relay) => {
        const outcome = await relay.publish(event);
        // Relays word a refusal of the date in many ways, but all with this prefix.
        if (!outcome.ok && outcome.reason.startsWith('invalid') && (await clock.correct())) on.reachable();
      }),
    );
  }

  function flush() {
    let characters = 0;
    const fitting = waiting
      .slice(0, MOST_SIGNALS)
      .filter((signal, i) => (characters += JSON.stringify(signal).length) < PACKET_CHARACTERS || i === 0);
    if (fitting.length === 0) return;
    waiting = waiting.slice(fitting.length);
    next.set(SPACING, flush);
    void publish(fitting);
  }

  // With no `since`, which would lean on two devices' clocks.
  pool.listen({ kinds: [SIGNAL_KIND], '#t': [topic] }, receive);
  pool.onState((relay) => relay.state() === 'up' && on.reachable());

  const addressee = (signal: Signal) => (signal.type === 'hello' ? null : signal.to);

  return {
    self,
    send(signal) {
      if (!pool.relays().some((relay) => relay.state() === 'up')) return;
      // A newer signal to the same peer makes the older one pointless.
      waiting = [...waiting.filter((other) => addressee(other) !== addressee(signal)), signal];
      if (!next.isSet()) next.set(GATHERING, flush);
    },
    close: next.clear,
  };
}
