import { backOff, timer } from '../util/timing';

/** The least time between two hellos, whatever prompts them. */
const SPACING = 1000;
const FIRST_REPEAT = 8000;
const LAST_REPEAT = 480_000;
const ASK_AGAIN = 2000;

/** What a hello is to carry. */
export interface Wishes {
  eager?: boolean;
  offer?: boolean;
}

export interface AnnouncerOptions {
  sayHello(wishes: Wishes): void;
  /** Whether a repeat is wanted `now`, `later`, only once they have become `rare`, or `never` again. */
  need(): 'now' | 'later' | 'rare' | 'never';
}

export interface Announcer {
  /** One hello, as soon as it may go. */
  once(wishes?: Wishes): void;
  /** Starts the repeats over, at growing intervals: about 8 s, 32 s, 2 min, and then 8 min. */
  keepSaying(): void;
  stop(): void;
}

/** Decides when to say hello: promptly when something has changed, and seldom when nothing has. */
export function createAnnouncer({ sayHello, need }: AnnouncerOptions): Announcer {
  const [rest, repeat] = [timer(), timer()];
  let due: Wishes | null = null;
  let isStopped = false;

  function once({ eager = false, offer = false }: Wishes = {}) {
    const wishes = { eager: eager || due?.eager === true, offer: offer || due?.offer === true };
    due = rest.isSet() ? wishes : null;
    if (due || isStopped) return;
    rest.set(SPACING, () => due && once());
    sayHello(wishes);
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
    keepSaying: () => repeatLater(0),
    stop() {
      isStopped = true;
      rest.clear();
      repeat.clear();
    },
  };
}
