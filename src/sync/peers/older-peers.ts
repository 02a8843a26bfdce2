import QuickLRU from 'quick-lru';
import { LIMITS } from '../limits';
import type { Mesh } from '../mesh/mesh';
import { backOff, timer, type Timer } from '../util/timing';
import type { Call, Calls } from './calls';
import type { Signalling } from './signalling';
import type { Description, Hello } from './signals';

const REPEAT_OFFER = 4000;

export interface OlderPeersOptions {
  signalling: Pick<Signalling, 'self' | 'send'>;
  calls: Calls;
  mesh: Pick<Mesh, 'live'>;
  sayHello(): void;
}

export interface OlderPeers {
  onHello(peer: string, hello: Hello): void;
  onOffer(peer: string, offer: Description): void;
  clearBackOffs(): void;
}

/** Connects to apps of format 1, which shake hands with every device through the relays. The lower id offers. */
export function meetOlderPeers({ signalling: { self, send }, calls, mesh, sayHello }: OlderPeersOptions): OlderPeers {
  const contacts = new QuickLRU<string, { attempt: number; failures: number; pause: Timer }>({
    maxSize: 8 * LIMITS.peers,
  });

  function contactOf(peer: string) {
    const contact = contacts.get(peer) ?? { attempt: 0, failures: 0, pause: timer() };
    contacts.set(peer, contact);
    return contact;
  }

  function described(call: Call, sdp: string) {
    send({ type: call.isOffering ? 'offer' : 'answer', to: call.peer, attempt: call.attempt, sdp });
    if (call.isOffering) call.timer.set(REPEAT_OFFER, () => described(call, sdp));
  }

  function failed({ peer, isOpen, isOffering }: Call) {
    const contact = contactOf(peer);
    if (isOpen) contact.failures = 0;
    // Some pairs can never connect, and must not keep the relays busy trying.
    else if (isOffering) contact.pause.set(backOff(contact.failures++, 1000, 120_000), sayHello);
  }

  const start = (peer: string, attempt: number) =>
    calls.start({ peer, attempt, isOffering: self() < peer, route: 'relays', described, failed });

  return {
    onHello(peer, { known, eager }) {
      const call = calls.get(peer);
      const { pause } = contactOf(peer);
      if (eager) pause.clear();
      if (call && !call.isOpen) return;
      // A connection counts only while both ends hear each other, so one that works one way is replaced too.
      if (known.includes(self()) && mesh.live().includes(peer)) return;
      calls.end(peer);
      if (self() > peer) sayHello();
      else if (!pause.isSet()) start(peer, calls.nextAttempt());
    },
    onOffer(peer, { attempt, sdp }) {
      const call = calls.get(peer);
      const contact = contactOf(peer);
      if (self() < peer) return;
      if (attempt > contact.attempt) {
        contact.attempt = attempt;
        start(peer, attempt)?.connection.accept(sdp);
      } else if (call?.attempt === attempt && call.sdp && !call.isOpen) {
        // The offer came again, so our answer was lost.
        described(call, call.sdp);
      }
    },
    clearBackOffs: () => contacts.forEach(({ pause }) => pause.clear()),
  };
}
