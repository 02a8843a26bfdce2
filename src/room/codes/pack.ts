import { deflateSync, Inflate } from 'fflate';

export const MOST_UNPACKED_BYTES = 32_000_000;
const MOST_PARTS = 200_000;
const LENGTH = 4;
/** Deflate grows a thousandfold at most, so one step can't overshoot the bound by much. */
const STEP = 4096;

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

function lengthOf(part: Uint8Array): Uint8Array {
  const length = new Uint8Array(LENGTH);
  new DataView(length.buffer).setUint32(0, part.length);
  return length;
}

/** Byte strings, each after its length, deflated together. It refuses what `unpack` would. */
export function pack(parts: readonly Uint8Array[]): Uint8Array {
  const whole = joined(parts.flatMap((part) => [lengthOf(part), part]));
  if (whole.length > MOST_UNPACKED_BYTES || parts.length > MOST_PARTS) throw new RangeError('Too much to pack');
  return deflateSync(whole);
}

function inflate(packed: Uint8Array): Uint8Array | 'mangled' | 'too-large' {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length; at += STEP) {
      inflater.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
      if (size > MOST_UNPACKED_BYTES) return 'too-large';
    }
  } catch {
    return 'mangled';
  }
  return joined(chunks);
}

export function unpack(packed: Uint8Array): Uint8Array[] | 'mangled' | 'too-large' {
  const whole = inflate(packed);
  if (typeof whole === 'string') return whole;
  const lengths = new DataView(whole.buffer);
  const parts: Uint8Array[] = [];
  for (let at = 0; at < whole.length;) {
    const start = at + LENGTH;
    if (start > whole.length) return 'mangled';
    at = start + lengths.getUint32(at);
    if (at > whole.length) return 'mangled';
    // A copy: storing a view would store the whole buffer behind it.
    if (parts.push(whole.slice(start, at)) > MOST_PARTS) return 'too-large';
  }
  return parts;
}
