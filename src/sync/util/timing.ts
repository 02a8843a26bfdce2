/** Doubles with each failure up to `most`, and varies by a quarter so that devices don't all come back at once. */
export const backOff = (failures: number, first: number, most: number): number =>
  Math.min(first * 2 ** failures, most) * (0.75 + Math.random() / 4);

export interface Timer {
  /** Replaces whatever was set before. */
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

/** Lets the page draw and take a tap, where the browser has a way to. */
export const yieldToBrowser = () => (globalThis as { scheduler?: { yield?(): Promise<void> } }).scheduler?.yield?.();
