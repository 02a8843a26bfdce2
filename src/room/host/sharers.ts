/** What the host does for sharers: people with no phone, who play on the host's while others use their own. */
import type { Seat } from '../../engine/core';
import type { PhaseRecord, RoundRecord } from '../record/record';
import { isSharer } from '../record/seating';
import { spanOf } from '../wire/pace';
import type { HostContext } from './context';

/** Enough to take the phone, read a card and make a move. */
const MIN_TURN_MS = 30_000;
/** Much of a long phase is talk, which people at one phone follow together. */
const TURN_SHARE = 1 / 3;

/** The awaited seats of the people who take turns with the host's phone. All of that is public. */
function seatsAtPhone({ device }: HostContext, { holders }: RoundRecord, { result }: PhaseRecord): Seat[] {
  if (device.isAlone || !holders.some(isSharer)) return [];
  return result.turn.awaited.filter((seat) => isSharer(holders[seat]) || holders[seat]?.key === device.signer.key);
}

/**
 * Lengthens a new live phase by a turn for each person after the first who needs the phone, and returns whether it did.
 * It is a `timer` entry, like any added time, since the audit works out when a phase opened from its result's deadline.
 */
export async function addTimeForTurns(context: HostContext, round: RoundRecord, phase: PhaseRecord): Promise<boolean> {
  const { result, timer } = phase;
  const { pace } = round.lobby;
  const turns = seatsAtPhone(context, round, phase).length - 1;
  if (pace.kind !== 'live' || turns < 1 || !('deadline' in timer) || timer.deadline !== result.deadline) return false;
  const deadline = timer.deadline + turns * Math.max(MIN_TURN_MS, Math.round(spanOf(pace, result).length * TURN_SHARE));
  return context.append({ kind: 'timer', round: result.round, phase: result.phase, timer: { deadline } });
}

/**
 * Whether someone has yet to have the phone although their seat is ready, as a clone's victim may be. A phase that
 * closed without them would show the others at the phone who is cloned.
 */
export function isTurnOwed(
  context: HostContext,
  round: RoundRecord,
  phase: PhaseRecord,
  hasHadPhone: (key: string) => boolean,
): boolean {
  return seatsAtPhone(context, round, phase).some((seat) => {
    const key = round.holders[seat]?.key ?? '';
    return context.referee?.speakerKey(phase, seat) !== key && !hasHadPhone(key);
  });
}
