const CHECK_INTERVAL = 5000;
/** A hidden tab may get only one tick a minute, and is still awake. */
const SLEEP_THRESHOLD = 70_000;

export interface SleepWatch {
  /** Whether the device has slept, and `woke` is yet to be called. */
  hasSlept(): boolean;
  close(): void;
}

/** Calls `woke` when the page is shown again, and after a gap in time: a laptop's lid fires no event. */
export function watchSleep(woke: () => void): SleepWatch {
  const life = new AbortController();
  let checkedAt = Date.now();
  const hasSlept = () => Math.abs(Date.now() - checkedAt) >= SLEEP_THRESHOLD;

  function check(isShown: boolean) {
    const isWaking = isShown || hasSlept();
    checkedAt = Date.now();
    if (isWaking) woke();
  }

  const checking = setInterval(() => check(false), CHECK_INTERVAL);
  const onEvent = () => check(!document.hidden);
  addEventListener('pageshow', onEvent, { signal: life.signal });
  document.addEventListener('visibilitychange', onEvent, { signal: life.signal });
  document.addEventListener('resume', onEvent, { signal: life.signal });
  return {
    hasSlept,
    close() {
      life.abort();
      clearInterval(checking);
    },
  };
}
