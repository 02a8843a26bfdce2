import { AbstractRelay } from 'nostr-tools/abstract-relay';
import type { Event } from 'nostr-tools/core';
import type { Filter } from 'nostr-tools/filter';
import { timer } from '../util/timing';
import { readRefusal, textOf } from './refusal';

const CONNECT_TIMEOUT = 10_000;
const ANSWER_TIMEOUT = 10_000;
/** After a NOTICE that sounds like a refusal, how long to wait for an OK that shows it was none. */
const NOTICE_GRACE = 1500;
const FIRST_RESEND = 300;
const MAX_FIRST_RESEND = 2000;
/** The longest delay that a timer takes. */
const NEVER = 2 ** 31 - 1;

/**
 * The outcome of a message. It is `unanswered` if the relay ignored it but sent other things meanwhile, and `lost` if
 * the socket closed.
 */
export type Answer = { is: 'served' } | { is: 'refused' | 'unanswered' | 'lost'; reason: string };
export type Failure = Exclude<Answer, { is: 'served' }>;

export interface RequestListener {
  /** The signature is unchecked: decrypting the content is what authenticates it. */
  event(event: Event, isLive: boolean): void;
  /** The relay has sent EOSE, the end of its stored events. */
  stored(): void;
  /** The subscription has failed, before or after `stored`. Not called if the caller closed it. */
  ended(failure: Failure): void;
}

/** One connection to a relay. Every message gets an `Answer`, even if the relay sends only a NOTICE or stays silent. */
export interface Socket {
  /** Rejects if the socket doesn't open. */
  opened: Promise<void>;
  publish(event: Event): Promise<Answer>;
  /** Subscribes, and returns a function that unsubscribes. */
  request(filters: Filter[], on: RequestListener): () => void;
  /**
   * Like `request`, but repeats the REQ until it is answered. Use it for a socket's first request, because nostream
   * drops messages that come too soon after connecting.
   */
  requestWithRetry(filters: Filter[], on: RequestListener): () => void;
  close(): void;
}

/** Calls `lost` if the socket fails to open, is cut or falls silent, after ending its pending requests. */
export function openSocket(url: string, lost: () => void): Socket {
  const startedAt = Date.now();
  const relay = new AbstractRelay(url, { verifyEvent: () => true });
  /** One listener for each message that awaits an answer. A NOTICE that comes while there is none is ignored. */
  const waiting = new Set<(notice: string) => void>();
  let isOpen = true;
  let signsOfLife = 0;
  let firstResend = FIRST_RESEND;

  function close() {
    if (!isOpen) return;
    isOpen = false;
    relay.close();
  }

  function drop() {
    if (!isOpen) return;
    close();
    lost();
  }

  /**
   * Calls `failed` unless stopped in time. A NOTICE doesn't say which message it is about, so it is taken as the
   * refusal of any message that stays unanswered.
   */
  function expectAnswer(grace: number, failed: (failure: Failure) => void) {
    const [silence, afterNotice] = [timer(), timer()];
    let notice: string | null = null;
    let signsBefore = signsOfLife;

    function hear(text: string) {
      if (afterNotice.isSet()) return;
      notice = text;
      if (readRefusal(text).cause !== 'other') afterNotice.set(grace, giveUp);
    }

    function giveUp() {
      stop();
      if (notice !== null) return failed({ is: 'refused', reason: notice });
      if (signsOfLife !== signsBefore) return failed({ is: 'unanswered', reason: 'error: no answer' });
      // After a sleep or a change of network, a socket can look open for minutes and carry nothing.
      drop();
    }

    function stop() {
      waiting.delete(hear);
      silence.clear();
      afterNotice.clear();
    }

    function renew() {
      stop();
      [notice, signsBefore] = [null, signsOfLife];
      waiting.add(hear);
      silence.set(ANSWER_TIMEOUT, giveUp);
    }

    renew();
    return { stop, renew };
  }

  const failureOf = (reason: unknown): Failure =>
    isOpen ? { is: 'refused', reason: textOf(reason) } : { is: 'lost', reason: 'error: connection lost' };

  /** Sends a REQ, and again under a new id after each of `resendAfter`, 2 × that, and so on. The first answer counts. */
  function request(filters: Filter[], on: RequestListener, resendAfter = Infinity) {
    const copies = new Set<ReturnType<AbstractRelay['subscribe']>>();
    const resend = timer();
    const answer = expectAnswer(ANSWER_TIMEOUT, end);
    let isLive = false;

    function closeAllBut(kept?: unknown) {
      resend.clear();
      answer.stop();
      for (const copy of copies) {
        if (copy === kept) continue;
        copies.delete(copy);
        // Only this clears the library's timer.
        copy.receivedEose();
        if (relay.openSubs.has(copy.id)) copy.close();
      }
    }

    function end(failure: Failure) {
      closeAllBut();
      on.ended(failure);
    }

    function send(delay: number) {
      const copy = relay.subscribe(filters, {
        // The library would otherwise make up an EOSE when none comes.
        eoseTimeout: NEVER,
        onevent(event) {
          signsOfLife++;
          if (!isLive) answer.renew();
          on.event(event, isLive);
        },
        oneose() {
          if (!copies.has(copy)) return;
          signsOfLife++;
          isLive = true;
          closeAllBut(copy);
          on.stored();
        },
        onclose(reason) {
          if (!copies.has(copy)) return;
          signsOfLife++;
          end(failureOf(reason));
        },
      });
      copies.add(copy);
      if (delay < ANSWER_TIMEOUT / 2) resend.set(delay, () => send(2 * delay));
    }

    send(resendAfter);
    return () => closeAllBut();
  }

  // `expectAnswer` does the timing. The library's own timer must be longer, but not by much: it outlives a closed
  // socket.
  relay.publishTimeout = ANSWER_TIMEOUT + NOTICE_GRACE;
  relay.onnotice = (notice) => waiting.forEach((hear) => hear(textOf(notice)));
  // The library calls this before it fails the pending requests, so they see that the socket was lost.
  relay.onclose = drop;
  const opened = relay.connect({ timeout: CONNECT_TIMEOUT }).then(() => {
    // Opening takes several round trips, so an answer that takes longer than the opening did is overdue.
    firstResend = Math.min(Math.max(FIRST_RESEND, Date.now() - startedAt), MAX_FIRST_RESEND);
  });
  opened.catch(drop);

  return {
    opened,
    request: (filters, on) => request(filters, on),
    requestWithRetry: (filters, on) => request(filters, on, firstResend),
    publish: (event) =>
      new Promise((resolve) => {
        const answer = expectAnswer(NOTICE_GRACE, resolve);
        const settle = (result: Answer) => {
          signsOfLife++;
          answer.stop();
          resolve(result);
        };
        relay.publish(event).then(
          () => settle({ is: 'served' }),
          ({ message }: Error) => message === 'publish timed out' || settle(failureOf(message)),
        );
      }),
    close,
  };
}
