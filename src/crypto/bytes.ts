import { base64urlnopad } from '@scure/base';

export { concatBytes as concat, randomBytes, utf8ToBytes as utf8 } from '@noble/hashes/utils.js';

/** Newer browsers have these, and they are many times faster. */
type Native = Uint8Array & { toBase64?(options: typeof BASE64URL): string };
type NativeClass = typeof Uint8Array & { fromBase64?(text: string, options: typeof BASE64URL): Uint8Array };
const BASE64URL = { alphabet: 'base64url', omitPadding: true };

/** Bytes as unpadded base64url: how ids, keys and ciphertexts are written in JSON and in links. */
export const toBase64Url = (bytes: Uint8Array): string =>
  (bytes as Native).toBase64?.(BASE64URL) ?? base64urlnopad.encode(bytes);

/** Throws unless `text` is canonical, so no value has two spellings. */
export function fromBase64Url(text: string): Uint8Array {
  const bytes = (Uint8Array as NativeClass).fromBase64?.(text, BASE64URL);
  // The browser forgives spaces, padding and stray bits.
  return bytes && toBase64Url(bytes) === text ? bytes : base64urlnopad.decode(text);
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { fatal: true });

export const toJson = (value: unknown): Uint8Array => encoder.encode(JSON.stringify(value));

/** The value that `bytes` spell, or undefined if they are not JSON in UTF-8. */
export function fromJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decoder.decode(bytes));
  } catch {
    return undefined;
  }
}
