import type { Relay } from '../relay/relay';
import { backOff, timer } from '../timing';
import { isRefusing, LONGEST_BACK_OFF, type Box } from './box';
import type { Result } from './writer';

/** The least time between two letters. */
const SPACING = 150;
/** A relay that takes longer over a letter is not waited for by the others. */
const SLOW_AFTER = 2000;
/** How long a relay that has withheld a letter gets no other. It doubles each time. */
const FIRST_DISTRUST = 10 * 60_000;
const LONGEST_DISTRUST = 24 * 3_600_000;

export interface PosterOptions {
  relay: Relay;
  kind: number;
  box: Box;
  /** What sends the next letter, or else how many milliseconds to wait for one. */
  next(): (() => Promise<Result>) | number;
  changed(): void;
}

/** Sends letters to one relay, one at a time, at a pace that it accepts. */
export interface Poster {
  /** Whether it has failed often enough in a row to be shown as refusing. */
  isRefused(): boolean;
  /** Whether a letter would probably be on the relay in a moment. */
  isPrompt(): boolean;
  /** Something may be due. */
  wake(): void;
  /** The connection is new, so a failure of the old one says nothing. */
  restart(): void;
  close(): void;
}

export function openPoster({ relay, kind, box, next, changed }: PosterOptions): Poster {
  const [nextPost, rest, patience] = [timer(), timer(), timer()];
  let failures = 0;
  let [isPosting, isClosed] = [false, false];

  const isWithheld = () => box.state() === 'withholding';

  function restAfter(result: Result): number {
    if (result !== 'failed') return SPACING;
    if (isWithheld()) return backOff(failures - 1, FIRST_DISTRUST, LONGEST_DISTRUST);
    return backOff(failures - 1, 1000, LONGEST_BACK_OFF);
  }

  async function post() {
    if (isClosed || isPosting || rest.isSet() || !box.isCurrent()) return;
    const step = next();
    const wait = typeof step === 'number' ? step : relay.heldFor(kind);
    if (wait === Infinity) return;
    if (wait > 0 || typeof step === 'number') return nextPost.set(wait, () => void post());
    isPosting = true;
    patience.set(SLOW_AFTER, changed);
    const result = await step();
    isPosting = false;
    patience.clear();
    if (isClosed) return;
    if (result !== 'held') failures = result === 'posted' ? 0 : failures + 1;
    rest.set(restAfter(result), () => void post());
    box.touch();
  }

  return {
    isRefused: () => isRefusing(relay, kind, failures),
    isPrompt: () =>
      failures === 0 && (!isPosting || patience.isSet()) && !relay.isScarce() && relay.heldFor(kind) === 0,
    // In a moment, so that what is made together travels together.
    wake: () => isClosed || nextPost.set(0, () => void post()),
    restart: () => isWithheld() || rest.clear(),
    close() {
      isClosed = true;
      for (const each of [nextPost, rest, patience]) each.clear();
    },
  };
}
