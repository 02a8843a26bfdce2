import { deflateSync } from 'fflate';
import { inflate, joined } from '../wire/inflate';

export const MAX_UNPACKED_BYTES = 32_000_000;
const MAX_ITEMS = 200_000;
const LENGTH = 4;

function lengthOf(item: Uint8Array): Uint8Array {
  const length = new Uint8Array(LENGTH);
  new DataView(length.buffer).setUint32(0, item.length);
  return length;
}

/** Deflates byte strings together, each prefixed with its length. It throws for anything that `unpack` would refuse. */
export function pack(items: readonly Uint8Array[]): Uint8Array {
  const whole = joined(items.flatMap((item) => [lengthOf(item), item]));
  if (whole.length > MAX_UNPACKED_BYTES || items.length > MAX_ITEMS) throw new RangeError('Too much to pack');
  return deflateSync(whole);
}

export function unpack(packed: Uint8Array): Uint8Array[] | 'mangled' | 'too-large' {
  const whole = inflate(packed, MAX_UNPACKED_BYTES);
  if (typeof whole === 'string') return whole;
  const lengths = new DataView(whole.buffer);
  const items: Uint8Array[] = [];
  for (let at = 0; at < whole.length;) {
    const start = at + LENGTH;
    if (start > whole.length) return 'mangled';
    at = start + lengths.getUint32(at);
    if (at > whole.length) return 'mangled';
    // `slice` copies. Storing a view in IndexedDB would store the whole buffer behind it.
    if (items.push(whole.slice(start, at)) > MAX_ITEMS) return 'too-large';
  }
  return items;
}
