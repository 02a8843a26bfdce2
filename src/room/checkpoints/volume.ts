import type { RoomRecord } from '../record/record';
import type { Checkpoint, Entry } from '../wire/entry';

/** The stretch of a room's history that carriers still carry: everything since the last games were archived. */
export interface Volume {
  /** The first round that has not been archived. */
  number: number;
  /** The entries that apps of format 1 need. */
  legacy: 'all' | 'none' | ReadonlySet<string>;
}

/** `base` is the checkpoint at which the chain starts, if any. `chain` lists the entries that rebuild the record. */
export function volumeOf(record: RoomRecord, base: Checkpoint | null, chain: () => Entry[]): Volume {
  const { firstRound: number, checkpoints } = record;
  const [first] = checkpoints;
  if (!first) return { number, legacy: 'all' };
  if (base || first.round === 0) return { number, legacy: 'none' };
  // The entry before the first checkpoint tells an app of format 1 to update, so that app needs nothing later.
  const ids = chain().map(({ id }) => id);
  return { number, legacy: new Set(ids.slice(0, ids.indexOf(first.prev ?? '') + 1)) };
}
