const GLANCE = 5000;
/** A hidden tab may get only one tick a minute, and is still awake. */
const SLEEP = 70_000;

export interface SleepWatch {
  /** Whether the device has slept, and `woke` is yet to be called. */
  isDrowsy(): boolean;
  close(): void;
}

/** Calls `woke` when the page is shown again, and after a gap in time: a laptop's lid fires no event. */
export function watchSleep(woke: () => void): SleepWatch {
  const life = new AbortController();
  let glancedAt = Date.now();
  const isDrowsy = () => Math.abs(Date.now() - glancedAt) >= SLEEP;

  function glance(isShown: boolean) {
    const hasSlept = isShown || isDrowsy();
    glancedAt = Date.now();
    if (hasSlept) woke();
  }

  const glancing = setInterval(() => glance(false), GLANCE);
  const onEvent = () => glance(!document.hidden);
  addEventListener('pageshow', onEvent, { signal: life.signal });
  document.addEventListener('visibilitychange', onEvent, { signal: life.signal });
  document.addEventListener('resume', onEvent, { signal: life.signal });
  return {
    isDrowsy,
    close() {
      life.abort();
      clearInterval(glancing);
    },
  };
}
