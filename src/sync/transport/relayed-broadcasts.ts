import type { Event } from 'nostr-tools/core';
import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import QuickLRU from 'quick-lru';
import { concat, fromBase64Url, toBase64Url } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { open, paddedSize, seal } from '../../crypto/seal';
import { LIMITS } from '../limits';
import type { Clock } from '../relay/clock';
import { BROADCAST_KIND } from '../relay/kinds';
import type { Pool } from '../relay/pool';
import type { Relay } from '../relay/relay';
import { timer, type Timer } from '../util/timing';

const VERSION = 1;
/** The least time between two events. Broadcasts come every 3 s. */
const SPACING = 2500;
/** Two of the hub's broadcasts have been missed by then, and it doesn't yet count as absent. */
const UNHEARD_AFTER = 6500;
/** What links are given to open, once a relay has come up. */
const WEBRTC_HEAD_START = 2000;
const FIRST_RETRY = 6000;
const LONGEST_RETRY = 120_000;

/** A device's pace is the longest that it means to wait between two events. It grows by this for each guest. */
const PACE_PER_GUEST = 6000;
const [SLOWEST_HUB_PACE, SLOWEST_GUEST_PACE] = [12_000, 60_000];
const RATE_LIMITED_FACTOR = 4;
/** An event tells its pace in these units, in the upper seven bits of the byte whose lowest marks the hub. */
const PACE_UNIT = 2000;
/** A device is given this long besides its pace, as on a link. */
const MARGIN = 10_000;
const NEEDED_LONGER = 5000;
/** A guest takes a scarce relay's turn only after nobody else has wanted it for this long. */
const GUEST_YIELD = 15_000;

export interface RelayedBroadcastsOptions {
  room: string;
  secret: Uint8Array;
  pool: Pool;
  clock: Clock;
  isOn(): boolean;
  isHub(): boolean;
  /** How many devices this one is linked to. */
  peerCount(): number;
  /** `pause` is how much longer than on a link the sender may now be silent, and still be there. */
  heard(message: Uint8Array, pause: number): void;
  changed(): void;
}

export interface RelayedBroadcasts {
  /** Sends it through the relays too, if someone needs that and one is due. */
  offer(message: Uint8Array): void;
  /** A broadcast of the hub's has come over a direct link. */
  heardHubDirectly(): void;
  /** Whether some device that is online now depends on the relays. */
  isNeeded(): boolean;
  /** Whether this device is one end of that. */
  isInUse(): boolean;
  close(): void;
}

/**
 * Carries broadcasts between the hub and the devices that no chain of links joins to it. Such a device calls, ever more
 * seldom, until the hub answers. Then both send a broadcast now and then: the more guests, the more seldom.
 */
export function relayBroadcasts(options: RelayedBroadcastsOptions): RelayedBroadcasts {
  const { room, secret, pool, clock, isOn, isHub, peerCount, ...on } = options;
  const key = derive(secret, 'shout-key', room);
  const topic = toBase64Url(derive(secret, 'shout-topic', room));
  const author = generateSecretKey();
  const seen = new QuickLRU<string, true>({ maxSize: 1024 });
  /** Until when each other guest counts as depending on the relays. */
  const guests = new QuickLRU<string, number>({ maxSize: 2 * LIMITS.peers });
  /** The keys of the hub's pages. A new one knows of nobody yet. */
  const hubs = new QuickLRU<string, true>({ maxSize: LIMITS.peers });
  const blockedAt = new WeakMap<Relay, number>();
  const [hubDirect, hubRelayed, guestRelayed, webrtcHeadStart] = [timer(), timer(), timer(), timer()];
  /** Set while the other side has given no pace. It is an app of format 1 then, and needs every broadcast. */
  const unpaced = timer();
  /** When this device last sent an event, or heard the hub over links; and a random share of the next wait. */
  let last = { at: -Infinity, share: 1 };
  /** The pace in this device's last event. Others go by it, however the pace has grown since. */
  let promised = 0;
  let isAnnouncementOwed = false;
  let isAnswerOwed = false;
  let hadPeers = false;
  let attempts = 0;

  const now = () => performance.now();
  const restart = () => (last = { at: now(), share: 0.5 + Math.random() / 2 });
  const up = () => pool.relays().filter((relay) => relay.state() === 'up');

  function keepUp(which: Timer, duration: number) {
    const wasSet = which.isSet();
    which.set(duration, on.changed);
    if (!wasSet) on.changed();
  }

  function receive({ content, pubkey }: Event) {
    // The nonce names a broadcast, whichever event repeats it.
    const name = content.slice(0, 32);
    if (!isOn() || seen.has(name) || content.length > 2 * LIMITS.broadcastBytes) return;
    const plain = open(key, fromBase64Url(content));
    if (plain?.[0] !== VERSION) return;
    seen.set(name, true);
    const flags = plain[1] ?? 0;
    const [isFromHub, pause] = [flags % 2 === 1, 2 * (flags >> 1) * PACE_UNIT];
    const neededFor = pause + MARGIN + NEEDED_LONGER;
    if (isFromHub !== isHub() && pause === 0) unpaced.set(neededFor, () => {});
    if (isFromHub && !isHub() && pause > 0) unpaced.clear();
    if (isFromHub) {
      isAnswerOwed ||= !isHub() && !(hubRelayed.isSet() && hubs.has(pubkey));
      hubs.set(pubkey, true);
      keepUp(hubRelayed, neededFor);
    } else {
      isAnswerOwed ||= isHub() && (guests.get(pubkey) ?? 0) < now();
      guests.set(pubkey, now() + neededFor);
      keepUp(guestRelayed, Math.max(...guests.values()) - now());
    }
    if (!isFromHub || !hubDirect.isSet()) on.heard(plain.subarray(2), pause);
  }

  /** Zero for the hub's broadcasts that an app of format 1 must recognise. */
  function pace(): number {
    if (isHub() && (unpaced.isSet() || !guestRelayed.isSet())) return 0;
    const count = [...guests.values()].filter((until) => until > now()).length + (isHub() ? 0 : 1);
    const usual = Math.min(count * PACE_PER_GUEST, isHub() ? SLOWEST_HUB_PACE : SLOWEST_GUEST_PACE);
    return usual * (up().every((relay) => relay.isRateLimited()) ? RATE_LIMITED_FACTOR : 1);
  }

  function isDue(): boolean {
    const waited = now() - last.at;
    if (waited < SPACING || (!isHub() && (hubDirect.isSet() || webrtcHeadStart.isSet()))) return false;
    // Guests' waits vary, so that the hub hears one or another of them often.
    if ((isHub() ? guestRelayed : hubRelayed).isSet()) {
      const wait = Math.min(pace(), promised || Infinity);
      return isAnswerOwed || isAnnouncementOwed || unpaced.isSet() || waited >= wait * (isHub() ? 1 : last.share);
    }
    if (isAnnouncementOwed || isHub()) return isAnnouncementOwed && !webrtcHeadStart.isSet();
    // Devices that are linked to each other share the calling.
    return waited >= Math.min(FIRST_RETRY * 2 ** attempts, LONGEST_RETRY) * (1 + peerCount()) * last.share;
  }

  function maySendTo(relay: Relay): boolean {
    const isHeld = relay.retryAfter(BROADCAST_KIND) > 0;
    if (isHeld) blockedAt.set(relay, now());
    return !isHeld && (!relay.isRateLimited() || isHub() || now() - (blockedAt.get(relay) ?? -Infinity) >= GUEST_YIELD);
  }

  function send(message: Uint8Array, relays: Relay[]) {
    promised = pace();
    const plain = concat(Uint8Array.of(VERSION, 2 * (promised / PACE_UNIT) + Number(isHub())), message);
    const content = toBase64Url(seal(key, plain, paddedSize(plain.length, 256)));
    const event = finalizeEvent(
      { kind: BROADCAST_KIND, created_at: clock.now(), tags: [['t', topic]], content },
      author,
    );
    seen.set(content.slice(0, 32), true);
    for (const relay of relays) void relay.publish(event);
  }

  pool.listen({ kinds: [BROADCAST_KIND], '#t': [topic] }, (event) => {
    try {
      receive(event);
    } catch {
      // Anyone can put junk under the topic.
    }
  });
  pool.onState((relay) => {
    if (relay.state() !== 'up') return;
    if (!isAnnouncementOwed && !hubRelayed.isSet()) webrtcHeadStart.set(WEBRTC_HEAD_START, () => {});
    isAnnouncementOwed = true;
  });

  return {
    offer(message) {
      // The hub's last link has gone. Its guests may still be linked to each other, and call seldom.
      isAnnouncementOwed ||= isHub() && hadPeers && peerCount() === 0;
      hadPeers = peerCount() > 0;
      const relays = up().filter(maySendTo);
      if (!isOn() || relays.length === 0 || !isDue()) return;
      attempts = hubRelayed.isSet() || isAnnouncementOwed ? 0 : attempts + 1;
      isAnnouncementOwed = isAnswerOwed = false;
      restart();
      send(message, relays);
    },
    heardHubDirectly() {
      attempts = 0;
      isAnnouncementOwed = isAnswerOwed = false;
      restart();
      keepUp(hubDirect, UNHEARD_AFTER);
    },
    isNeeded: () => guestRelayed.isSet() || (hubRelayed.isSet() && !hubDirect.isSet()),
    isInUse: () => isOn() && (isHub() ? guestRelayed.isSet() : hubRelayed.isSet() && !hubDirect.isSet()),
    close: () => [hubDirect, hubRelayed, guestRelayed, webrtcHeadStart, unpaced].forEach((each) => each.clear()),
  };
}
