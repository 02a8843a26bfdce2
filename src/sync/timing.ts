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
export const breathe = () => (globalThis as { scheduler?: { yield?(): Promise<void> } }).scheduler?.yield?.();

/** Settles as `promise` does, or rejects if that takes longer than `delay`. */
export function within<Value>(delay: number, promise: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const handle = setTimeout(() => reject(new Error('Timed out')), delay);
    promise.finally(() => clearTimeout(handle)).then(resolve, reject);
  });
}

/** Waits for `promise` to settle either way, but no longer than `delay`. */
export async function atMost(delay: number, promise: Promise<unknown>): Promise<void> {
  await within(delay, promise).catch(() => {});
}
