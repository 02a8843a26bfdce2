import type { Event } from 'nostr-tools/core';
import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import QuickLRU from 'quick-lru';
import { concat, fromBase64Url, toBase64Url } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { open, paddedSize, seal } from '../../crypto/seal';
import { LIMITS } from '../limits';
import type { RelayClock } from '../relay/clock';
import { BROADCAST_KIND } from '../relay/kinds';
import type { Pool } from '../relay/pool';
import type { Relay } from '../relay/relay';
import { timer, type Timer } from '../util/timing';

const VERSION = 1;
/** The least time between two events from this device. The room broadcasts every 3 s. */
const SPACING = 2500;
/**
 * After this long without the hub over WebRTC, a guest turns to the relays. Two broadcasts have been missed by then,
 * but the hub doesn't yet count as absent.
 */
const UNHEARD_AFTER = 6500;
/** How long WebRTC is given to connect after a relay comes up, before broadcasts go through the relay. */
const WEBRTC_HEAD_START = 2000;
/** A guest that doesn't hear the hub tries again after this long, doubling up to `LONGEST_RETRY`. */
const FIRST_RETRY = 6000;
const LONGEST_RETRY = 120_000;

/**
 * A device's pace is the longest that it intends to wait between two events. It grows by this for each relayed guest.
 */
const PACE_PER_GUEST = 6000;
const [SLOWEST_HUB_PACE, SLOWEST_GUEST_PACE] = [12_000, 60_000];
const RATE_LIMITED_FACTOR = 4;
/**
 * An event states its sender's pace in these units, in the upper seven bits of the flags. The lowest bit marks the hub.
 */
const PACE_UNIT = 2000;
/** A device counts as online for this long beyond what its pace allows, as it does over WebRTC. */
const MARGIN = 10_000;
/** The relays stay in use for this much longer still. */
const NEEDED_LONGER = 5000;
/** On a rate-limited relay, a guest broadcasts only when nothing has held it back for this long. Entries go first. */
const GUEST_YIELD = 15_000;

export interface RelayedBroadcastsOptions {
  room: string;
  secret: Uint8Array;
  pool: Pool;
  clock: RelayClock;
  isOn(): boolean;
  isHub(): boolean;
  /** How many peers this device is connected to. */
  peerCount(): number;
  /**
   * A broadcast has arrived. `pause` is how much longer than over WebRTC its sender may be silent and still be online.
   */
  heard(message: Uint8Array, pause: number): void;
  changed(): void;
}

export interface RelayedBroadcasts {
  /** Sends a broadcast through the relays as well, if some device needs that and an event is due. */
  offer(message: Uint8Array): void;
  /** Call when a broadcast from the hub has come over WebRTC. */
  heardHubDirectly(): void;
  /** Whether some device that is online now depends on the relays. */
  isNeeded(): boolean;
  /** Whether this device is such a guest, or the hub that serves one. */
  isInUse(): boolean;
  close(): void;
}

/**
 * Carries broadcasts through the relays, between the hub and guests that the WebRTC mesh doesn't join to it. Such a
 * guest sends a broadcast at growing intervals until the hub answers. From then on both send one now and then, and the
 * more such guests there are, the longer the intervals.
 */
export function relayBroadcasts(options: RelayedBroadcastsOptions): RelayedBroadcasts {
  const { room, secret, pool, clock, isOn, isHub, peerCount, ...on } = options;
  const key = derive(secret, 'shout-key', room);
  const topic = toBase64Url(derive(secret, 'shout-topic', room));
  const author = generateSecretKey();
  const seen = new QuickLRU<string, true>({ maxSize: 1024 });
  /** Until when each other guest counts as depending on the relays. */
  const guests = new QuickLRU<string, number>({ maxSize: 2 * LIMITS.peers });
  /** The event keys that the hub has used. A new key means a reloaded page, which must be told of this guest again. */
  const hubs = new QuickLRU<string, true>({ maxSize: LIMITS.peers });
  const blockedAt = new WeakMap<Relay, number>();
  // The first three timers run while the hub was lately heard over WebRTC, the hub through a relay, and a guest through
  // a relay.
  const [hubDirect, hubRelayed, guestRelayed, webrtcHeadStart] = [timer(), timer(), timer(), timer()];
  /** Runs while the other side has stated no pace. That means an app of format 1, which needs every broadcast. */
  const unpaced = timer();
  /**
   * When this device last sent an event or heard the hub over WebRTC, and the random fraction of the next wait to use.
   */
  let last = { at: -Infinity, share: 1 };
  /** The pace stated in this device's last event. Others rely on it, so it applies even if the pace has since grown. */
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
    // The nonce identifies a broadcast, even if someone replays it in another event.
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

  /**
   * The pace to state in the next event. The hub states none if an app of format 1 may be listening, since that app
   * wouldn't recognise the flags.
   */
  function pace(): number {
    if (isHub() && (unpaced.isSet() || !guestRelayed.isSet())) return 0;
    const count = [...guests.values()].filter((until) => until > now()).length + (isHub() ? 0 : 1);
    const usual = Math.min(count * PACE_PER_GUEST, isHub() ? SLOWEST_HUB_PACE : SLOWEST_GUEST_PACE);
    return usual * (up().every((relay) => relay.isRateLimited()) ? RATE_LIMITED_FACTOR : 1);
  }

  function isDue(): boolean {
    const waited = now() - last.at;
    if (waited < SPACING || (!isHub() && (hubDirect.isSet() || webrtcHeadStart.isSet()))) return false;
    // Guests' waits are random, so that the hub often hears from at least one of them.
    if ((isHub() ? guestRelayed : hubRelayed).isSet()) {
      const wait = Math.min(pace(), promised || Infinity);
      return isAnswerOwed || isAnnouncementOwed || unpaced.isSet() || waited >= wait * (isHub() ? 1 : last.share);
    }
    if (isAnnouncementOwed || isHub()) return isAnnouncementOwed && !webrtcHeadStart.isSet();
    // Guests that are connected to each other each wait longer, so that the group tries as often as one guest would.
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
      // Anyone can post junk under the topic.
    }
  });
  pool.onState((relay) => {
    if (relay.state() !== 'up') return;
    if (!isAnnouncementOwed && !hubRelayed.isSet()) webrtcHeadStart.set(WEBRTC_HEAD_START, () => {});
    isAnnouncementOwed = true;
  });

  return {
    offer(message) {
      // The hub has lost its last peer, so it announces itself. Its guests may still be connected to each other, and
      // would take long to try the relays.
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
