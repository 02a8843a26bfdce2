import type { Seat } from '../../engine/core';
import type { PhaseRecord, RoundRecord } from '../record/record';
import { isPerson } from '../record/seating';

export type TimedStep = 'ballot' | 'ready';

/**
 * Records when this device saw each seat vote and get ready in one phase, for clones to imitate. A reload forgets these
 * times.
 */
export class PhaseTimings {
  /** All times here are in milliseconds since this device first saw the phase. */
  elapsed = 0;
  private readonly seen = { ballot: new Map<Seat, number>(), ready: new Map<Seat, number>() };
  private receiptsSeen = 0;
  private lookedAt: number | undefined;

  constructor(
    private readonly round: RoundRecord,
    private readonly phase: PhaseRecord,
  ) {}

  /** The seats of the people whom the phase waits for. */
  get people(): Seat[] {
    return this.phase.result.turn.awaited.filter((seat) => isPerson(this.round.holders[seat]));
  }

  /** Infinity if it hasn't happened. */
  timeOf(step: TimedStep, seat: Seat): number {
    return this.seen[step].get(seat) ?? Infinity;
  }

  /** How long a seat took to vote, or to get ready after voting. */
  durationOf(step: TimedStep, seat: Seat): number {
    const since = step === 'ready' ? (this.seen.ballot.get(seat) ?? 0) : 0;
    return Math.max(0, this.timeOf(step, seat) - since);
  }

  look(now: number): void {
    this.elapsed += Math.max(0, now - (this.lookedAt ?? now));
    this.lookedAt = now;
    for (const { seat, vote, ready } of this.phase.receipts.slice(this.receiptsSeen)) {
      const times = ready ? this.seen.ready : vote === undefined ? null : this.seen.ballot;
      if (times && !times.has(seat)) times.set(seat, this.elapsed);
    }
    this.receiptsSeen = this.phase.receipts.length;
  }
}
