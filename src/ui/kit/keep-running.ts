import { holdLock } from './web-lock';

const TICK_MS = 500;

/**
 * Calls `tick` twice a second, even in a hidden tab, until the function that it gives is called. Browsers slow a hidden
 * page's timers, Chromium to one a minute, but not a worker's. Chromium may also freeze the page, worker and all, unless
 * it holds a Web Lock.
 */
export function keepRunning(tick: () => void): () => void {
  const metronome = new Worker(new URL('./metronome-worker.ts', import.meta.url), { type: 'module' });
  metronome.onmessage = tick;
  metronome.postMessage(TICK_MS);

  // It guards nothing, so another room's tab may hold it too.
  const release = holdLock('nightwood:running');

  return () => {
    metronome.terminate();
    release();
  };
}
