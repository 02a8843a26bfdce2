/**
 * The fields that entries are made of. Each is a single `v.custom`, which parses a long room a fifth faster than
 * `v.pipe`.
 */
import * as v from 'valibot';
import { fromJson } from '../../crypto/bytes';

const MAX_COUNT = 2 ** 31;

const string = (holds: (text: string) => boolean) =>
  v.custom<string>((value) => typeof value === 'string' && holds(value));
const whole = (max: number) =>
  v.custom<number>((value) => typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= max);

/** Indexed by length modulo 4: the characters that may end canonical base64, in which the unused bits are zero. */
const LAST_CHARACTERS = [null, '', 'AQgw', 'AEIMQUYcgkosw048'];
const isBase64 = (text: string) =>
  /^[\w-]*$/.test(text) && (LAST_CHARACTERS[text.length % 4]?.includes(text.slice(-1)) ?? true);

/** Any bytes in canonical base64url. */
export const Bytes = string(isBase64);
/** 32 bytes in canonical base64url: a key, a seed, a hash or an entry's id. */
export const Key = string((text) => text.length === 43 && isBase64(text));
export const Count = whole(MAX_COUNT);
/** A game's number in its room. It is used as an array index, so it has a lower limit than other counts. */
export const Round = whole(100_000);
/** Milliseconds since 1970, on the host's clock. */
export const Time = whole(8e15);
export const text = (max: number) => string(({ length }) => length <= max);

export const PostTimeSchema = v.object({ at: Time, grain: v.picklist(['minute', 'hour']) });
/** The start of the minute or the hour in which a post was written, by the host's clock as its author knew it. */
export type PostTime = v.InferOutput<typeof PostTimeSchema>;

/** The value that `bytes` hold as JSON, or null if there are none or it doesn't fit the schema. */
export function decode<S extends v.GenericSchema>(schema: S, bytes: Uint8Array | null): v.InferOutput<S> | null {
  const parsed = v.safeParse(schema, bytes && fromJson(bytes));
  return parsed.success ? parsed.output : null;
}
