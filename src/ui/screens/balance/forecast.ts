import type { Trial } from '../../../bots/sim/simulation';
import type { Tally } from '../../../bots/sim/tally';

export interface Job {
  trial: Trial;
  games: number;
}

/** A debounce, since the host often changes the setup with several taps in a row. */
const PAUSE_MS = 300;

const finished = new Map<string, Tally>();

type Report = (tally: Tally | null) => void;

/** The lobby and an editor above it ask for the same job, which is played once. */
const running = new Map<string, { reports: Set<Report>; stop: () => void }>();

function play(job: Job, key: string, report: Report): () => void {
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
      running.delete(key);
      report(null);
    };
    worker.postMessage(job);
  }, PAUSE_MS);

  return () => {
    clearTimeout(timer);
    worker?.terminate();
  };
}

/**
 * Plays a job off the main thread, and reports the growing tally, or null if it can't. Returns a function that cancels
 * it.
 */
export function forecast(job: Job, report: Report): () => void {
  const key = JSON.stringify(job);
  const known = finished.get(key);
  if (known) {
    report(known);
    return () => undefined;
  }

  const reports = running.get(key)?.reports ?? new Set();
  const run = running.get(key) ?? { reports, stop: play(job, key, (tally) => reports.forEach((one) => one(tally))) };
  running.set(key, run);
  reports.add(report);
  return () => {
    reports.delete(report);
    if (reports.size > 0) return;
    run.stop();
    if (running.get(key) === run) running.delete(key);
  };
}
