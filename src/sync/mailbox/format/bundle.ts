// A bundle is one or more entries of one signer, posted together. It is cut into chunks, and each chunk is one mail
// event.

import { createDecoder, hasContent, readVarUint8Array } from 'lib0/decoding';
import { encode, writeVarUint8Array } from 'lib0/encoding';
import QuickLRU from 'quick-lru';
import { concat } from '../../../crypto/bytes';
import { readEnvelope, type Envelope } from '../../../crypto/envelope';
import { LIMITS } from '../../limits';

/** Limits the memory that incomplete bundles can take. */
const MAX_UNFINISHED = 32;
/** Enough for the largest entry in the smallest chunks that a writer cuts. */
const MAX_CHUNKS = 512;

/** As much of a bundle as one event holds. Most bundles are a single chunk. */
export interface Chunk {
  index: number;
  count: number;
  bytes: Uint8Array;
}

/**
 * The first of `entries`, and as many others as fit in `size` with it. A bundle holds only one signer's entries: every
 * member can read it, and two signers together would reveal that they share a device.
 */
export function nextBundle(entries: Envelope[], size: number): Envelope[] {
  let bytes = 0;
  return entries
    .filter(({ signer }) => signer === entries[0]?.signer)
    .filter((entry, i) => (bytes += entry.bytes.length + 3) <= size || i === 0);
}

export function toChunks(bundle: Envelope[], size: number): Chunk[] {
  const bytes = encode((encoder) => bundle.forEach((entry) => writeVarUint8Array(encoder, entry.bytes)));
  const count = Math.ceil(bytes.length / size);
  return Array.from({ length: count }, (_, index) => ({
    index,
    count,
    bytes: bytes.subarray(index * size, (index + 1) * size),
  }));
}

/** The entries in a bundle, with their signatures unchecked. */
function entriesIn(bundle: Uint8Array): Envelope[] {
  try {
    const decoder = createDecoder(bundle);
    const slices: Uint8Array[] = [];
    while (hasContent(decoder)) slices.push(readVarUint8Array(decoder));
    return slices.flatMap((slice) => (slice.length <= LIMITS.entryBytes && readEnvelope(slice.slice())) || []);
  } catch {
    return [];
  }
}

/** The range of buckets over which a bundle's chunks are spread. */
interface Span {
  first: number;
  last: number;
}

/** Reassembles bundles from chunks that arrive in any order. */
export class Assembler {
  readonly #unfinished = new QuickLRU<string, Span & { slices: Map<number, Uint8Array> }>({ maxSize: MAX_UNFINISHED });

  /**
   * Adds a chunk. Returns the bundle's entries if it is now complete, and the bucket in which it begins. `author` is
   * the key that signed the event, which all chunks of a bundle share.
   */
  add(author: string, bucket: number, { index, count, bytes }: Chunk): { entries: Envelope[]; bucket: number } {
    if (count === 1) return { entries: entriesIn(bytes), bucket };
    if (index >= count || count > MAX_CHUNKS) return { entries: [], bucket };
    const name = `${author}/${count}`;
    const bundle = this.#unfinished.get(name) ?? { first: bucket, last: bucket, slices: new Map<number, Uint8Array>() };
    [bundle.first, bundle.last] = [Math.min(bundle.first, bucket), Math.max(bundle.last, bucket)];
    bundle.slices.set(index, bytes);
    const slices = [...bundle.slices].sort(([a], [b]) => a - b).map(([, slice]) => slice);
    const isTooLarge = slices.reduce((sum, slice) => sum + slice.length, 0) > LIMITS.messageBytes;
    if (isTooLarge || slices.length === count) this.#unfinished.delete(name);
    else this.#unfinished.set(name, bundle);
    // Left alone, quick-lru would keep up to twice as many.
    this.#unfinished.resize(MAX_UNFINISHED);
    return { entries: slices.length === count ? entriesIn(concat(...slices)) : [], bucket: bundle.first };
  }

  /** The buckets of each bundle whose first chunk has arrived, and whose later chunks may still come. */
  unfinished(): Span[] {
    return [...this.#unfinished.values()].filter(({ slices }) => slices.has(0));
  }
}
