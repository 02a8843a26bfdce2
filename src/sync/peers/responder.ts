import QuickLRU from 'quick-lru';
import { LIMITS } from '../limits';
import type { Mesh } from '../mesh/mesh';
import { timer, type Timer } from '../util/timing';
import type { Call, Calls } from './calls';
import type { Seeker } from './seeker';
import type { Signalling } from './signalling';
import type { Description, Hello } from './signals';

/**
 * How long other devices leave the hub to answer first. For a hub that is known to be there, this is longer than it
 * may have to wait at a relay that limits our rate.
 */
const HUB_FIRST = { present: 10_000, doubtful: 5000, unknown: 1000 };
/** Between one device's turn and the next. */
const TURN = 1500;
/** The extra delay for a device that the peer has already failed to connect to. */
const TRIED_LAST = 12_000;
/** How long a hello's sender counts as present. It exceeds the longest interval between repeated hellos. */
const REMEMBERED_FOR = 600_000;
/** If an offer had two answers and ours hasn't led to a connection by then, the other was taken. */
const RIVAL_ANSWER_TIMEOUT = 4000;
/** A connection gives up some 15 s after it has answered, so an answer that is still queueing by then is made anew. */
const ANSWER_FRESH_FOR = 11_000;

type Offer = NonNullable<Hello['offer']>;

export interface ResponderOptions {
  signalling: Omit<Signalling, 'close'>;
  calls: Calls;
  seeker: Pick<Seeker, 'sayHello' | 'forgive' | 'isAwaitingAnswer'>;
  mesh: Pick<Mesh, 'live' | 'isHub' | 'reachesHub' | 'introducers'>;
}

export interface Responder {
  onHello(peer: string, hello: Hello): void;
  /** A third device has answered some other device's hello, so this one need not. */
  overhear(answer: Description): void;
  /** The peer has answered an offer of ours that was already taken, and is waiting in vain. */
  onLateAnswer(peer: string): void;
  /** A connection to the peer has closed, so it has probably gone. */
  forget(peer: string): void;
  close(): void;
}

/**
 * Ensures that one device answers each hello. The hub does so at once. The others take turns in the order of their
 * ids, and give up their turn when they overhear an answer.
 */
export function createResponder({ signalling, calls, seeker, mesh }: ResponderOptions): Responder {
  const { self, send } = signalling;
  const callers = new QuickLRU<string, { heardAt: number; isHub: boolean; turn: Timer }>({ maxSize: 8 * LIMITS.peers });

  const recentCallers = () => [...callers].filter(([, { heardAt }]) => performance.now() - heardAt < REMEMBERED_FOR);
  const isIntroduced = (peer: string) => mesh.introducers(peer).length > 0;
  const countBefore = (peers: string[]) => new Set(peers.filter((peer) => peer < self())).size;

  function delayFor(peer: string, tried: string[]): number {
    const penalty = tried.includes(self()) ? TRIED_LAST : 0;
    if (mesh.isHub()) return penalty;
    const rivals = [...mesh.live(), ...recentCallers().map(([id]) => id)].filter((id) =>
      // If the peer and this device each await an answer, the lower id goes first.
      id === peer ? seeker.isAwaitingAnswer() : penalty > 0 || !tried.includes(id),
    );
    const hasHub = mesh.reachesHub() || recentCallers().some(([, { isHub }]) => isHub);
    const hub = !hasHub ? 'unknown' : mesh.reachesHub() && tried.length === 0 ? 'present' : 'doubtful';
    return HUB_FIRST[hub] + penalty + TURN * (countBefore(rivals) + Math.random() / 4);
  }

  function inTurn(peer: string, delay: number, act: () => void) {
    callers.get(peer)?.turn.set(delay, () => {
      // The hub's answer may still be queueing.
      if (signalling.isCongested() && !mesh.isHub()) inTurn(peer, Math.max(delay, HUB_FIRST.present), act);
      else act();
    });
  }

  const described = ({ peer, attempt }: Call, sdp: string) => send({ type: 'answer', to: peer, attempt, sdp });

  function answer(peer: string, offer: Offer) {
    const { attempt, sdp } = offer;
    const call = calls.start({ peer, attempt, isOffering: false, route: 'relays', described });
    call?.timer.set(ANSWER_FRESH_FOR, () => signalling.isWaiting(peer) && answer(peer, offer));
    call?.connection.accept(sdp);
  }

  /** A connection counts only while both ends hear each other, so one that works one way is replaced too. */
  function isConnected(peer: string, { known }: Hello): boolean {
    return mesh.live().includes(peer) && (known.includes(self()) || calls.get(peer)?.grace.isSet() === true);
  }

  function onOffer(peer: string, hello: Hello, offer: Offer) {
    const before = calls.get(peer);
    if (before?.route === 'relays' && !before.isOffering && before.attempt === offer.attempt) {
      // The offer came again, so our answer was lost.
      if (before.sdp && !before.isOpen) described(before, before.sdp);
      return;
    }
    inTurn(peer, delayFor(peer, offer.tried), () => {
      const call = calls.get(peer);
      const isUnderWay = call && (call !== before || (!call.isOpen && call.route === 'relays' && call.isOffering));
      const isLeftToNeighbours = !mesh.isHub() && hello.known.length > 0 && isIntroduced(peer);
      if (!isUnderWay && !isConnected(peer, hello) && !isLeftToNeighbours) answer(peer, offer);
    });
  }

  /** Makes an offer that the peer can answer, unless a connection to it is under way by then. */
  function offerAfter(delay: number, peer: string, isWanted: () => boolean) {
    const before = calls.get(peer);
    const offer = () => {
      const call = calls.get(peer);
      const isUnderWay = call && (!call.isOpen || call !== before);
      if (!isUnderWay && isWanted() && !isIntroduced(peer)) seeker.sayHello({ offer: true });
    };
    if (delay === 0) offer();
    else inTurn(peer, delay, offer);
  }

  function note(peer: string, isHub: boolean) {
    callers.set(peer, { heardAt: performance.now(), isHub, turn: callers.get(peer)?.turn ?? timer() });
  }

  return {
    onHello(peer, hello) {
      note(peer, hello.hub === true);
      if (hello.eager) seeker.forgive(peer);
      if (isConnected(peer, hello)) return;
      if (hello.offer) return onOffer(peer, hello, hello.offer);
      if (!hello.hub) return;
      // The hub makes no offer, since many may want it. One of each connected group does, and introduces the rest.
      const place = countBefore(mesh.live().filter((other) => other !== peer));
      const delay = place === 0 ? 0 : HUB_FIRST.doubtful + place * TURN;
      offerAfter(delay, peer, () => !isConnected(peer, hello));
    },
    overhear({ to, attempt }) {
      callers.get(to)?.turn.clear();
      if (mesh.isHub()) return;
      const call = calls.get(to);
      if (call?.route !== 'relays' || call.isOffering || call.isOpen || call.attempt !== attempt) return;
      if (!call.sdp || signalling.isWaiting(to)) calls.end(to);
      else call.timer.set(RIVAL_ANSWER_TIMEOUT, () => calls.end(to));
    },
    onLateAnswer(peer) {
      if (!callers.has(peer)) note(peer, false);
      // Without any peer, the network may be blocking WebRTC, and a new offer would only bring more answers.
      offerAfter(RIVAL_ANSWER_TIMEOUT, peer, () => mesh.live().length > 0 && !mesh.live().includes(peer));
    },
    forget(peer) {
      if (!callers.get(peer)?.turn.isSet()) callers.delete(peer);
    },
    close: () => callers.forEach(({ turn }) => turn.clear()),
  };
}
