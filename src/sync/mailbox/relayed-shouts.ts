import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import { concat, fromText, toText } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { open, paddedSize, seal } from '../../crypto/seal';
import { LIMITS } from '../limits';
import { Recent } from '../recent';
import type { Clock } from '../relay/clock';
import type { Pool } from '../relay/pool';
import { backOff, timer, type Timer } from '../timing';

/** In the range that relays pass on and never store. */
export const SHOUT_KIND = 24_818;
const VERSION = 1;
/** The least time between two events. Shouts come every 3 s. */
const SPACING = 2500;
/** Two of the hub's shouts have been missed by then, and it doesn't yet count as absent. */
const UNHEARD_AFTER = 6500;
const NEEDED_FOR = 15_000;
const FIRST_CALL_AGAIN = 6000;
const LAST_CALL_AGAIN = 120_000;

export interface RelayedShoutsOptions {
  room: string;
  secret: Uint8Array;
  pool: Pool;
  clock: Clock;
  isOn(): boolean;
  isHub(): boolean;
  heard(message: Uint8Array): void;
  changed(): void;
}

export interface RelayedShouts {
  /** Sends it through the relays too, if someone needs that. */
  offer(message: Uint8Array): void;
  /** A shout of the hub's has come over a direct link. */
  heardHubDirectly(): void;
  /** Whether some device that is online now depends on the relays. */
  isNeeded(): boolean;
  /** Whether this device is one end of that. */
  isInUse(): boolean;
  close(): void;
}

/**
 * Carries shouts between the hub and the devices that no chain of links joins to it. Such a device calls, ever more
 * seldom, until the hub answers; the hub speaks only when a relay comes up and while it is being called.
 */
export function relayShouts({ room, secret, pool, clock, isOn, isHub, ...on }: RelayedShoutsOptions): RelayedShouts {
  const key = derive(secret, 'shout-key', room);
  const topic = toText(derive(secret, 'shout-topic', room));
  const author = generateSecretKey();
  const seen = new Recent<true>(1024);
  const [rest, nextCall, hubDirect, hubRelayed, spokeRelayed] = [timer(), timer(), timer(), timer(), timer()];
  let waiting: Uint8Array | null = null;
  let hasNewRelay = false;
  let calls = 0;

  function keepUp(which: Timer, duration: number) {
    const wasSet = which.isSet();
    which.set(duration, on.changed);
    if (!wasSet) on.changed();
  }

  function receive(content: string) {
    // The nonce names a shout, whichever event repeats it.
    const name = content.slice(0, 32);
    if (!isOn() || seen.has(name) || content.length > 2 * LIMITS.shoutBytes) return;
    const plain = open(key, fromText(content));
    if (plain?.[0] !== VERSION) return;
    seen.set(name, true);
    const isFromHub = plain[1] === 1;
    keepUp(isFromHub ? hubRelayed : spokeRelayed, NEEDED_FOR);
    if (!isFromHub || !hubDirect.isSet()) on.heard(plain.subarray(2));
  }

  function flush() {
    if (!waiting) return;
    const plain = concat(Uint8Array.of(VERSION, Number(isHub())), waiting);
    const content = toText(seal(key, plain, paddedSize(plain.length, 256)));
    const event = finalizeEvent({ kind: SHOUT_KIND, created_at: clock.now(), tags: [['t', topic]], content }, author);
    waiting = null;
    seen.set(content.slice(0, 32), true);
    rest.set(SPACING, flush);
    for (const relay of pool.relays()) void relay.publish(event);
  }

  function isWanted(): boolean {
    if (isHub()) return spokeRelayed.isSet() || hasNewRelay;
    return !hubDirect.isSet() && (hubRelayed.isSet() || hasNewRelay || !nextCall.isSet());
  }

  pool.listen({ kinds: [SHOUT_KIND], '#t': [topic] }, ({ content }) => {
    try {
      receive(content);
    } catch {
      // Anyone can put junk under the topic.
    }
  });
  pool.onState((relay) => (hasNewRelay ||= relay.state() === 'up'));

  return {
    offer(message) {
      if (!isOn() || !isWanted() || !pool.relays().some((relay) => relay.state() === 'up')) return;
      hasNewRelay = false;
      if (hubRelayed.isSet()) calls = 0;
      nextCall.set(backOff(calls++, FIRST_CALL_AGAIN, LAST_CALL_AGAIN), () => {});
      // A newer shout makes the older one pointless.
      waiting = message;
      if (!rest.isSet()) flush();
    },
    heardHubDirectly() {
      calls = 0;
      nextCall.clear();
      keepUp(hubDirect, UNHEARD_AFTER);
    },
    isNeeded: () => spokeRelayed.isSet() || (hubRelayed.isSet() && !hubDirect.isSet()),
    isInUse: () => isOn() && (isHub() ? spokeRelayed.isSet() : hubRelayed.isSet() && !hubDirect.isSet()),
    close: () => [rest, nextCall, hubDirect, hubRelayed, spokeRelayed].forEach((each) => each.clear()),
  };
}
