export interface Listeners<Args extends unknown[]> {
  add(listener: (...args: Args) => void): void;
  emit(...args: Args): void;
}

/** A listener that throws is reported as uncaught, and stops neither the others nor whoever emitted. */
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
