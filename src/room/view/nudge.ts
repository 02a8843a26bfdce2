import type { Seat } from '../../engine/core';
import type { Ledger } from '../ledger';
import { openPhase, seatOf } from '../record/record';
import { isNobody } from '../record/seating';

export type Nudge =
  | { kind: 'host' }
  /** `closes` is null while the timer is paused. */
  | { kind: 'players'; silent: Seat[]; closes: number | null };

/**
 * Whom the open phase waits for. It is read from the ledger alone, with no key, so it is the same on every device and
 * can hold no secret: any declaration counts as hearing from its seat, even a decoy.
 */
export function nudgeFor(ledger: Ledger, now: number): Nudge | null {
  const game = ledger.record.rounds.at(-1);
  const phase = openPhase(game);
  if (!phase) return null;
  const closes = 'deadline' in phase.timer ? phase.timer.deadline : null;
  if (closes !== null && now >= closes) return { kind: 'host' };

  const { round, phase: index, turn } = phase.result;
  const heard = new Set([
    ...phase.receipts.map(({ seat }) => seat),
    // While the host sleeps there are no receipts.
    ...ledger.find('declaration', round, index).map(({ signer }) => seatOf(phase, signer).seat),
  ]);
  return {
    kind: 'players',
    silent: turn.awaited.filter((seat) => !heard.has(seat) && !isNobody(game?.holders[seat])),
    closes,
  };
}
