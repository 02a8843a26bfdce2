import { boxFrom } from '../../../crypto/keys';
import { secretOf } from '../../../room/device/game-secret';
import { gameKeys } from '../../../room/host/game-keys';
import { predictionIn } from '../../../room/host/score-sheet';
import { openPhase, type PhaseRecord, type RoomRecord } from '../../../room/record/record';
import type { Entry } from '../../../room/wire/entry';

/**
 * Tells which of a phase's notes may be predictions that have yet to be scored. To a dealer that has only offered to
 * host, and so can't open them, they all may.
 */
export function predictionTest(
  { seed, install }: { seed: Uint8Array; install: string },
  record: RoomRecord,
  phase: PhaseRecord,
): (note: Entry<'note'>) => boolean {
  const round = record.rounds[phase.result.round];
  if (!round || !openPhase(round)) return () => false;
  const keys = gameKeys(secretOf({ seed, install, box: boxFrom(seed) }, round));
  return (note) => keys.commitment !== round.table?.commitment || predictionIn(keys, phase, note) !== null;
}
