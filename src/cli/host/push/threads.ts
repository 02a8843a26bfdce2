import type { Box } from '../../../crypto/keys';
import type { RoomClient } from '../../../client/room-client';
import { secretOf } from '../../../room/device/game-secret';
import { gameKeys } from '../../../room/host/game-keys';
import { cuesIn } from '../../../room/record/master';

/**
 * For each member to whom the game master has written in the open phase, the id of the last cue that says so. The
 * dealer can't read a thread, or tell it from other notes.
 */
export function threadCues({ ledger, store }: RoomClient, box: Box): Map<string, string> {
  const round = ledger.record.rounds.at(-1);
  if (!round?.table?.master) return new Map();
  const { seed, install } = store.room;
  const cues = cuesIn(ledger, round, gameKeys(secretOf({ seed, install, box }, round)).cueKey);
  return new Map(
    cues.flatMap((cue) => {
      const holder = 'remind' in cue && cue.phase === round.phases.length - 1 && round.holders[cue.remind];
      return holder ? [[holder.key, cue.id] as const] : [];
    }),
  );
}
