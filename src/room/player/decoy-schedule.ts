/**
 * Schedules decoys, the cover traffic that hides real messages. They fall at random over the whole phase, and a real
 * message replaces the next one. The times form a Poisson process, in which any gap is as likely as it was before, so
 * neither the count nor the times show who had something to send.
 */
import { seededDice } from '../../crypto/dice';
import type { Dice } from '../../engine/core';
import { SLEEP_MS } from '../device/presence';

/**
 * The mean number of decoys. `early` ones fall in a phase's first minutes, as people's moves do, and `spread` ones
 * evenly over it. A ballot shows that its player is at the phone and may be about to act, so `afterBallot` more follow
 * the first ballot.
 */
export interface Density {
  early: number;
  spread: number;
  afterBallot: number;
}
export const FOR_ACTIONS: Density = { early: 5, spread: 3, afterBallot: 0 };
export const FOR_ACTIONS_AND_BALLOTS: Density = { early: 1, spread: 3, afterBallot: 5 };
export const FOR_NOTES: Density = { early: 1, spread: 1, afterBallot: 0 };

/** Nobody moves sooner than this after seeing a phase. Every schedule has a decoy within `FIRST_BY_MS`. */
const SOONEST_MS = 2000;
const FIRST_BY_MS = 27_000;
/** The early decoys thin out as 1 / (time + `EARLY_SCALE_MS`), and end at `EARLY_MS`. */
const EARLY_SCALE_MS = 20_000;
const EARLY_MS = 240_000;
/**
 * A phase may be paused or extended, so decoys go on past its deadline, thinning out, for this many times its length.
 */
const OVERTIME = 32;
/** The mean gap between the decoys that fell due while the phone slept: about what a person takes to make a move. */
const CATCH_UP_MS = 12_000;

const FACES = 2 ** 30;
export const uniform = (dice: Dice) => (dice.roll(FACES) + 1) / (FACES + 1);
const exponential = (dice: Dice) => -Math.log(uniform(dice));

/** The arrival times in [0, `end`) of a Poisson process with this `rate`. */
function arrivals(dice: Dice, rate: number, end: number): number[] {
  const times = [];
  for (let at = exponential(dice) / rate; at < end; at += exponential(dice) / rate) times.push(at);
  return times;
}

const crowd = (dice: Dice, count: number) =>
  arrivals(dice, count, 1).map((x) => SOONEST_MS + EARLY_SCALE_MS * ((1 + EARLY_MS / EARLY_SCALE_MS) ** x - 1));

/** In milliseconds from the phase's opening. */
function decoyTimes(dice: Dice, { early, spread }: Density, length: number): number[] {
  const first = SOONEST_MS + uniform(dice) * (FIRST_BY_MS - SOONEST_MS);
  const even = arrivals(dice, spread, 1 + Math.log(OVERTIME)).map((x) => length * (x < 1 ? x : Math.exp(x - 1)));
  return [first, ...crowd(dice, early), ...even.map((time) => SOONEST_MS + time)];
}

const inOrder = (times: number[]) => times.sort((a, b) => a - b);

/**
 * One phase's decoys, for a seat's declarations or for a player's notes. It is seeded, so a reload gives the same
 * schedule and adds none.
 */
export class DecoySchedule {
  private readonly dice: Dice;
  /** Those still to be sent, in milliseconds from the phase's opening. */
  private times: number[];
  /** The decoys that are scheduled once the seat votes, in milliseconds from its ballot. */
  private readonly afterBallot: number[];
  private elapsed = 0;
  private lookedAt = -Infinity;
  private wasAwake = true;

  constructor(
    seed: Uint8Array,
    density: Density,
    private readonly phase: { opened: number; length: number },
    /** How many messages, real or decoy, this device has already sent, and when the seat first voted. */
    { sent, votedAt }: { sent: number; votedAt?: number | undefined },
    private readonly now: () => number,
  ) {
    this.dice = seededDice(seed);
    this.times = inOrder(decoyTimes(this.dice, density, phase.length));
    this.afterBallot = crowd(this.dice, density.afterBallot);
    if (votedAt !== undefined) this.noteBallot(votedAt - phase.opened);
    this.times.splice(0, sent);
  }

  isDue(): boolean {
    const now = this.now();
    // Adding up the time between calls keeps the schedule moving even if the clock is wrong or was set back.
    const gone = Number.isFinite(this.lookedAt) ? Math.max(0, now - this.lookedAt) : 0;
    const elapsed = (this.elapsed = Math.max(this.elapsed + gone, now - this.phase.opened));
    const isAwake = Math.abs(now - this.lookedAt) < SLEEP_MS;
    // Only the first long gap reschedules. On a page that gets only rare ticks, decoys would otherwise never be sent.
    if (!isAwake && this.wasAwake) this.catchUp(elapsed);
    [this.lookedAt, this.wasAwake] = [now, isAwake];
    return (this.times[0] ?? Infinity) <= elapsed;
  }

  noteBallot(elapsed = this.elapsed): void {
    this.times = inOrder([...this.times, ...this.afterBallot.splice(0).map((time) => elapsed + time)]);
  }

  spend(): void {
    this.times.shift();
  }

  /**
   * Spreads out the decoys that fell due during sleep. Sent in one burst, they would not hide the move that comes after
   * them.
   */
  private catchUp(elapsed: number): void {
    let next = elapsed + SOONEST_MS;
    const later = () => (next += exponential(this.dice) * CATCH_UP_MS);
    this.times = inOrder(this.times.map((time) => (time <= elapsed ? later() : time)));
  }
}
