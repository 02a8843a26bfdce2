import { createDecoder, hasContent, readVarUint8Array } from 'lib0/decoding';
import { encode, writeVarUint8Array } from 'lib0/encoding';
import QuickLRU from 'quick-lru';
import { concat } from '../../crypto/bytes';
import { readEnvelope, type Envelope } from '../../crypto/envelope';
import { LIMITS } from '../limits';

/** So that half-made parcels can't fill the memory. */
const MAX_UNFINISHED = 32;
/** The largest entry, in the smallest pieces that a writer cuts. */
const MAX_PIECES = 512;

/** A part of a parcel, as much as one event holds. Most parcels are a single piece. */
export interface Piece {
  index: number;
  count: number;
  bytes: Uint8Array;
}

/**
 * The first of `entries`, and as many others as fit `size` with it. Every member can read a parcel, so it holds one
 * signer's entries only: two signers together would show that one device speaks for both.
 */
export function nextParcel(entries: Envelope[], size: number): Envelope[] {
  let bytes = 0;
  return entries
    .filter(({ signer }) => signer === entries[0]?.signer)
    .filter((entry, i) => (bytes += entry.bytes.length + 3) <= size || i === 0);
}

export function toPieces(parcel: Envelope[], size: number): Piece[] {
  const bytes = encode((encoder) => parcel.forEach((entry) => writeVarUint8Array(encoder, entry.bytes)));
  const count = Math.ceil(bytes.length / size);
  return Array.from({ length: count }, (_, index) => ({
    index,
    count,
    bytes: bytes.subarray(index * size, (index + 1) * size),
  }));
}

/** Unverified. */
function entriesIn(parcel: Uint8Array): Envelope[] {
  try {
    const decoder = createDecoder(parcel);
    const parts: Uint8Array[] = [];
    while (hasContent(decoder)) parts.push(readVarUint8Array(decoder));
    return parts.flatMap((part) => (part.length <= LIMITS.entryBytes && readEnvelope(part.slice())) || []);
  } catch {
    return [];
  }
}

/** The shelves over which a parcel's pieces are spread. */
interface Span {
  first: number;
  last: number;
}

/** Puts parcels together from pieces that come in any order. */
export class Assembler {
  readonly #unfinished = new QuickLRU<string, Span & { parts: Map<number, Uint8Array> }>({ maxSize: MAX_UNFINISHED });

  /**
   * The entries of the parcel that `piece` completes, if it does, and the shelf on which that begins. `author` is the key
   * that signed its events.
   */
  add(author: string, shelf: number, { index, count, bytes }: Piece): { entries: Envelope[]; shelf: number } {
    if (count === 1) return { entries: entriesIn(bytes), shelf };
    if (index >= count || count > MAX_PIECES) return { entries: [], shelf };
    const name = `${author}/${count}`;
    const parcel = this.#unfinished.get(name) ?? { first: shelf, last: shelf, parts: new Map<number, Uint8Array>() };
    [parcel.first, parcel.last] = [Math.min(parcel.first, shelf), Math.max(parcel.last, shelf)];
    parcel.parts.set(index, bytes);
    const parts = [...parcel.parts].sort(([a], [b]) => a - b).map(([, part]) => part);
    const isTooLarge = parts.reduce((sum, part) => sum + part.length, 0) > LIMITS.messageBytes;
    if (isTooLarge || parts.length === count) this.#unfinished.delete(name);
    else this.#unfinished.set(name, parcel);
    // Left alone, quick-lru would keep up to twice as many.
    this.#unfinished.resize(MAX_UNFINISHED);
    return { entries: parts.length === count ? entriesIn(concat(...parts)) : [], shelf: parcel.first };
  }

  /** Where each parcel lies whose later pieces may be yet to come. */
  unfinished(): Span[] {
    return [...this.#unfinished.values()].filter(({ parts }) => parts.has(0));
  }
}
