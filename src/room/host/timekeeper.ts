import { ABSENT_AFTER_MS, SLEEP_MS } from '../device/presence';
import { openPhase, readySeats, type PhaseRecord } from '../record/record';
import { isSharer } from '../record/seating';
import type { Holder, Timer } from '../wire/entry';
import { deadlineFor } from '../wire/pace';
import { HOUR } from '../wire/zone';
import type { HostContext } from './context';
import { MIN_STEP_MS, type HostClock } from './host-clock';

/** How long a host who plays gets for their own move, when they come back to a timer that has run out. */
export const GRACE_MS = 30_000;

/**
 * Keeps a live game's timer in step with the time that the players have really had. A deadline is a time on the host's
 * clock, so it has to be moved when that clock is set, or when the device has slept. A Classic deadline is a time of day
 * and stays where it is: there it is the `HostClock` that is kept right.
 */
export class Timekeeper {
  /** The last reading of both clocks, with the timer and the term that it was taken under. */
  private last: { timer: Timer; term: number; now: number; steady: number } | undefined;
  private gracedIn: PhaseRecord | undefined;

  constructor(
    /** A monotonic clock, such as `performance.now`. */
    private readonly steadyClock: () => number,
    /** Whether the host has only just opened the room, or got back in touch with the guests. */
    private readonly isJustBack: () => boolean,
    private readonly classicClock: () => HostClock | null,
  ) {}

  /** To be awaited before a Classic deadline is set or acted on. */
  async checkClock(): Promise<void> {
    await this.classicClock()?.check();
  }

  /** Moves the deadline if needed, and returns whether it did. */
  async step(context: HostContext): Promise<boolean> {
    const { device, round } = context;
    const phase = openPhase(round);
    if (phase && this.classicClock()?.isConfirmed) return redoFutureDeadline(context, phase);
    if (!phase || round?.lobby.pace.kind !== 'live' || !('deadline' in phase.timer)) return false;

    const reading = {
      timer: phase.timer,
      term: device.ledger.record.term,
      now: device.now(),
      steady: this.steadyClock(),
    };
    const last = this.last?.timer === reading.timer && this.last.term === reading.term ? this.last : reading;
    const gap = reading.steady - last.steady;
    // Some systems stop the monotonic clock during sleep and some don't. Either way, sleep doesn't count as playing
    // time.
    const played = gap > 0 && gap < SLEEP_MS ? gap : 0;
    const stepped = Math.round(reading.now - last.now - played);
    const trueDeadline = phase.timer.deadline + (Math.abs(stepped) >= MIN_STEP_MS ? stepped : 0);

    const isBack = gap >= ABSENT_AFTER_MS || this.isJustBack();
    const needsGrace = reading.now >= trueDeadline && isBack && this.gracedIn !== phase && isAwaited(context, phase);
    const deadline = needsGrace ? reading.now + GRACE_MS : trueDeadline;
    const isMoved = deadline !== phase.timer.deadline;
    if (isMoved)
      await context.append({
        kind: 'timer',
        round: phase.result.round,
        phase: phase.result.phase,
        timer: { deadline },
      });
    if (needsGrace) this.gracedIn = phase;
    this.last = { ...reading, timer: phase.timer };
    return isMoved;
  }
}

/**
 * A phase that opened in the future was opened by a clock that ran ahead, and might not close for a year. It gets the
 * deadline of one that opens now.
 */
async function redoFutureDeadline(context: HostContext, { result, timer }: PhaseRecord): Promise<boolean> {
  const now = context.device.now();
  const isUntouched = 'deadline' in timer && timer.deadline === result.deadline;
  const referee = isUntouched && (result.opened ?? 0) > now + HOUR && context.referee;
  if (!referee) return false;
  const deadline = deadlineFor(referee.table.pace, referee.game, result.turn.phase, now, null);
  if (deadline >= result.deadline) return false;
  return context.append({ kind: 'timer', round: result.round, phase: result.phase, timer: { deadline } });
}

/** Whether the phase waits for a person at the host's phone. That is public, so the extra time tells nobody anything. */
function isAwaited({ device, round }: HostContext, phase: PhaseRecord): boolean {
  const isHere = (holder: Holder | undefined) => holder?.key === device.signer.key || isSharer(holder);
  return phase.result.turn.awaited.some((seat) => isHere(round?.holders[seat]) && !readySeats(phase).includes(seat));
}
