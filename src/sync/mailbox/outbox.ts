import type { Envelope } from '../../crypto/envelope';

/** How long an author gathers entries while everyone gets them over direct links anyway. */
export const LEISURE = 60_000;
/** What an author is given to post an entry, before those who merely hold it step in. */
const GRACE = 5000;
/** Holders wait at random for up to this long each, so the first one's letters spare the others theirs. */
const TURN = 2000;

export interface Circumstances {
  /** Whether this device made the entry, and has yet to see it posted. */
  isOwn(id: string): boolean;
  isLeisurely(): boolean;
  /** How many other devices are known to be online. */
  company(): number;
}

/** The entries that one relay lacks, and when this device should post each. */
export class Outbox {
  readonly #lacking = new Map<string, { entry: Envelope; since: number; isNew: boolean }>();
  readonly #place = Math.random();
  readonly #circumstances: Circumstances;

  constructor(circumstances: Circumstances) {
    this.#circumstances = circumstances;
  }

  /** `isNew` entries have only just come, so their author is probably posting them. */
  add(entries: Envelope[], isNew: boolean): void {
    const since = performance.now();
    for (const entry of entries) if (!this.#lacking.has(entry.id)) this.#lacking.set(entry.id, { entry, since, isNew });
  }

  keepOnly(isLacking: (id: string) => boolean): void {
    for (const id of this.#lacking.keys()) if (!isLacking(id)) this.#lacking.delete(id);
  }

  /** What to post now, most urgent first; if that is nothing, `wait` says when to ask again. */
  due(): { entries: Envelope[]; wait: number } {
    const { isOwn, isLeisurely, company } = this.#circumstances;
    const leisure = isLeisurely() ? LEISURE : 0;
    const turn = this.#place * TURN * (1 + company());
    const now = performance.now();
    const all = [...this.#lacking.values()].map(({ entry, since, isNew }) => ({
      entry,
      wait: since - now + (isOwn(entry.id) ? leisure : turn + (isNew ? leisure + GRACE : 0)),
    }));
    const due = all.filter(({ wait }) => wait <= 0).map(({ entry }) => entry);
    // By chance, so that two devices that put things back at once seldom pick the same.
    const first = due.find(({ id }) => isOwn(id)) ?? due[Math.floor(Math.random() * due.length)];
    if (!first) return { entries: [], wait: all.reduce((least, { wait }) => Math.min(least, wait), Infinity) };
    // Those not yet due ride along.
    return { entries: [first, ...all.map(({ entry }) => entry).filter((entry) => entry !== first)], wait: 0 };
  }
}
