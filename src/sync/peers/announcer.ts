import { backOff, timer } from '../util/timing';

/** The least time between two hellos, whatever prompts them. */
const SPACING = 1000;
const FIRST_REPEAT = 8000;
const LAST_REPEAT = 480_000;
const ASK_AGAIN = 2000;

/** `eager` asks the receivers to stop backing off, and `offer` puts a WebRTC offer in the hello. */
export interface HelloOptions {
  eager?: boolean;
  offer?: boolean;
}

export interface AnnouncerOptions {
  sayHello(options: HelloOptions): void;
  /**
   * Asked when a repeat is due. `now` sends it, `later` asks again shortly, and `never` ends the repeats. `rare` skips
   * it unless the intervals have reached their longest.
   */
  need(): 'now' | 'later' | 'rare' | 'never';
}

export interface Announcer {
  /** Sends one hello, at once or when `SPACING` has passed. */
  once(options?: HelloOptions): void;
  /** Repeats come at growing intervals: about 8 s, 32 s, 2 min, and then 8 min. */
  restartRepeats(): void;
  stop(): void;
}

/** Decides when to say hello: promptly when something has changed, and seldom when nothing has. */
export function createAnnouncer({ sayHello, need }: AnnouncerOptions): Announcer {
  const cooldown = timer();
  const repeat = timer();
  /** The hello that waits for the cooldown to end. */
  let due: HelloOptions | null = null;
  let isStopped = false;

  function once({ eager = false, offer = false }: HelloOptions = {}) {
    const options = { eager: eager || due?.eager === true, offer: offer || due?.offer === true };
    due = cooldown.isSet() ? options : null;
    if (due || isStopped) return;
    cooldown.set(SPACING, () => due && once());
    sayHello(options);
  }

  function repeatLater(repeats: number) {
    const isRare = FIRST_REPEAT * 4 ** repeats >= LAST_REPEAT;
    function consider() {
      const verdict = need();
      if (verdict === 'later') return repeat.set(ASK_AGAIN, consider);
      if (verdict === 'never') return;
      repeatLater(repeats + 1);
      if (verdict === 'now' || isRare) once({ offer: true });
    }
    if (!isStopped) repeat.set(backOff(2 * repeats, FIRST_REPEAT, LAST_REPEAT), consider);
  }

  return {
    once,
    restartRepeats: () => repeatLater(0),
    stop() {
      isStopped = true;
      cooldown.clear();
      repeat.clear();
    },
  };
}
