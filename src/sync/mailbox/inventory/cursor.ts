// A read cursor records how far one series on one relay has been read, and what the relay held. It is kept in the
// key-value cache, so that the next opening reads only what is new.

import * as v from 'valibot';

/** Only this many characters of an entry's id are saved. They need only tell apart the entries of one room. */
const ID_LENGTH = 6;

/** The stored name of a bucket is `shelf`. */
const StoredPosition = v.object({ shelf: v.number(), date: v.number() });

const Cursor = v.object({
  version: v.literal(2),
  volume: v.number(),
  /** The first bucket to read next time. */
  from: v.number(),
  /** Events to ask for again, by id, to detect that the relay has lost data. */
  sample: v.array(v.tuple([v.string(), StoredPosition])),
  /** For each day, the joined short ids of the entries whose newest event has that date. */
  entries: v.array(v.tuple([v.number(), v.string()])),
  /** The source relays of which this relay has copies, each with the day of its newest pointer. */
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

/** Also reads format 1's cursors, so that updating the app doesn't force a full scan. */
export function readCursor(saved: unknown): Cursor | null {
  if (v.is(Cursor, saved)) return saved;
  if (!v.is(FormatOne, saved)) return null;
  const { from, letters, entries } = saved;
  const day = dayOf(letters.reduce((oldest, [, { date }]) => Math.min(oldest, date), Infinity));
  const packed = packEntries(entries.map((id) => [id, day]));
  return { version: 2, volume: 0, from, sample: letters, entries: packed, homes: [], losses: [] };
}
