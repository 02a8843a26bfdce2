import { base64urlnopad } from '@scure/base';

export { concatBytes as concat, randomBytes, utf8ToBytes as utf8 } from '@noble/hashes/utils.js';

// Newer browsers convert base64 natively, and many times faster. @scure/base doesn't use that for the unpadded form.
type Native = Uint8Array & { toBase64?(options: typeof BASE64URL): string };
type NativeClass = typeof Uint8Array & { fromBase64?(text: string, options: typeof BASE64URL): Uint8Array };
const BASE64URL = { alphabet: 'base64url', omitPadding: true };

/** Bytes as unpadded base64url: how ids, keys and ciphertexts are written in JSON and in links. */
export const toBase64Url = (bytes: Uint8Array): string =>
  (bytes as Native).toBase64?.(BASE64URL) ?? base64urlnopad.encode(bytes);

/** Throws unless `text` is canonical, so that no value has two encodings. */
export function fromBase64Url(text: string): Uint8Array {
  const bytes = (Uint8Array as NativeClass).fromBase64?.(text, BASE64URL);
  // The native decoder forgives spaces, padding and stray bits, so such text goes on to the strict one, which throws.
  return bytes && toBase64Url(bytes) === text ? bytes : base64urlnopad.decode(text);
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { fatal: true });

export const toJson = (value: unknown): Uint8Array => encoder.encode(JSON.stringify(value));

/** Gives undefined if `bytes` are not JSON in UTF-8. */
export function fromJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decoder.decode(bytes));
  } catch {
    return undefined;
  }
}
