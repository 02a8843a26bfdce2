import * as v from 'valibot';
import { LIMITS } from '../limits';

/** A shelf is full at this many letters. */
export const SHELF = 64;
/** A shelf this far beyond the one before it was not reached by filling them, and is not followed. */
export const WIDEST_GAP = 8;
const SAMPLES = 3;
/** A shelf's number takes two bytes. */
const LAST_SHELF = 0xffff;

const Bookmark = v.object({
  version: v.literal(1),
  from: v.number(),
  letters: v.array(v.tuple([v.string(), v.object({ shelf: v.number(), date: v.number() })])),
  entries: v.array(v.string()),
});
type Bookmark = v.InferOutput<typeof Bookmark>;

/**
 * What one relay is known to hold. Letters lie on numbered shelves, which everyone fills in order, so a reader that
 * comes back asks for the last shelves and never has to trust a date.
 */
export class Inventory {
  readonly entries = new Set<string>();
  /** The first shelf that may hold something unread. Null until the relay has been read to the end. */
  from: number | null = null;
  readonly #letters = new Map<string, { shelf: number; date: number }>();
  readonly #counts = new Map<number, number>();

  /** A bookmark counts only if the device still has every entry that it says was read. */
  restore(saved: unknown, has: (id: string) => boolean): void {
    if (!v.is(Bookmark, saved) || !saved.entries.every(has)) return;
    this.from = saved.from;
    for (const [id, { shelf, date }] of saved.letters) this.note(id, shelf, date);
    for (const id of saved.entries) this.entries.add(id);
  }

  bookmark(): Bookmark | null {
    const { from } = this;
    return from === null ? null : { version: 1, from, letters: [...this.#letters], entries: [...this.entries] };
  }

  forget(): void {
    this.from = null;
    for (const each of [this.entries, this.#letters, this.#counts]) each.clear();
  }

  note(id: string, shelf: number, date: number): void {
    if (this.#letters.has(id) || this.#letters.size >= LIMITS.roomEntries) return;
    this.#letters.set(id, { shelf, date });
    this.#counts.set(shelf, (this.#counts.get(shelf) ?? 0) + 1);
  }

  /** The last shelf in use. */
  top(): number {
    const shelves = [...this.#counts.keys()].sort((a, b) => a - b);
    return shelves.find((shelf, i) => (shelves[i + 1] ?? Infinity) - shelf > WIDEST_GAP) ?? 0;
  }

  /** The shelf to write on. */
  head(): number {
    return Math.min(LAST_SHELF, this.top() + (this.#onTop() >= SHELF ? 1 : 0));
  }

  /** The first shelf on which a letter that is on its way may still land. */
  floor(): number {
    return Math.max(0, this.top() - (this.#onTop() >= SHELF / 2 ? 0 : 1));
  }

  lettersOn(shelves: number[]): string[] {
    return [...this.#letters].filter(([, { shelf }]) => shelves.includes(shelf)).map(([id]) => id);
  }

  /** Letters whose absence shows a loss: the first to come, the first to expire, and a few others by chance. */
  sample(): string[] {
    const all = [...this.#letters].sort(([, a], [, b]) => a.date - b.date).map(([id]) => id);
    const drawn = Array.from({ length: SAMPLES }, () => all[Math.floor(Math.random() * all.length)]);
    const [first] = this.#letters.keys();
    return [...new Set([first, all[0], ...drawn])].filter((id) => id !== undefined);
  }

  #onTop(): number {
    return this.#counts.get(this.top()) ?? 0;
  }
}
