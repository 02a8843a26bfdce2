import { LIMITS } from '../limits';
import type { Channel } from '../link/link';
import type { Mesh } from '../link/mesh';
import { Recent } from '../recent';
import { backOff, timer, type Timer } from '../timing';
import { createAnnouncer } from './announcer';
import type { Packet, Signal } from './signals';

const ATTEMPT_TIMEOUT = 20_000;
const REPEAT_OFFER = 4000;

export interface ConnectionListener {
  /** Our offer or answer, complete with its candidates. */
  described(sdp: string): void;
  opened(channel: Channel): void;
  closed(): void;
}

export interface Connection {
  /** Takes the other side's offer or answer. */
  accept(sdp: string): void;
  close(): void;
}

/** Starts a connection. It never calls the listener before it has returned. */
export type Dial = (peer: string, offering: boolean, listener: ConnectionListener) => Connection;

/** One attempt to connect to a peer, and then the link that came of it. */
interface Call {
  attempt: number;
  connection: Connection;
  ours?: Signal;
  isAnswered: boolean;
  isOpen: boolean;
  deadline: Timer;
  repeat: Timer;
}

/** What is remembered of a peer between calls. */
interface Contact {
  serial: number;
  attempt: number;
  failures: number;
  pause: Timer;
}

export interface HandshakeOptions {
  self(): string;
  dial: Dial;
  mesh: Pick<Mesh, 'attach' | 'detach' | 'live' | 'onLiveness'>;
  send(signal: Signal): void;
  changed(): void;
}

export interface Handshakes {
  hear(packet: Packet): void;
  /** Looks for peers now, and has both sides forget their back-offs. */
  seek(): void;
  connecting(): number;
  /** Closes every link, which tells the peers at once. */
  hangUp(): void;
  close(): void;
}

/** Makes and mends the links. Of any two peers only the lower id offers, so offers never cross. */
export function createHandshakes({ self, dial, mesh, send, changed }: HandshakeOptions): Handshakes {
  const calls = new Map<string, Call>();
  const contacts = new Recent<Contact>(8 * LIMITS.peers);
  let attempts = 0;

  const connecting = () => [...calls].filter(([, call]) => !call.isOpen).map(([peer]) => peer);
  const announcer = createAnnouncer((eager) => {
    const known = [...mesh.live(), ...connecting()];
    if (known.length < LIMITS.peers) send({ type: 'hello', known, eager });
  });

  function end(peer: string) {
    const call = calls.get(peer);
    if (!call) return;
    calls.delete(peer);
    call.deadline.clear();
    call.repeat.clear();
    mesh.detach(peer);
    call.connection.close();
    changed();
  }

  /** A quiet link gives way to a peer that is calling, which may well be the same device after a reload. */
  function makeRoom(): boolean {
    const live = mesh.live();
    const quiet = [...calls].find(([peer, call]) => call.isOpen && !live.includes(peer));
    if (calls.size >= LIMITS.peers && quiet) end(quiet[0]);
    return calls.size < LIMITS.peers;
  }

  function start(peer: string, contact: Contact, attempt: number): Call | undefined {
    end(peer);
    if (!makeRoom()) return;
    const offering = self() < peer;
    const isCurrent = () => calls.get(peer) === call;

    function sendOurs() {
      if (call.ours) send(call.ours);
      if (offering) call.repeat.set(REPEAT_OFFER, sendOurs);
    }

    function fail() {
      if (!isCurrent()) return;
      end(peer);
      if (call.isOpen) announcer.afresh();
      // Some pairs can never connect, and must not keep the relays busy trying.
      else if (offering) contact.pause.set(backOff(contact.failures++, 1000, 120_000), announcer.once);
    }

    const connection = dial(peer, offering, {
      described(sdp) {
        if (!isCurrent()) return;
        call.ours = { type: offering ? 'offer' : 'answer', to: peer, attempt, sdp };
        sendOurs();
      },
      opened(channel) {
        if (!isCurrent()) return;
        call.isOpen = true;
        call.deadline.clear();
        contact.failures = 0;
        mesh.attach(peer, channel);
        changed();
      },
      closed: fail,
    });
    const call: Call = { attempt, connection, isAnswered: false, isOpen: false, deadline: timer(), repeat: timer() };
    call.deadline.set(ATTEMPT_TIMEOUT, fail);
    calls.set(peer, call);
    changed();
    return call;
  }

  function onHello(peer: string, contact: Contact, { known, eager }: Extract<Signal, { type: 'hello' }>) {
    if (eager) contact.pause.clear();
    const call = calls.get(peer);
    if (call && !call.isOpen) return;
    // A link counts only while both ends hear each other, so one that works one way is replaced too.
    if (known.includes(self()) && mesh.live().includes(peer)) return;
    end(peer);
    if (self() > peer) announcer.once();
    else if (!contact.pause.isSet()) start(peer, contact, ++attempts);
  }

  function onDescription(peer: string, contact: Contact, { type, attempt, sdp }: Exclude<Signal, { type: 'hello' }>) {
    const call = calls.get(peer);
    if (type === 'answer' && self() < peer) {
      if (call?.attempt !== attempt || call.isAnswered) return;
      call.isAnswered = true;
      call.repeat.clear();
      call.connection.accept(sdp);
    } else if (type === 'offer' && self() > peer) {
      if (attempt > contact.attempt) {
        contact.attempt = attempt;
        start(peer, contact, attempt)?.connection.accept(sdp);
      } else if (call?.attempt === attempt && call.ours && !call.isOpen) {
        // The offer came again, so our answer was lost.
        send(call.ours);
      }
    }
  }

  mesh.onLiveness(() => {
    if (mesh.live().length + connecting().length < calls.size) announcer.afresh();
  });

  const hangUp = () => [...calls.keys()].forEach(end);
  const stopPausing = () => contacts.forEach(({ pause }) => pause.clear());

  return {
    hear({ from, serial, signals }) {
      const contact = contacts.get(from) ?? { serial: -1, attempt: 0, failures: 0, pause: timer() };
      contacts.set(from, contact);
      // A hello that a slow relay brings late would tear down the link that has been made since.
      const isLatest = serial > contact.serial;
      if (isLatest) contact.serial = serial;
      for (const signal of signals) {
        if (signal.type !== 'hello') {
          if (signal.to === self()) onDescription(from, contact, signal);
        } else if (isLatest) onHello(from, contact, signal);
      }
    },
    seek() {
      stopPausing();
      announcer.afresh({ eager: true });
    },
    connecting: () => connecting().length,
    hangUp,
    close() {
      announcer.stop();
      stopPausing();
      hangUp();
    },
  };
}
