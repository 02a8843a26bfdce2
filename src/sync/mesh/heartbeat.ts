import type { Header, Place } from './messages';

// Time is counted in our own ticks and not by the clock, so that a device that has slept doesn't blame its peers.
const TIMEOUT_TICKS = 4;
/** A link that nobody depends on gets a beat only this often. */
const SLOW_TICKS = 5;
const SLOW_TIMEOUT_TICKS = 12;
/** Much later, because without a relay a closed link can't be made again, while a quiet one may come back. */
const DEAD_TICKS = 30;

export interface HeartbeatOptions {
  /** What a beat says. */
  state(): { digest: string; place: Place };
  /** Whether the peer may be an app of format 1, which needs a whole beat at every tick. */
  isOlder(): boolean;
  /** Whether both ends can do without this link. Each works that out from the places in their beats. */
  isRedundant(): boolean;
  send(header: Header): void;
  livenessChanged(): void;
  died(): void;
}

export interface Heartbeat {
  tick(): void;
  /** Something has come from the peer. */
  heard(): void;
  /** Whether the peer's last beat said that it no longer hears us. */
  setPeerDeaf(isDeaf: boolean): void;
  /** Something has gone to the peer, which shows it as well as a beat that we are here. */
  sent(): void;
  /** A beat now, which has the peer compare at once. */
  announceNews(): void;
  /** Whether each end hears the other. */
  isLive(): boolean;
}

/** Sends as few beats on one link as keep it alive and the peer informed, and notices the peer's silence. */
export function createHeartbeat({ state, isOlder, isRedundant, send, ...on }: HeartbeatOptions): Heartbeat {
  let told = { digest: '', place: '', deaf: false };
  /** A peer acts on a difference only when it has seen it twice. */
  let isRepeatOwed = false;
  let [sinceHeartbeat, sinceHeard] = [0, 0];
  /** Since the last tick. */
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
      // The peer has yet to learn that it should beat faster.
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
