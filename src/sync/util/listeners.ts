export interface Listeners<Args extends unknown[]> {
  add(listener: (...args: Args) => void): void;
  emit(...args: Args): void;
}

/**
 * A list of listeners. If one throws, the error is reported as uncaught, and neither the other listeners nor the
 * emitter is interrupted.
 */
export function listeners<Args extends unknown[] = []>(): Listeners<Args> {
  const all: ((...args: Args) => void)[] = [];
  return {
    add: (listener) => void all.push(listener),
    emit(...args) {
      for (const listener of [...all]) {
        try {
          listener(...args);
        } catch (error) {
          reportError(error);
        }
      }
    },
  };
}
