import { LIMITS } from '../limits';
import type { DataChannel } from '../mesh/message-stream';
import type { Mesh } from '../mesh/mesh';
import { timer, type Timer } from '../util/timing';
import { EVERYONE } from './signals';

export const ATTEMPT_TIMEOUT = 20_000;
/**
 * A hello may be delayed this long, so one that doesn't list this device is no reason to replace a newer connection.
 */
const GRACE_PERIOD = 8000;

export interface ConnectionListener {
  /** Our offer or answer, complete with its candidates. */
  described(sdp: string): void;
  opened(channel: DataChannel): void;
  closed(): void;
}

export interface Connection {
  /** Takes the other side's offer or answer. */
  accept(sdp: string): void;
  close(): void;
}

/** Starts a connection. It never calls the listener before it has returned. */
export type Dial = (peer: string, offering: boolean, listener: ConnectionListener) => Connection;

export interface CallOptions {
  /** `EVERYONE` for the offer in a hello, until it is answered. */
  peer: string;
  isOffering: boolean;
  /** Tells this offer from its sender's other ones. */
  attempt: number;
  /** What the handshake travels through. */
  route: 'relays' | 'mesh';
  described(call: Call, sdp: string): void;
  /** Asked whenever the attempt times out. If it gives true, the attempt gets as long again. */
  shouldKeepWaiting?(call: Call): boolean;
  /** The attempt has failed, or the connection that came of it was lost. Not called for `end`. */
  failed?(call: Call): void;
}

/** One attempt to connect to a peer, and then the connection that came of it. */
export interface Call extends CallOptions {
  connection: Connection;
  /** Our offer or answer. */
  sdp?: string;
  isAnswered: boolean;
  isOpen: boolean;
  /** Runs for `GRACE_PERIOD` after the connection opens. */
  grace: Timer;
  /** For whoever started the call to use. It is cleared when the call is answered, opens or ends. */
  timer: Timer;
  deadline: Timer;
}

/** At most one call to each peer. Those that open are given to the mesh. */
export interface Calls {
  get(peer: string): Call | undefined;
  /** All calls but the unanswered offer to `EVERYONE`. */
  all(): Call[];
  nextAttempt(): number;
  /** Replaces any call to that peer. Gives nothing if there is no room for it. */
  start(options: CallOptions): Call | undefined;
  /** Takes the answer to our offer. If that was to `EVERYONE`, it replaces any call to the peer who answered. */
  takeAnswer(call: Call, peer: string, sdp: string): void;
  end(peer: string): void;
  endAll(): void;
}

export interface CallsOptions {
  dial: Dial;
  mesh: Pick<Mesh, 'attach' | 'detach' | 'live'>;
  ended(call: Call): void;
  changed(): void;
}

export function createCalls({ dial, mesh, ended, changed }: CallsOptions): Calls {
  const calls = new Map<string, Call>();
  let attempts = 0;

  const all = () => [...calls.values()].filter(({ peer }) => peer !== EVERYONE);
  const isCurrent = (call: Call) => calls.get(call.peer) === call;

  function end(peer: string) {
    const call = calls.get(peer);
    if (!call) return;
    calls.delete(peer);
    for (const each of [call.grace, call.timer, call.deadline]) each.clear();
    mesh.detach(peer);
    call.connection.close();
    ended(call);
    if (peer !== EVERYONE) changed();
  }

  function fail(call: Call) {
    if (!isCurrent(call)) return;
    end(call.peer);
    call.failed?.(call);
  }

  function wait(call: Call) {
    call.deadline.set(ATTEMPT_TIMEOUT, () => (call.shouldKeepWaiting?.(call) ? wait(call) : fail(call)));
  }

  /**
   * At the limit of peers, a silent connection is closed for the new one, which may be the same device after a reload.
   */
  function makeRoomFor(peer: string): boolean {
    end(peer);
    if (peer === EVERYONE) return true;
    const live = mesh.live();
    const quiet = all().find((call) => call.isOpen && !live.includes(call.peer));
    if (all().length >= LIMITS.peers && quiet) end(quiet.peer);
    return all().length < LIMITS.peers;
  }

  function start(options: CallOptions): Call | undefined {
    if (!makeRoomFor(options.peer)) return;
    const connection = dial(options.peer, options.isOffering, {
      described(sdp) {
        if (!isCurrent(call)) return;
        call.sdp = sdp;
        call.described(call, sdp);
      },
      opened(channel) {
        if (!isCurrent(call)) return;
        call.isOpen = true;
        call.deadline.clear();
        call.timer.clear();
        call.grace.set(GRACE_PERIOD, () => {});
        mesh.attach(call.peer, channel);
        changed();
      },
      closed: () => fail(call),
    });
    const timers = { grace: timer(), timer: timer(), deadline: timer() };
    const call: Call = { ...options, ...timers, connection, isAnswered: false, isOpen: false };
    calls.set(call.peer, call);
    wait(call);
    if (call.peer !== EVERYONE) changed();
    return call;
  }

  return {
    get: (peer) => calls.get(peer),
    all,
    nextAttempt: () => ++attempts,
    start,
    takeAnswer(call, peer, sdp) {
      if (!call.isOffering || call.isAnswered) return;
      if (call.peer === EVERYONE) {
        if (!makeRoomFor(peer)) return;
        calls.delete(EVERYONE);
        call.peer = peer;
        calls.set(peer, call);
        wait(call);
        changed();
      }
      call.isAnswered = true;
      call.timer.clear();
      call.connection.accept(sdp);
    },
    end,
    endAll: () => [...calls.keys()].forEach(end),
  };
}
