import QuickLRU from 'quick-lru';
import { LIMITS } from '../limits';
import type { Mesh } from '../mesh/mesh';
import { createCalls, type Dial } from './calls';
import { introduce } from './introductions';
import { meetOlderPeers } from './older-peers';
import { createResponder } from './responder';
import { createSeeker } from './seeker';
import type { Signalling } from './signalling';
import type { Description, Packet } from './signals';

export interface HandshakeOptions {
  signalling: Omit<Signalling, 'close'>;
  dial: Dial;
  mesh: Mesh;
  changed(): void;
}

export interface Handshakes {
  hear(packet: Packet): void;
  /** Looks for peers now, and forgets the back-offs. */
  seek(): void;
  /** Signals can now get through where they couldn't before. */
  reachable(): void;
  connecting(): number;
  /** Closes every connection, which tells the peers at once. */
  hangUp(): void;
  close(): void;
}

/**
 * Makes connections, and replaces those that fail. A device's first handshake goes through the relays, to the hub if
 * possible. The others go through peers that it is already connected to.
 */
export function createHandshakes({ signalling, dial, mesh, changed }: HandshakeOptions): Handshakes {
  const { self } = signalling;
  const serials = new QuickLRU<string, number>({ maxSize: 8 * LIMITS.peers });
  const calls = createCalls({
    dial,
    mesh,
    changed,
    ended({ peer, route, isOpen }) {
      if (route === 'relays') signalling.withdraw(peer);
      if (isOpen) responder.forget(peer);
      introductions.soon();
    },
  });
  const seeker = createSeeker({ signalling, calls, mesh });
  const responder = createResponder({ signalling, calls, mesh, seeker });
  const introductions = introduce({ self, calls, mesh });
  const older = meetOlderPeers({ signalling, calls, mesh, sayHello: seeker.sayHello });

  function onAnswer(peer: string, answer: Description) {
    if (answer.to !== self()) return responder.overhear(answer);
    const call = calls.get(peer);
    if (call?.route === 'relays' && call.isOffering && call.attempt === answer.attempt) {
      return calls.takeAnswer(call, peer, answer.sdp);
    }
    // If two devices have each answered the other's hello, the lower id's offer stands.
    const hasCrossed = call?.route === 'relays' && !call.isOffering && !call.isOpen;
    if ((hasCrossed && peer < self()) || seeker.takeAnswer(peer, answer)) return;
    if (hasCrossed) calls.end(peer);
    responder.onLateAnswer(peer);
  }

  function seek() {
    older.clearBackOffs();
    introductions.retry();
    seeker.seek();
  }

  return {
    hear({ from, serial, signals }) {
      // A hello that a slow relay brings late would tear down the connection that has been made since.
      const isLatest = serial > (serials.get(from) ?? -1);
      if (isLatest) serials.set(from, serial);
      for (const signal of signals) {
        if (signal.type === 'hello') {
          // An app of format 1 leaves out `hub`.
          const handler = signal.hub === undefined ? older : responder;
          if (isLatest) handler.onHello(from, signal);
        } else if (signal.type === 'answer') onAnswer(from, signal);
        else if (signal.to === self()) older.onOffer(from, signal);
      }
    },
    seek,
    reachable() {
      if (mesh.isHub() || !mesh.reachesHub()) seek();
    },
    connecting: () => calls.all().filter(({ isOpen }) => !isOpen).length,
    hangUp: calls.endAll,
    close() {
      seeker.stop();
      older.clearBackOffs();
      introductions.close();
      responder.close();
      calls.endAll();
    },
  };
}
