/** A cue is what the game master tells the host in private. It is sealed under the game's secret, which both hold. */
import * as v from 'valibot';
import { fromBase64Url, toBase64Url, toJson } from '../../crypto/bytes';
import { open, paddedSize, seal } from '../../crypto/seal';
import { SeatSchema } from '../../engine/core';
import { decode, Key, text } from './fields';
import { LIMITS } from './limits';

const BLOCK = 1024;

const CueSchema = v.union([
  /** Announce this when the next phase opens. */
  v.strictObject({ announce: text(LIMITS.postLength) }),
  /** Don't announce the cue with this id. */
  v.strictObject({ withdraw: Key }),
  /** Remind this seat's player to read their thread, in the phase with this index. */
  v.strictObject({ remind: SeatSchema, phase: v.number() }),
]);
export type Cue = v.InferOutput<typeof CueSchema>;

export function sealCue(key: Uint8Array, cue: Cue): string {
  const json = toJson(cue);
  return toBase64Url(seal(key, json, paddedSize(json.length, BLOCK)));
}

export const openCue = (key: Uint8Array, sealed: string): Cue | null =>
  decode(CueSchema, open(key, fromBase64Url(sealed)));
