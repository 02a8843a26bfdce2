import type { Event } from 'nostr-tools/core';
import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import { fromBase64Url, toBase64Url, utf8 } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { open, seal } from '../../crypto/seal';
import { MAILBOX_KIND } from '../relay/kinds';
import type { RelayClock } from '../relay/clock';
import { Deadline } from '../util/deadline';
import type { Relay, Subscription } from '../relay/relay';

/** In seconds. */
const LIFETIME = 3 * 86_400;
const RENEW_AFTER = LIFETIME / 6;
const PADDED_SIZE = 32;
const RETRY_DELAY = 30_000;

export interface SpareRequestOptions {
  room: string;
  secret: Uint8Array;
  clock: RelayClock;
}

/**
 * A spare request is a stored event on a spare relay. It tells the room's other devices that someone depends on this
 * relay, so they should post here too.
 */
export interface SpareRequest {
  /** Whether anyone has posted one in the last few days. */
  isActive(): boolean;
  /** For how many seconds, at least, a request has been active. */
  activeFor(): number;
  /** Call regularly. Keeps the subscription open and, if `isNeeded`, keeps a fresh request on the relay. */
  maintain(isNeeded: boolean): void;
  close(): void;
}

/** Calls `changed` when a newer request is found, and when the relay's stored requests have been read. */
export function watchSpareRequests(
  relay: Relay,
  { room, secret, clock }: SpareRequestOptions,
  changed: () => void,
): SpareRequest {
  const key = derive(secret, 'beacon-key', room);
  const topic = toBase64Url(derive(secret, 'beacon-topic', room).subarray(0, 16));
  const [nextRead, nextPost] = [new Deadline(), new Deadline()];
  let subscription: Subscription | null = null;
  let isRead = false;
  let [earliest, latest] = [Infinity, -Infinity];

  const age = () => Math.abs(clock.now() - latest);

  /** The date is read from the sealed content, so that a relay can't make an old request look new. */
  function take({ content }: Event) {
    try {
      const plain = open(key, fromBase64Url(content));
      const date = plain ? Number(new TextDecoder().decode(plain)) : NaN;
      const itsAge = Math.abs(clock.now() - date);
      if (itsAge < LIFETIME) earliest = Math.min(earliest, date);
      if (!(itsAge < age())) return;
      latest = date;
    } catch {
      // Anyone can post junk under the topic.
      return;
    }
    changed();
  }

  function ended() {
    [subscription, isRead] = [null, false];
  }

  function read() {
    nextRead.set(RETRY_DELAY);
    subscription = relay.subscribe({ kinds: [MAILBOX_KIND], '#t': [topic], limit: 3 }, { event: take, ended });
    subscription.stored.then(() => {
      isRead = true;
      changed();
    }, ended);
  }

  async function post() {
    nextPost.set(RETRY_DELAY);
    const date = clock.now();
    const tags = [
      ['t', topic],
      ['expiration', String(date + LIFETIME)],
    ];
    const content = toBase64Url(seal(key, utf8(String(date)), PADDED_SIZE));
    const event = finalizeEvent({ kind: MAILBOX_KIND, created_at: date, tags, content }, generateSecretKey());
    if ((await relay.publish(event)).ok) [earliest, latest] = [Math.min(earliest, date), date];
  }

  return {
    isActive: () => age() < LIFETIME,
    activeFor: () => (age() < LIFETIME ? Math.max(0, clock.now() - earliest) : 0),
    maintain(isNeeded) {
      if (relay.state() !== 'up') return nextRead.set(0);
      if (!subscription && nextRead.left() === 0) read();
      const isDue = isNeeded && isRead && age() > RENEW_AFTER;
      if (isDue && nextPost.left() + relay.retryAfter(MAILBOX_KIND) === 0) void post();
    },
    close: () => subscription?.close(),
  };
}
