/** Signs a value and then encrypts it together with its signature, so that only its readers learn who wrote it. */
import type * as v from 'valibot';
import { concat, fromBase64Url, toBase64Url, toJson } from '../../crypto/bytes';
import type { Signer } from '../../crypto/keys';
import { open, seal, sealedLength } from '../../crypto/seal';
import { verify } from '../../crypto/verify';
import { decode } from './fields';

const SIGNATURE = 64;

/** How many bytes of JSON fit, with their signature and the padding's mark, into `size`. */
export const roomForJson = (size: number) => size - SIGNATURE - 1;

/**
 * What a signature is bound to, so that it can't be reused elsewhere: a purpose, and the id of the result that opened
 * the phase.
 */
export type SigningContext = readonly [purpose: string, result: string, ...more: number[]];

/** These bytes start with `[`, so a signature over them can never pass for an envelope's. */
const signedBytes = (context: SigningContext, json: Uint8Array) => concat(toJson(['nightwood/1', ...context]), json);

/** Signs a value for one context, and encrypts both under `key`, padded to `size`. */
export async function sealSigned(
  key: Uint8Array,
  size: number,
  author: Signer,
  context: SigningContext,
  value: unknown,
): Promise<string> {
  const json = toJson(value);
  return toBase64Url(seal(key, concat(await author.signAsync(signedBytes(context, json)), json), size));
}

export interface Signed<T> {
  value: T;
  /** The signature, followed by the value's JSON exactly as its author wrote it. */
  plain: Uint8Array;
  isBy: (author: string) => Promise<boolean>;
}

/** Null if it doesn't decrypt, doesn't fit the schema, or isn't padded to exactly `size`. */
export function openSigned<S extends v.GenericSchema>(
  schema: S,
  key: Uint8Array,
  size: number,
  context: SigningContext,
  sealed: string,
): Signed<v.InferOutput<S>> | null {
  const bytes = fromBase64Url(sealed);
  const plain = bytes.length === sealedLength(size) && open(key, bytes);
  return plain ? readSigned(schema, context, plain) : null;
}

export function readSigned<S extends v.GenericSchema>(
  schema: S,
  context: SigningContext,
  plain: Uint8Array,
): Signed<v.InferOutput<S>> | null {
  const json = plain.subarray(SIGNATURE);
  const value = decode(schema, json);
  if (value === null) return null;
  const signature = plain.subarray(0, SIGNATURE);
  return { value, plain, isBy: (author) => verify(signedBytes(context, json), signature, fromBase64Url(author)) };
}
