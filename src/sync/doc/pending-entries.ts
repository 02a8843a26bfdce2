import { toBase64Url } from '../../crypto/bytes';
import type { Envelope } from '../../crypto/envelope';

/** A smaller entry counts as this large, so that the limit on bytes also bounds the number of entries. */
const MIN_BYTES = 640;

/** Tells copies of an entry apart. An id doesn't cover the signature, and a forged copy must not hide a good one. */
export const copyKey = ({ id, bytes }: Envelope): string => id + toBase64Url(bytes.subarray(-64));

const weightOf = ({ bytes }: Envelope) => Math.max(bytes.length, MIN_BYTES);

/** Unverified entries that may have arrived before the entry that admits their signer. The oldest are dropped first. */
export class PendingEntries {
  bytes = 0;
  /** Set when an entry is dropped. The caller resets it. */
  hasOverflowed = false;
  readonly #copies = new Map<string, Envelope>();
  readonly #ids = new Set<string>();
  readonly #maxBytes: number;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }

  add(entries: Envelope[]): void {
    for (const entry of entries) {
      const name = copyKey(entry);
      if (this.#copies.has(name)) continue;
      this.#copies.set(name, entry);
      this.#ids.add(entry.id);
      this.bytes += weightOf(entry);
    }
    if (this.bytes <= this.#maxBytes) return;
    this.hasOverflowed = true;
    for (const [name, entry] of this.#copies) {
      if (this.bytes <= this.#maxBytes) break;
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
