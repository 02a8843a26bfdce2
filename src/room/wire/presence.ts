/**
 * The heartbeats by which devices learn who is online. They are broadcasts, never stored, and the first byte gives the
 * kind.
 * A guest sends a ping, encrypted to the host from a one-time key, and the host sends everyone a signed presence list.
 * While that list doesn't change, the host sends only a short token, and each guest a short answer to it.
 */
import * as v from 'valibot';
import { derive, hash } from '../../crypto/derive';
import { SeatSchema } from '../../engine/core';
import { Count, Key, Time } from './fields';

export const PING = 1;
export const PRESENCE_LIST = 2;
/** Apps of format 1 know neither tokens nor answers. */
export const TOKEN = 3;
export const ANSWER = 4;
export const TOKEN_BYTES = 16;
const ANSWER_BYTES = 12;
/** A presence list has a token for each second after it, for this many seconds. */
export const TOKENS = 120;

/** `key` is the member's, `proof` shows that the sender has that member's box, and `beat` counts pings, against replays. */
export const PingSchema = v.object({ key: Key, proof: Key, beat: Count });
/**
 * `roll` is the room's id. `members` are indexes into the roster, but a seated player is listed only in `seats`, by the
 * seats that they speak for. `at` is the host's clock, and `order` is the same except that it keeps rising if the clock
 * is set back. `anchor` is the end of the hash chain of tokens.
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

/**
 * Hashes a token to get the one for the second before. Anyone can check a token this way, but only the host can make
 * the next.
 */
export const tokenBefore = (token: Uint8Array) => hash(token).subarray(0, TOKEN_BYTES);

/** A member's answer to a token. Only that member and the host can compute it, and nobody else can link two answers. */
export const answerTo = (token: string, sharedKey: Uint8Array) =>
  derive(sharedKey, 'answer', token).subarray(0, ANSWER_BYTES);
