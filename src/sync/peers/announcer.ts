import { backOff, timer } from '../timing';

/** The least time between two hellos, whatever prompts them. */
const SPACING = 1000;
const FIRST_REPEAT = 3000;
const STEADY_REPEAT = 60_000;

export interface Announcer {
  /** One hello, as soon as it may go. */
  once(): void;
  /** A hello, and then repeats at growing intervals, in case it is lost. */
  afresh(options?: { eager: boolean }): void;
  stop(): void;
}

/** Decides when to say hello: promptly when something has changed, and seldom when nothing has. */
export function createAnnouncer(sayHello: (eager: boolean) => void): Announcer {
  const [rest, repeat] = [timer(), timer()];
  let isDue = false;
  let isEager = false;
  let isStopped = false;

  function once() {
    isDue = rest.isSet();
    if (isDue || isStopped) return;
    rest.set(SPACING, () => isDue && once());
    sayHello(isEager);
    isEager = false;
  }

  function keepSaying(repeats: number) {
    if (isStopped) return;
    // Every other doubling is skipped: 3 s, 12 s, 48 s, and then each minute.
    repeat.set(backOff(2 * repeats, FIRST_REPEAT, STEADY_REPEAT), () => keepSaying(repeats + 1));
    once();
  }

  return {
    once,
    afresh(options) {
      isEager ||= options?.eager ?? false;
      keepSaying(0);
    },
    stop() {
      isStopped = true;
      rest.clear();
      repeat.clear();
    },
  };
}
