/**
 * Exponential back-off: doubles with each failure up to `most`, less a random quarter so that devices don't all retry
 * at once.
 */
export const backOff = (failures: number, first: number, most: number): number =>
  Math.min(first * 2 ** failures, most) * (0.75 + Math.random() / 4);

export interface Timer {
  /** Cancels the pending action, if there is one, and schedules this one. */
  set(delay: number, action: () => void): void;
  clear(): void;
  isSet(): boolean;
}

export function timer(): Timer {
  let handle: ReturnType<typeof setTimeout> | undefined;
  const clear = () => {
    clearTimeout(handle);
    handle = undefined;
  };
  return {
    set(delay, action) {
      clear();
      handle = setTimeout(() => {
        clear();
        action();
      }, delay);
    },
    clear,
    isSet: () => handle !== undefined,
  };
}

/** Lets the page paint and handle input, in browsers that have `scheduler.yield`. */
export const yieldToBrowser = () => (globalThis as { scheduler?: { yield?(): Promise<void> } }).scheduler?.yield?.();
