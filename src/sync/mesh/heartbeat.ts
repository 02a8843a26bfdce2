import type { Header, Place } from './messages';

// Time is counted in this device's ticks, not by the clock, so that a device that has slept doesn't time its peers out.
const TIMEOUT_TICKS = 4;
/** A redundant connection gets a heartbeat only this often. */
const SLOW_TICKS = 5;
const SLOW_TIMEOUT_TICKS = 12;
/**
 * The connection is closed only much later. A silent one may recover, but a closed one needs a relay to be made again.
 */
const DEAD_TICKS = 30;

export interface HeartbeatOptions {
  /** What a heartbeat reports. */
  state(): { digest: string; place: Place };
  /** Whether the peer may be an app of format 1, which needs a full heartbeat at every tick. */
  isOlder(): boolean;
  /** Whether both ends can do without this connection. Each works that out from the `place` in their heartbeats. */
  isRedundant(): boolean;
  send(header: Header): void;
  livenessChanged(): void;
  died(): void;
}

export interface Heartbeat {
  tick(): void;
  /** Call when anything has arrived from the peer. */
  heard(): void;
  /** Records whether the peer's last heartbeat said that it no longer hears this device. */
  setPeerDeaf(isDeaf: boolean): void;
  /** Call when another message has been sent to the peer. It proves liveness as well as a heartbeat does. */
  sent(): void;
  /** Sends a heartbeat now, and asks the peer to compare digests at once. */
  announceNews(): void;
  /** Whether each end hears the other. */
  isLive(): boolean;
}

/**
 * Sends the fewest heartbeats that keep one connection alive and the peer's view of this device's digest current, and
 * detects when the peer falls silent. A device is "deaf" while it hears nothing from the other end.
 */
export function createHeartbeat({ state, isOlder, isRedundant, send, ...on }: HeartbeatOptions): Heartbeat {
  let told = { digest: '', place: '', deaf: false };
  /** A peer catches up only after seeing a different digest twice, so every change is sent twice. */
  let isRepeatOwed = false;
  let [sinceHeartbeat, sinceHeard] = [0, 0];
  /** Whether another message has been sent since the last tick. */
  let hasSent = false;
  let [isDeaf, isPeerDeaf] = [false, false];
  let wasRedundant = false;

  function sendIfDue(news: boolean) {
    const now = { ...state(), deaf: isDeaf };
    const hasNewDigest = now.digest !== told.digest;
    const hasMoved = now.place !== told.place || now.deaf !== told.deaf;
    const isDue = isRepeatOwed || sinceHeartbeat >= SLOW_TICKS || (!isRedundant() && !hasSent);
    if (news || hasMoved || isOlder()) send({ type: 'beat', news, ...now });
    else if (hasNewDigest) send({ type: 'short-heartbeat', digest: now.digest });
    else if (isDue) send({ type: 'short-heartbeat' });
    else return;
    [told, isRepeatOwed, sinceHeartbeat] = [now, hasNewDigest || hasMoved, 0];
  }

  const isLive = () => !isDeaf && !isPeerDeaf;

  function setDeaf(own: boolean, peers: boolean) {
    const [wasLive, wasDeaf] = [isLive(), isDeaf];
    [isDeaf, isPeerDeaf] = [own, peers];
    if (wasDeaf && !isDeaf) sendIfDue(false);
    if (wasLive !== isLive()) on.livenessChanged();
  }

  return {
    tick() {
      // The connection has just become needed. Restart the timeout, as the peer doesn't yet know to send heartbeats
      // faster.
      if (wasRedundant && !isRedundant() && !isDeaf) sinceHeard = 0;
      wasRedundant = isRedundant();
      if (++sinceHeard >= DEAD_TICKS) return on.died();
      if (sinceHeard >= (wasRedundant ? SLOW_TIMEOUT_TICKS : TIMEOUT_TICKS)) setDeaf(true, isPeerDeaf);
      sinceHeartbeat++;
      sendIfDue(false);
      hasSent = false;
    },
    heard() {
      sinceHeard = 0;
      setDeaf(false, isPeerDeaf);
    },
    setPeerDeaf: (now) => setDeaf(isDeaf, now),
    sent: () => void (hasSent = true),
    announceNews: () => sendIfDue(true),
    isLive,
  };
}
