import { toBase64Url } from '../../crypto/bytes';
import type { Envelope } from '../../crypto/envelope';

/** So that a limit on bytes also bounds the number of entries. */
const LEAST_BYTES = 640;

/** An id doesn't cover the signature, and a copy with a bad one must not stand in for the true entry. */
export const copyOf = ({ id, bytes }: Envelope): string => id + toBase64Url(bytes.subarray(-64));

const weightOf = ({ bytes }: Envelope) => Math.max(bytes.length, LEAST_BYTES);

/** Unverified entries that may have overtaken what entitles them. When it is full, the oldest go. */
export class WaitingRoom {
  bytes = 0;
  /** Set when an entry is pushed out, for the owner to clear. */
  hasOverflowed = false;
  readonly #copies = new Map<string, Envelope>();
  readonly #ids = new Set<string>();
  readonly #most: number;

  constructor(mostBytes: number) {
    this.#most = mostBytes;
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }

  add(entries: Envelope[]): void {
    for (const entry of entries) {
      const name = copyOf(entry);
      if (this.#copies.has(name)) continue;
      this.#copies.set(name, entry);
      this.#ids.add(entry.id);
      this.bytes += weightOf(entry);
    }
    if (this.bytes <= this.#most) return;
    this.hasOverflowed = true;
    for (const [name, entry] of this.#copies) {
      if (this.bytes <= this.#most) break;
      this.#remove(name, entry);
    }
  }

  takeOut(isDue: (entry: Envelope) => boolean): Envelope[] {
    const due = [...this.#copies].filter(([, entry]) => isDue(entry));
    for (const [name, entry] of due) this.#remove(name, entry);
    return due.map(([, entry]) => entry);
  }

  #remove(name: string, entry: Envelope): void {
    this.#copies.delete(name);
    this.#ids.delete(entry.id);
    this.bytes -= weightOf(entry);
  }
}
