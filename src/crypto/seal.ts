import nacl from 'tweetnacl';
import { concat, randomBytes } from './bytes';

const NONCE = nacl.secretbox.nonceLength;
/** Padding is this byte and then zeros (ISO/IEC 7816-4). */
const END_MARK = 0x80;

/** The length of what `seal` makes from a message padded to `size`. */
export const sealedLength = (size: number) => NONCE + nacl.secretbox.overheadLength + size;

/** The least multiple of `block` that leaves room to pad a message of this length. */
export const paddedSize = (length: number, block: number) => (Math.floor(length / block) + 1) * block;

/** Encrypts `message`, padded to exactly `size` bytes so that its length tells nothing. */
export function seal(key: Uint8Array, message: Uint8Array, size = message.length + 1): Uint8Array {
  if (message.length >= size) throw new RangeError(`${message.length} bytes can't be padded to ${size}`);
  const padded = new Uint8Array(size);
  padded.set(message);
  padded[message.length] = END_MARK;
  const nonce = randomBytes(NONCE);
  return concat(nonce, nacl.secretbox(padded, nonce, key));
}

/** The message, or null if `sealed` was made under another key or has been changed. */
export function open(key: Uint8Array, sealed: Uint8Array): Uint8Array | null {
  if (sealed.length < sealedLength(1)) return null;
  const padded = nacl.secretbox.open(sealed.subarray(NONCE), sealed.subarray(0, NONCE), key);
  const end = padded?.findLastIndex((byte) => byte !== 0) ?? -1;
  return padded?.[end] === END_MARK ? padded.subarray(0, end) : null;
}

/** Random bytes that can't be told from a sealed message of this size. */
export const noise = (size: number) => randomBytes(sealedLength(size));
