import * as v from 'valibot';

/** Of an entry's id, only this many characters are kept. They need only tell apart the entries of one store. */
const ID_LENGTH = 6;

/** The stored name of a bucket is `shelf`. */
const StoredPosition = v.object({ shelf: v.number(), date: v.number() });

const Cursor = v.object({
  version: v.literal(2),
  volume: v.number(),
  from: v.number(),
  sample: v.array(v.tuple([v.string(), StoredPosition])),
  /** For each day, the entries whose newest letter bears that date. */
  entries: v.array(v.tuple([v.number(), v.string()])),
  homes: v.array(v.tuple([v.string(), v.number()])),
  losses: v.array(v.object({ at: v.number(), isPartial: v.boolean() })),
});
export type Cursor = v.InferOutput<typeof Cursor>;

const FormatOne = v.object({
  version: v.literal(1),
  from: v.number(),
  letters: v.array(v.tuple([v.string(), StoredPosition])),
  entries: v.array(v.string()),
});

export const dayOf = (date: number): number => Math.floor(date / 86_400);

export const shortId = (id: string): string => id.slice(0, ID_LENGTH);

export function packEntries(days: Iterable<[string, number]>): Cursor['entries'] {
  const packed = new Map<number, string>();
  for (const [id, day] of days) packed.set(day, (packed.get(day) ?? '') + shortId(id));
  return [...packed];
}

/** Each short id, with its day. */
export function unpackEntries(packed: Cursor['entries']): Map<string, number> {
  const days = new Map<string, number>();
  for (const [day, ids] of packed) {
    for (let at = 0; at < ids.length; at += ID_LENGTH) days.set(ids.slice(at, at + ID_LENGTH), day);
  }
  return days;
}

/** Reads format 1's bookmarks too, so that an update doesn't cost a reading of everything. */
export function readCursor(saved: unknown): Cursor | null {
  if (v.is(Cursor, saved)) return saved;
  if (!v.is(FormatOne, saved)) return null;
  const { from, letters, entries } = saved;
  const day = dayOf(letters.reduce((oldest, [, { date }]) => Math.min(oldest, date), Infinity));
  const packed = packEntries(entries.map((id) => [id, day]));
  return { version: 2, volume: 0, from, sample: letters, entries: packed, homes: [], losses: [] };
}
