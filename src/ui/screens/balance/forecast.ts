import type { Trial } from '../../../bots/sim/simulation';
import type { Tally } from '../../../bots/sim/tally';

export interface Job {
  trial: Trial;
  games: number;
}

/** A debounce, since the host often changes the setup with several taps in a row. */
const PAUSE_MS = 300;

const finished = new Map<string, Tally>();

/**
 * Plays a job off the main thread, and reports the growing tally, or null if it can't. Returns a function that cancels
 * it.
 */
export function forecast(job: Job, report: (tally: Tally | null) => void): () => void {
  const key = JSON.stringify(job);
  const known = finished.get(key);
  if (known) {
    report(known);
    return () => undefined;
  }

  let worker: Worker | undefined;
  const timer = setTimeout(() => {
    worker = new Worker(new URL('./balance-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data: tally }: MessageEvent<Tally>) => {
      report(tally);
      if (tally.games < job.games) return;
      finished.set(key, tally);
      worker?.terminate();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      worker?.terminate();
      report(null);
    };
    worker.postMessage(job);
  }, PAUSE_MS);

  return () => {
    clearTimeout(timer);
    worker?.terminate();
  };
}
