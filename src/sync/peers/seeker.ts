import { LIMITS } from '../limits';
import type { Mesh } from '../mesh/mesh';
import { timer } from '../util/timing';
import { createAnnouncer, type HelloOptions } from './announcer';
import type { Call, Calls } from './calls';
import type { Signalling } from './signalling';
import { EVERYONE, type Description } from './signals';

/** An older offer may name addresses that this device no longer has. */
const OFFER_FRESH_FOR = 15_000;

export interface SeekerOptions {
  signalling: Omit<Signalling, 'close'>;
  calls: Calls;
  mesh: Pick<Mesh, 'live' | 'isHub' | 'reachesHub' | 'isOlder' | 'onTopology'>;
}

export interface Seeker {
  sayHello(options?: HelloOptions): void;
  /** A hello now, and more until the hub is reached. */
  seek(): void;
  /** The peer may be on another network now, so its earlier failures no longer delay its answer. */
  forgive(peer: string): void;
  /** Tells whether it was the first answer to our hello's offer. */
  takeAnswer(peer: string, answer: Description): boolean;
  /** Whether a hello of ours has recently gone out with an offer, which nobody has answered. */
  isAwaitingAnswer(): boolean;
  stop(): void;
}

/**
 * Gets this device its first connection. Its hello carries an offer, so that the connection costs the relays only two
 * events. It is repeated until connections lead to the hub. Of devices that are connected to each other, only the
 * lowest id repeats it often.
 */
export function createSeeker({ signalling, calls, mesh }: SeekerOptions): Seeker {
  const freshness = timer();
  /** The peers whose answers led to no connection. */
  let tried: string[] = [];
  let isEager = false;
  let was = { reachesHub: false, isConnected: false };

  const connecting = () => calls.all().filter(({ isOpen }) => !isOpen);
  const isLowestInGroup = () => mesh.live().every((peer) => signalling.self() < peer || mesh.isOlder(peer));

  function send() {
    const known = [...mesh.live(), ...connecting().map(({ peer }) => peer)];
    const call = calls.get(EVERYONE);
    const offer = call?.sdp ? { attempt: call.attempt, sdp: call.sdp, tried } : undefined;
    if (known.length >= LIMITS.peers) return;
    signalling.send({ type: 'hello', known, eager: isEager, hub: mesh.isHub(), offer });
    isEager = false;
  }

  function failed({ peer, isOpen }: Call) {
    if (isOpen) tried = [];
    else if (peer !== EVERYONE) tried = [...tried.filter((other) => other !== peer), peer].slice(-LIMITS.peers);
  }

  function sayHello({ eager = false, offer = false }: HelloOptions) {
    const call = calls.get(EVERYONE);
    isEager ||= eager;
    if (offer && !(call && freshness.isSet())) {
      freshness.set(OFFER_FRESH_FOR, () => {});
      const shouldKeepWaiting = ({ peer }: Call) => peer === EVERYONE && !mesh.reachesHub();
      const attempt = calls.nextAttempt();
      calls.start({
        peer: EVERYONE,
        attempt,
        isOffering: true,
        route: 'relays',
        described: send,
        shouldKeepWaiting,
        failed,
      });
    } else if (!call || call.sdp) send();
  }

  const announcer = createAnnouncer({
    sayHello,
    need() {
      if (mesh.reachesHub()) return 'never';
      if (signalling.isCongested() || connecting().some(({ route }) => route === 'relays')) return 'later';
      return isLowestInGroup() ? 'now' : 'rare';
    },
  });

  mesh.onTopology(() => {
    const now = { reachesHub: mesh.reachesHub(), isConnected: mesh.live().length > 0 };
    const hasLostAll = was.isConnected && !now.isConnected;
    if (hasLostAll) announcer.once({ offer: !mesh.isHub() });
    if (hasLostAll || (was.reachesHub && !now.reachesHub)) announcer.restartRepeats();
    was = now;
  });

  return {
    sayHello: announcer.once,
    forgive: (peer) => void (tried = tried.filter((other) => other !== peer)),
    seek() {
      tried = [];
      announcer.once({ eager: true, offer: !mesh.isHub() });
      announcer.restartRepeats();
    },
    takeAnswer(peer, { attempt, sdp }) {
      const call = calls.get(EVERYONE);
      if (call?.attempt !== attempt) return false;
      signalling.withdraw(EVERYONE);
      calls.takeAnswer(call, peer, sdp);
      return true;
    },
    isAwaitingAnswer: () => freshness.isSet() && calls.get(EVERYONE) !== undefined,
    stop() {
      announcer.stop();
      freshness.clear();
    },
  };
}
