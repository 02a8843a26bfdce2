import { Inflate } from 'fflate';

/**
 * Input is fed in steps of this size. Deflate expands at most a thousandfold, so one step can't overshoot the limit by
 * much.
 */
const STEP = 4096;

export function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** Gives up as soon as more than `max` bytes have come out. */
export function inflate(packed: Uint8Array, max: number): Uint8Array | 'mangled' | 'too-large' {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length; at += STEP) {
      inflater.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
      if (size > max) return 'too-large';
    }
  } catch {
    return 'mangled';
  }
  return joined(chunks);
}
