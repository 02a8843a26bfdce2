import type { Relay } from '../../relay/relay';
import { backOff, timer } from '../../util/timing';
import { isRefusing, LONGEST_BACK_OFF, type Feed } from '../read/feed';
import type { Result } from './writer';

/** The least time between two events. */
const SPACING = 150;
/** If a relay takes longer than this over an event, the other relays stop waiting for it. */
const SLOW_AFTER = 2000;
/** How long to post nothing to a relay that has withheld an event. It doubles each time. */
const FIRST_WITHHELD_PAUSE = 10 * 60_000;
const LONGEST_WITHHELD_PAUSE = 24 * 3_600_000;

export interface SendLoopOptions {
  relay: Relay;
  kind: number;
  feed: Feed;
  /** Returns a function that sends the next event, or else the milliseconds to wait until one is due. */
  next(): (() => Promise<Result>) | number;
  changed(): void;
}

/** Sends mail events to one relay, one at a time, and backs off after failures. */
export interface SendLoop {
  /** Whether it has failed often enough in a row to be shown as refusing. */
  isRefused(): boolean;
  /** Whether an event would probably reach the relay promptly. */
  isResponsive(): boolean;
  /** Call when something may have become due. */
  wake(): void;
  /** Call after a reconnection. It ends the pause after a failure, unless the relay is withholding. */
  restart(): void;
  close(): void;
}

export function startSendLoop({ relay, kind, feed, next, changed }: SendLoopOptions): SendLoop {
  const [nextPost, pause, slowTimeout] = [timer(), timer(), timer()];
  let failures = 0;
  let [isPosting, isClosed] = [false, false];

  const isWithheld = () => feed.state() === 'withholding';

  function pauseAfter(result: Result): number {
    if (result !== 'failed') return SPACING;
    if (isWithheld()) return backOff(failures - 1, FIRST_WITHHELD_PAUSE, LONGEST_WITHHELD_PAUSE);
    return backOff(failures - 1, 1000, LONGEST_BACK_OFF);
  }

  async function post() {
    if (isClosed || isPosting || pause.isSet() || !feed.isCurrent()) return;
    const step = next();
    const wait = typeof step === 'number' ? step : relay.retryAfter(kind);
    if (wait === Infinity) return;
    if (wait > 0 || typeof step === 'number') return nextPost.set(wait, () => void post());
    isPosting = true;
    slowTimeout.set(SLOW_AFTER, changed);
    const result = await step();
    isPosting = false;
    slowTimeout.clear();
    if (isClosed) return;
    if (result !== 'held') failures = result === 'posted' ? 0 : failures + 1;
    pause.set(pauseAfter(result), () => void post());
    feed.touch();
  }

  return {
    isRefused: () => isRefusing(relay, kind, failures),
    isResponsive: () =>
      failures === 0 && (!isPosting || slowTimeout.isSet()) && !relay.isRateLimited() && relay.retryAfter(kind) === 0,
    // On a timer, so that entries added in the same task go in one bundle.
    wake: () => isClosed || nextPost.set(0, () => void post()),
    restart: () => isWithheld() || pause.clear(),
    close() {
      isClosed = true;
      for (const each of [nextPost, pause, slowTimeout]) each.clear();
    },
  };
}
