import type { Envelope } from '../../../crypto/envelope';

/** How long an author gathers entries while everyone gets them over direct links anyway. */
export const DEFERRAL = 60_000;
/** What an author is given to post an entry, before those who merely hold it step in. */
const GRACE = 5000;
/** Holders wait at random for up to this long each, so the first one's letters spare the others theirs. */
const TURN = 2000;
/** On a relay that limits our rate, an author with a linked peer waits this long, and a mere holder four times that. */
const RATE_LIMITED_DELAY = 60_000;

export interface PostingConditions {
  mayDefer(): boolean;
  /** How many other devices are known to be online. */
  peerCount(): number;
}

/** Why this device would post an entry: it made it, has just posted it elsewhere, or only holds it. */
export type Duty = 'author' | 'copier' | 'holder';

/** The entries that one relay lacks, and when this device should post each. */
export class Outbox {
  readonly #lacking = new Map<string, { entry: Envelope; since: number; isNew: boolean }>();
  readonly #turnOrder: number;
  readonly #conditions: PostingConditions;

  /** `place` is this device's in the order of turns, from 0 to 1. */
  constructor(conditions: PostingConditions, turnOrder: number) {
    this.#turnOrder = turnOrder;
    this.#conditions = conditions;
  }

  /** `isNew` entries have only just come, so their author is probably posting them. */
  add(entries: Envelope[], isNew: boolean): void {
    const since = performance.now();
    for (const entry of entries) if (!this.#lacking.has(entry.id)) this.#lacking.set(entry.id, { entry, since, isNew });
  }

  isNew(id: string): boolean {
    return this.#lacking.get(id)?.isNew ?? false;
  }

  keepOnly(isLacking: (id: string) => boolean): void {
    for (const id of this.#lacking.keys()) if (!isLacking(id)) this.#lacking.delete(id);
  }

  /**
   * What to post now, most urgent first; if that is nothing, `wait` says when to ask again. An entry for
   * which there is no duty is left out.
   */
  due(dutyFor: (id: string) => Duty | null, isRateLimited: boolean): { entries: Envelope[]; wait: number } {
    const { mayDefer, peerCount } = this.#conditions;
    const deferral = mayDefer() ? DEFERRAL : 0;
    const rateLimitDelay = isRateLimited && peerCount() > 0 ? RATE_LIMITED_DELAY : 0;
    const turn = this.#turnOrder * TURN * (1 + peerCount()) + 4 * rateLimitDelay;
    const now = performance.now();
    const all = [...this.#lacking.values()].flatMap(({ entry, since, isNew }) => {
      const duty = dutyFor(entry.id);
      if (!duty) return [];
      const delays = {
        author: Math.max(deferral, rateLimitDelay),
        copier: rateLimitDelay,
        holder: turn + (isNew ? deferral + GRACE : 0),
      };
      return { entry, duty, wait: since - now + delays[duty] };
    });
    const due = all.filter(({ wait }) => wait <= 0);
    // By chance, so that two devices that put things back at once seldom pick the same.
    const first = due.find(({ duty }) => duty !== 'holder') ?? due[Math.floor(Math.random() * due.length)];
    if (!first) return { entries: [], wait: all.reduce((least, { wait }) => Math.min(least, wait), Infinity) };
    // Those not yet due ride along.
    return { entries: [first, ...all.filter((each) => each !== first)].map(({ entry }) => entry), wait: 0 };
  }
}
