import { emptyRecord, extend, type RoomRecord } from '../record/record';
import type { Checkpoint } from '../wire/entry';
import { idsOf } from './lineage';

/** Rebuilds the room's record from a checkpoint alone, for a chain that starts there. */
export function recordAt(checkpoint: Checkpoint): RoomRecord {
  const { signer, install, round, members, removed, left, renewals, network, lineage } = checkpoint;
  const { entries, ...counts } = checkpoint.counts;
  const record: RoomRecord = {
    ...emptyRecord(signer),
    ...counts,
    host: { key: signer, install },
    organiser: checkpoint.organiser ?? null,
    archivedEntries: entries,
    firstRound: round,
    lineage: idsOf(lineage),
    members,
    removed,
    left,
    renewals: [...renewals],
    network,
    call: checkpoint.call ?? null,
  };
  record.rounds.length = round;
  extend(record, checkpoint);
  return record;
}
