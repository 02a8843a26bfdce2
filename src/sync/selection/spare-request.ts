import type { Event } from 'nostr-tools/core';
import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import { fromBase64Url, toBase64Url, utf8 } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { open, seal } from '../../crypto/seal';
import { MAILBOX_KIND } from '../relay/kinds';
import type { Clock } from '../relay/clock';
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
  clock: Clock;
}

/** A stored event on a spare relay that says "someone in this room depends on this relay; write here too". */
export interface SpareRequest {
  /** Whether anyone has posted one in the last few days. */
  isActive(): boolean;
  /** For how many seconds, at least, it has been lit. */
  activeFor(): number;
  /** Call it often. It stays subscribed and, if `isNeeded`, keeps a fresh beacon there. */
  maintain(isNeeded: boolean): void;
  close(): void;
}

/** `changed` is called when a beacon is found, and when the search for one ends. */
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

  /** The date is sealed, so that no relay can make an old beacon look new. */
  function take({ content }: Event) {
    try {
      const plain = open(key, fromBase64Url(content));
      const date = plain ? Number(new TextDecoder().decode(plain)) : NaN;
      const itsAge = Math.abs(clock.now() - date);
      if (itsAge < LIFETIME) earliest = Math.min(earliest, date);
      if (!(itsAge < age())) return;
      latest = date;
    } catch {
      // Anyone can put junk under the topic.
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
