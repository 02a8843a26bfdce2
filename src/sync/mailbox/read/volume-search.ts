import type { Event } from 'nostr-tools/core';
import type { Relay, Subscription } from '../../relay/relay';
import { backOff, timer } from '../../util/timing';
import { isWorthAwaiting, LONGEST_BACK_OFF } from './feed';
import { type Codecs } from '../format/codec';
import { MAILBOX_KIND } from '../../relay/kinds';
import { NUMBER_LIMIT } from '../format/tags';

/**
 * Events in one answer. Their dates are random, so about a third of the volumes remain above the highest in each
 * answer.
 */
const PAGE = 2;
/** Far more than a search through every volume takes. */
const MAX_STEPS = 24;

export interface VolumeSearchOptions {
  relay: Relay;
  codecs: Codecs;
  /** The highest volume that this device is at, or has heard of from any relay. */
  highest(): number;
  found(volume: number): void;
  /** Called if the relay has events tagged with later volumes, but their highest volume can't be determined. */
  ambiguous(): void;
  changed(): void;
}

/** Looks for the highest volume on one relay, and then listens for a higher one. */
export interface VolumeSearch {
  isAwaited(): boolean;
  /** Whether the search has finished on the current connection. */
  isDone(): boolean;
  /** Resolves when the search first finishes or fails. */
  reported: Promise<void>;
  restart(): void;
  close(): void;
}

export function searchVolumes({
  relay,
  codecs,
  highest,
  found,
  ambiguous,
  changed,
}: VolumeSearchOptions): VolumeSearch {
  const nextTry = timer();
  let subscription: Subscription | null = null;
  let [generation, failures] = [0, 0];
  let isDone = false;
  let report = () => {};
  const reported = new Promise<void>((resolve) => (report = resolve));

  function stop() {
    generation++;
    isDone = false;
    subscription?.close();
    nextTry.clear();
  }

  function conclude() {
    changed();
    report();
  }

  function failed(started: number) {
    if (started !== generation) return;
    stop();
    const delay = Math.max(backOff(failures++, 1000, LONGEST_BACK_OFF), relay.retryAfter(MAILBOX_KIND, 'read'));
    nextTry.set(delay, () => void search());
    conclude();
  }

  async function search(step = 0): Promise<void> {
    stop();
    const [started, above] = [generation, highest()];
    if (relay.state() !== 'up') return;
    let [hasEvents, hasHigher] = [false, false];
    function take(event: Event) {
      const volume = codecs.volumeOf(event) ?? 0;
      hasEvents = true;
      if (volume <= above) return;
      hasHigher = true;
      found(volume);
      if (!isDone) return;
      changed();
      void search();
    }
    if (above < NUMBER_LIMIT - 1) {
      const filter = { ...codecs.above(above).filter(0), limit: PAGE };
      subscription = relay.subscribe(filter, { event: take, ended: () => failed(started) });
      await subscription.stored.catch(() => failed(started));
    }
    if (started !== generation) return;
    if (hasHigher && step < MAX_STEPS) return search(step + 1);
    if (hasEvents) ambiguous();
    isDone = true;
    failures = 0;
    conclude();
  }

  void search();
  return {
    isAwaited: () => !isDone && isWorthAwaiting(relay, MAILBOX_KIND, failures),
    isDone: () => isDone,
    reported,
    restart: () => void search(),
    close: stop,
  };
}
