import { AbstractRelay } from 'nostr-tools/abstract-relay';
import type { Event } from 'nostr-tools/core';
import type { Filter } from 'nostr-tools/filter';
import { backOff, timer } from '../timing';
import type { RelayState } from '../types';

const CONNECT_TIMEOUT = 10_000;
const ANSWER_TIMEOUT = 10_000;
/** A relay that drops us sooner than this is backed away from like one that never answers. */
const STEADY_AFTER = 10_000;
const RATE_LIMIT_PAUSE = 10_000;
/** The longest delay that a timer takes. */
const NEVER = 2 ** 31 - 1;

export interface RelayListener {
  /** Asked for afresh on each connection. */
  filters(): Filter[];
  /** Its signature has not been checked: what we put in an event proves itself by decrypting. */
  event(event: Event): void;
  changed(state: RelayState): void;
}

/** `reason` is the relay's own, such as "rate-limited: slow down". */
export type Outcome = { ok: true } | { ok: false; reason: string };

export interface Subscription {
  /** Resolves when the relay says that it has sent all it had stored. Rejects if it refuses, or falls silent first. */
  stored: Promise<void>;
  close(): void;
}

export interface Relay {
  url: string;
  /** A relay stays `down` through the retries that it makes by itself. */
  state(): RelayState;
  publish(event: Event): Promise<Outcome>;
  /** Lasts no longer than the present connection. `ended` is called unless we are the ones to close it. */
  subscribe(filter: Filter, on: { event(event: Event): void; ended?(): void }): Subscription;
  /** Drops the connection or the wait, and connects now. */
  restart(): void;
  close(): void;
}

/** Stays connected and subscribed to one Nostr relay. It knows nothing of what the events mean. */
export function keepRelay(url: string, listener: RelayListener): Relay {
  const [next, pause] = [timer(), timer()];
  let socket: AbstractRelay | null = null;
  let state: RelayState = 'connecting';
  let failures = 0;
  let signsOfLife = 0;

  function report(now: RelayState) {
    if (state === now) return;
    state = now;
    listener.changed(now);
  }

  function hangUp() {
    const old = socket;
    socket = null;
    next.clear();
    pause.clear();
    old?.close();
  }

  function lost(which: AbstractRelay) {
    if (which !== socket) return;
    hangUp();
    next.set(backOff(failures++, 1000, 30_000), connect);
    report('down');
  }

  function listen(own: AbstractRelay) {
    if (own !== socket) return;
    own.subscribe(listener.filters(), {
      onevent(event) {
        signsOfLife++;
        listener.event(event);
      },
      // Only now will we hear the answers to what we publish.
      oneose() {
        if (own !== socket) return;
        next.set(STEADY_AFTER, () => (failures = 0));
        report('up');
      },
      onclose: () => lost(own),
    });
  }

  function connect() {
    hangUp();
    const own = (socket = new AbstractRelay(url, { verifyEvent: () => true }));
    own.publishTimeout = ANSWER_TIMEOUT;
    own.onnotice = () => {};
    own
      .connect({ timeout: CONNECT_TIMEOUT })
      .then(() => listen(own))
      .catch(() => lost(own));
  }

  const subscribe: Relay['subscribe'] = (filter, on) => {
    const [own, silence] = [socket, timer()];
    if (!own || state !== 'up') return { stored: Promise.reject(new Error('error: not connected')), close() {} };
    let close = () => {};
    const stored = new Promise<void>((resolve, reject) => {
      let isOpen = true;
      const wait = (signsBefore = signsOfLife) =>
        silence.set(ANSWER_TIMEOUT, () => (signsOfLife === signsBefore ? lost(own) : subscription.close('no answer')));
      const subscription = own.subscribe([filter], {
        // The library would otherwise take a slow relay's silence for the end of what it holds.
        eoseTimeout: NEVER,
        onevent(event) {
          signsOfLife++;
          if (silence.isSet()) wait();
          on.event(event);
        },
        oneose() {
          silence.clear();
          resolve();
        },
        onclose(reason) {
          reject(new Error(reason));
          // Only this clears the library's timer.
          subscription.receivedEose();
          if (!isOpen) return;
          isOpen = false;
          on.ended?.();
        },
      });
      close = () => {
        if (!isOpen) return;
        isOpen = false;
        subscription.close();
      };
      wait();
    });
    return { stored, close };
  };

  connect();
  return {
    url,
    subscribe,
    state: () => state,
    async publish(event) {
      const [own, signsBefore] = [socket, signsOfLife];
      if (!own || state !== 'up') return { ok: false, reason: 'error: not connected' };
      if (pause.isSet()) return { ok: false, reason: 'rate-limited: pausing' };
      try {
        await own.publish(event);
        signsOfLife++;
        return { ok: true };
      } catch (error) {
        const reason = error instanceof Error ? error.message : '';
        if (reason.startsWith('rate-limited')) pause.set(RATE_LIMIT_PAUSE, () => {});
        // After a sleep or a change of network, a socket can look open for minutes and carry nothing.
        if (reason === 'publish timed out' && signsOfLife === signsBefore) lost(own);
        return { ok: false, reason };
      }
    },
    restart() {
      failures = 0;
      connect();
      report('connecting');
    },
    close: hangUp,
  };
}
