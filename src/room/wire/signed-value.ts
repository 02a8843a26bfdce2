import type * as v from 'valibot';
import { concat, fromBase64Url, toBase64Url, toJson } from '../../crypto/bytes';
import type { Signer } from '../../crypto/keys';
import { open, seal, sealedLength } from '../../crypto/seal';
import { verify } from '../../crypto/verify';
import { decode } from './fields';

const SIGNATURE = 64;

/** The phase that a ciphertext belongs to, named by the id of the result that opened it. */
export type SigningContext = readonly [purpose: string, result: string, ...more: number[]];

/** It starts with `[`, so it can never be taken for the signed bytes of an envelope. */
const signedBytes = (context: SigningContext, json: Uint8Array) => concat(toJson(['nightwood/1', ...context]), json);

/** Signs a value for one place, then seals the signature with it, so only those who can read it know its author. */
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
  /** The signature, then the value as its author spelt it. */
  plain: Uint8Array;
  isBy: (author: string) => Promise<boolean>;
}

/** Null too for a part of any size but the one that all such parts have. */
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
