import * as v from 'valibot';
import { fromJson } from '../../crypto/bytes';

const MOST_COUNT = 2 ** 31;

/** 32 bytes in canonical base64url: a key, a seed, a hash or an entry's id. */
export const Key = v.pipe(v.string(), v.regex(/^[\w-]{42}[AEIMQUYcgkosw048]$/));
/** Any bytes in canonical base64url. */
export const Bytes = v.pipe(
  v.string(),
  v.regex(/^[\w-]*$/),
  v.check((text) => [true, false, /[AQgw]$/.test(text), /[AEIMQUYcgkosw048]$/.test(text)][text.length % 4] === true),
);
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_COUNT));
/** Milliseconds since 1970, on the host's clock. */
export const Time = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(8e15));
export const text = (most: number) => v.pipe(v.string(), v.maxLength(most));

/** The value that `bytes` hold as JSON, or null if there are none or it doesn't fit the schema. */
export function decode<S extends v.GenericSchema>(schema: S, bytes: Uint8Array | null): v.InferOutput<S> | null {
  const parsed = v.safeParse(schema, bytes && fromJson(bytes));
  return parsed.success ? parsed.output : null;
}
