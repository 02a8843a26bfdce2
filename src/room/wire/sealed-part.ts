import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { fromText, toJson, toText } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { open, paddedSize, seal } from '../../crypto/seal';
import { ChoiceSchema, SeatSchema } from '../../engine/core';
import { decode, Key } from './fields';

/** Every part of every game so far fits one block, so a result's size tells nothing but the number of seats. */
export const PART_BLOCK = 1024;

const MenuSchema = v.object({ ballot: v.array(ChoiceSchema), actions: v.array(v.looseObject({ do: v.string() })) });

const PartSchema = v.object({
  view: v.unknown(),
  notices: v.array(v.unknown()),
  /** The seats that this player speaks for in the phase, each with the seed of its seat key. */
  voices: v.array(v.object({ seat: SeatSchema, seed: Key, menu: MenuSchema })),
  faction: v.nullable(Key),
  noteSeed: Key,
});
/** What one result tells one player and nobody else. */
export type Part = v.InferOutput<typeof PartSchema>;

const keyFor = (shared: Uint8Array, phase: number) => derive(shared, 'part', phase);

/** Seals each part under the key that its player shares with the host, all to one size. */
export function sealParts(phase: number, parts: { shared: Uint8Array; part: Part }[]): string[] {
  const packed = parts.map(({ shared, part }) => ({ shared, bytes: deflateSync(toJson(part)) }));
  const size = paddedSize(Math.max(...packed.map(({ bytes }) => bytes.length)), PART_BLOCK);
  return packed.map(({ shared, bytes }) => toText(seal(keyFor(shared, phase), bytes, size)));
}

export function openPart(shared: Uint8Array, phase: number, sealed: string): Part | null {
  const packed = open(keyFor(shared, phase), fromText(sealed));
  try {
    return decode(PartSchema, packed && inflateSync(packed));
  } catch {
    return null;
  }
}
