/** A sealed part is what a result tells one player in private. All parts of a result are padded to the same size. */
import { deflateSync } from 'fflate';
import * as v from 'valibot';
import { fromBase64Url, toBase64Url, toJson } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { open, paddedSize, seal } from '../../crypto/seal';
import { ChoiceSchema, MoveSchema, SeatSchema } from '../../engine/core';
import { Bytes, decode, Key } from './fields';
import { inflate } from './inflate';

/** Every part in the present games fits one block, so a result's size shows nothing but the number of seats. */
export const PART_BLOCK = 1024;

/** Limits after inflating. A real part has a few kilobytes, and a history has one part for each phase. */
const MAX_PART_BYTES = 256 * 1024;
const MAX_HISTORY_BYTES = 4 * 1024 * 1024;

const MenuSchema = v.object({ ballot: v.array(ChoiceSchema), actions: v.array(v.looseObject({ do: v.string() })) });

const PartSchema = v.object({
  view: v.unknown(),
  notices: v.array(v.unknown()),
  /**
   * The moves that counted for this player's seats in the phase just closed. Its notices can't be worded without them.
   */
  stood: v.array(v.object({ seat: SeatSchema, move: MoveSchema })),
  /** The seats that this player speaks for in the phase, each with the seed of its seat key. */
  voices: v.array(v.object({ seat: SeatSchema, seed: Key, menu: MenuSchema })),
  faction: v.nullable(Key),
  /** The key of the dead's channel, for a player who no longer speaks for their own seat. */
  dead: v.optional(Key),
  noteSeed: Key,
  /** In the deal, this seat's share of the game's secret. */
  share: v.optional(Bytes),
});
/** What one result tells one player and nobody else. */
export type Part = v.InferOutput<typeof PartSchema>;

/** A seat's earlier parts, by the id of the entry that each came in. */
const HistorySchema = v.array(v.tuple([Key, PartSchema]));
export type History = v.InferOutput<typeof HistorySchema>;

const pack = (value: unknown) => deflateSync(toJson(value));

function unpack<S extends v.GenericSchema>(
  schema: S,
  key: Uint8Array,
  sealed: string,
  max: number,
): v.InferOutput<S> | null {
  const packed = open(key, fromBase64Url(sealed));
  const json = packed && inflate(packed, max);
  return typeof json === 'string' ? null : decode(schema, json);
}

/** Seals each part under the key that its player shares with the host, all to one size. */
export function sealParts(phase: number, parts: { shared: Uint8Array; part: Part }[]): string[] {
  const packed = parts.map(({ shared, part }) => ({ shared, bytes: pack(part) }));
  const size = paddedSize(Math.max(...packed.map(({ bytes }) => bytes.length)), PART_BLOCK);
  return packed.map(({ shared, bytes }) => toBase64Url(seal(derive(shared, 'part', phase), bytes, size)));
}

export const openPart = (shared: Uint8Array, phase: number, sealed: string): Part | null =>
  unpack(PartSchema, derive(shared, 'part', phase), sealed, MAX_PART_BYTES);

export function sealHistory(shared: Uint8Array, history: History): string {
  const packed = pack(history);
  return toBase64Url(seal(derive(shared, 'history'), packed, paddedSize(packed.length, PART_BLOCK * history.length)));
}

export const openHistory = (shared: Uint8Array, sealed: string): History | null =>
  unpack(HistorySchema, derive(shared, 'history'), sealed, MAX_HISTORY_BYTES);
