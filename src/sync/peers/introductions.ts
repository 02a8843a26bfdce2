import QuickLRU from 'quick-lru';
import { toJson } from '../../crypto/bytes';
import { LIMITS } from '../limits';
import type { Mesh } from '../mesh/mesh';
import { backOff, timer, type Timer } from '../util/timing';
import type { Call, Calls } from './calls';
import { readDescription } from './signals';

/**
 * Lets a newcomer catch up over its first connection before more handshakes begin, and lets news of a departure arrive.
 */
const DELAY = 1000;
/** After this long, the neighbours will also have noticed if a silent peer has gone. */
const SILENCE_CHECK = 4000;
const MAX_BACK_OFF = 600_000;

export interface IntroductionsOptions {
  self(): string;
  calls: Calls;
  mesh: Pick<Mesh, 'live' | 'introduced' | 'introducers' | 'forward' | 'onForwarded' | 'onTopology'>;
}

export interface Introductions {
  /** Schedules a look for connections to make or to close. */
  soon(): void;
  /** The same, including peers that were being backed off from. */
  retry(): void;
  close(): void;
}

/**
 * Connects this device to its neighbours' peers, with handshakes that a neighbour passes on. Of any two only the lower
 * id offers, so offers never cross. Nothing proves who sent such a handshake, so it never replaces a connection, nor a
 * handshake that came through a relay.
 */
export function introduce({ self, calls, mesh }: IntroductionsOptions): Introductions {
  const backOffs = new QuickLRU<string, { failures: number; pause: Timer }>({ maxSize: 8 * LIMITS.peers });
  const next = timer();
  let isClosed = false;

  const sendVia = (via: string) => (call: Call, sdp: string) => {
    const type = call.isOffering ? 'offer' : 'answer';
    mesh.forward(call.peer, via, toJson({ type, to: call.peer, attempt: call.attempt, sdp }));
  };

  /** Some pairs can never connect, and must not keep their neighbours busy trying. */
  function failed({ peer, isOpen }: Call) {
    const failures = isOpen ? 0 : (backOffs.get(peer)?.failures ?? 0);
    const pause = timer();
    pause.set(backOff(2 * failures, 1000, MAX_BACK_OFF), soon);
    backOffs.set(peer, { failures: failures + 1, pause });
  }

  function offerTo(peer: string) {
    const introducers = mesh.introducers(peer);
    const via = introducers[Math.floor(Math.random() * introducers.length)];
    if (!via || calls.get(peer) || backOffs.get(peer)?.pause.isSet()) return;
    const attempt = calls.nextAttempt();
    calls.start({ peer, attempt, isOffering: true, route: 'mesh', described: sendVia(via), failed });
  }

  /** If others still hear a silent peer, it is the connection that has failed. */
  function watchSilence(call: Call) {
    call.timer.set(SILENCE_CHECK, () => {
      if (mesh.live().includes(call.peer)) return;
      if (mesh.introducers(call.peer).length > 0) calls.end(call.peer);
      else watchSilence(call);
    });
  }

  function reconcile() {
    const live = mesh.live();
    const introduced = mesh.introduced();
    for (const call of calls.all()) {
      const isUnanswered = call.route === 'mesh' && call.isOffering && !call.isAnswered;
      if (isUnanswered && !introduced.includes(call.peer)) calls.end(call.peer);
      else if (call.isOpen && !live.includes(call.peer) && !call.timer.isSet()) watchSilence(call);
    }
    for (const peer of introduced) if (self() < peer) offerTo(peer);
  }

  function soon() {
    if (!isClosed && !next.isSet()) next.set(DELAY, reconcile);
  }

  mesh.onTopology(soon);
  mesh.onForwarded((peer, via, body) => {
    const signal = readDescription(body);
    const call = calls.get(peer);
    if (isClosed || signal?.to !== self() || call?.isOpen || call?.route === 'relays') return;
    const { type, attempt, sdp } = signal;
    if (type === 'answer' && call?.attempt === attempt) calls.takeAnswer(call, peer, sdp);
    if (type === 'offer' && peer < self()) {
      const answering = calls.start({ peer, attempt, isOffering: false, route: 'mesh', described: sendVia(via) });
      answering?.connection.accept(sdp);
    }
  });

  const clearBackOffs = () => backOffs.forEach(({ pause }) => pause.clear());
  return {
    retry() {
      clearBackOffs();
      soon();
    },
    soon,
    close() {
      isClosed = true;
      clearBackOffs();
      next.clear();
    },
  };
}
