import * as v from 'valibot';
import { derive, hash } from '../../crypto/derive';
import { SeatSchema } from '../../engine/core';
import { Count, Key, Time } from './fields';

export const PING = 1;
export const PRESENCE_LIST = 2;
/** The short forms, for as long as nothing changes. An app of format 1 knows neither. */
export const TOKEN = 3;
export const ANSWER = 4;
export const TOKEN_BYTES = 16;
const ANSWER_BYTES = 12;
/** A roll has a token for each second after it, up to so many. */
export const TOKENS = 120;

export const PingSchema = v.object({ key: Key, proof: Key, beat: Count });
/**
 * `members` are places in the roster. A seated player is listed only by the seats that they speak for. `order` is `at`,
 * but that it goes on rising when the host's clock is put back. `anchor` is the end of a hash chain of tokens.
 */
export const PresenceListSchema = v.object({
  roll: v.string(),
  at: Time,
  order: v.optional(Time),
  anchor: v.optional(v.pipe(v.string(), v.regex(/^[\w-]{22}$/))),
  members: v.array(Count),
  seats: v.array(SeatSchema),
});
export type Online = Pick<v.InferOutput<typeof PresenceListSchema>, 'members' | 'seats'>;

/** The token for the second before. Only the host can go the other way. */
export const tokenBefore = (token: Uint8Array) => hash(token).subarray(0, TOKEN_BYTES);

/** Only the host and one member can work it out, and nobody else can tell two of them to be the same member's. */
export const answerTo = (token: string, sharedKey: Uint8Array) =>
  derive(sharedKey, 'answer', token).subarray(0, ANSWER_BYTES);
