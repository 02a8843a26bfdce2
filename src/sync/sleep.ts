const CHECK_INTERVAL = 5000;
/** A hidden tab may get only one tick a minute, and is still awake. */
const SLEEP_THRESHOLD = 70_000;

export interface SleepWatch {
  /** Whether the device has slept, and `woke` is yet to be called. */
  hasSlept(): boolean;
  /** For when the device is known to have woken: its page is shown again. */
  wake(): void;
  close(): void;
}

/** Calls `woke` after a gap in time, since a laptop's lid fires no event. */
export function watchSleep(woke: () => void): SleepWatch {
  let checkedAt = Date.now();
  const hasSlept = () => Math.abs(Date.now() - checkedAt) >= SLEEP_THRESHOLD;

  function check(isShown: boolean) {
    const isWaking = isShown || hasSlept();
    checkedAt = Date.now();
    if (isWaking) woke();
  }

  const checking = setInterval(() => check(false), CHECK_INTERVAL);
  return {
    hasSlept,
    wake: () => check(true),
    close: () => clearInterval(checking),
  };
}
