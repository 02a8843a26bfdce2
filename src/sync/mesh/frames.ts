import { concat } from '../../crypto/bytes';
import { LIMITS } from '../limits';

const VERSION = 1;
const FIRST = 1;
const LAST = 2;
const HEADER = 2;
const PAYLOAD = LIMITS.frameBytes - HEADER;

/** Cuts a message into frames, laid out as: version (1), flags (1), payload. */
export function toFrames(message: Uint8Array): Uint8Array[] {
  const count = Math.max(1, Math.ceil(message.length / PAYLOAD));
  return Array.from({ length: count }, (_, i) => {
    const flags = (i === 0 ? FIRST : 0) | (i === count - 1 ? LAST : 0);
    return concat(Uint8Array.of(VERSION, flags), message.subarray(i * PAYLOAD, (i + 1) * PAYLOAD));
  });
}

/**
 * Returns a function that takes frames in order, and returns each message at its last frame. A bad frame loses only its
 * own message.
 */
export function reassembler(): (frame: Uint8Array) => Uint8Array | null {
  /** Null between messages. */
  let payloads: Uint8Array[] | null = null;
  return (frame) => {
    const [version, flags = 0] = frame;
    if (flags & FIRST) payloads = [];
    // Only a last frame may be short, so the limit on bytes also limits the number of frames.
    const isValid =
      version === VERSION && (flags & LAST ? frame.length <= LIMITS.frameBytes : frame.length === LIMITS.frameBytes);
    if (!payloads || !isValid || payloads.length * PAYLOAD + frame.length - HEADER > LIMITS.messageBytes) {
      payloads = null;
      return null;
    }
    payloads.push(frame.subarray(HEADER));
    if (!(flags & LAST)) return null;
    const message = concat(...payloads);
    payloads = null;
    return message;
  };
}
