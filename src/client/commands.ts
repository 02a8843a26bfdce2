type Command = (...args: unknown[]) => Promise<void>;

export type Commands<T> = {
  [K in keyof T]: T[K] extends (...args: infer A) => Promise<void> ? (...args: A) => Promise<boolean> : never;
};

/**
 * An object's commands, each to be run later by `queue`. Their arguments are read at the tap, so a command can't pick
 * up a phase that began while it waited.
 */
export function commands<T>(queue: (run: (target: T) => Promise<void>) => Promise<boolean>): Commands<T> {
  const commandNamed =
    (name: keyof T) =>
    (...args: unknown[]) =>
      queue((target) => (target[name] as Command).apply(target, args));
  return new Proxy({} as Commands<T>, { get: (_, name) => commandNamed(name as keyof T) });
}
