import { randomBytes } from '../../crypto/bytes';
import { seededDice } from '../../crypto/dice';
import type { Seat } from '../../engine/core';
import { uniform } from './decoy-schedule';
import type { PhaseTimings, TimedStep } from './phase-timings';

/** How long people are assumed to take, until this device has timed some. */
const USUAL_MS = [8000, 15_000, 25_000, 40_000, 60_000];
/**
 * The clone draws its place in the order in which the table acts, from 0 to 1. It may stray this far from that place.
 */
const LEEWAY = 0.45;
/** The clone reacts to others' moves after a random lag of up to this, so that it doesn't follow one at once. */
const LAG_MS = 10_000;
/** The longest that the clone keeps the table waiting once everyone else is ready. */
const LAST_MS = 3000;
/**
 * The longest that it waits when just one other seat is not ready. That seat may be another clone, waiting for this
 * one.
 */
const LAST_BUT_ONE_MS = 40_000;

/** The `share` quantile of `values`, with linear interpolation. */
function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = Math.max(0, share * sorted.length - 0.5);
  const [low = 0, high = low] = sorted.slice(Math.floor(place));
  return Number.isFinite(high) ? low + (high - low) * (place % 1) : place % 1 < 0.5 ? low : high;
}

/**
 * Decides when a clone in a person's seat votes and gets ready in one phase, so that its timing looks human. Tables
 * differ in speed, so it draws its times from the people's in the last phase of this kind. If this phase goes much
 * faster or slower, it keeps pace with the table instead.
 */
export class CloneTiming {
  /** Set by a bot that plays the clone, once it has decided on its ballot. */
  isPastBallot = false;
  private readonly dice = seededDice(randomBytes(32));
  private readonly places = { ballot: uniform(this.dice), ready: uniform(this.dice) };
  private readonly lag = uniform(this.dice);

  constructor(
    private readonly seat: Seat,
    private readonly timings: PhaseTimings,
    private readonly earlier: PhaseTimings | undefined,
  ) {}

  isBallotDue(): boolean {
    return this.isAwaitedAlone || this.isTurn('ballot', 0);
  }

  /**
   * `mayYetVote`: a clone with no ballot should wait for one. `lead`: how many ms pass between getting ready and
   * sending it.
   */
  isReadyDue(mayYetVote: boolean, lead: number): boolean {
    const { timings } = this;
    const votedAt = timings.timeOf('ballot', this.seat);
    if (votedAt === Infinity) return !mayYetVote && (this.isAwaitedAlone || this.isTurn('ready', lead));
    return this.isAwaitedAlone || timings.elapsed + lead - votedAt >= this.durationOf('ready');
  }

  private get others(): Seat[] {
    return this.timings.people.filter((seat) => seat !== this.seat);
  }

  private get isAwaitedAlone(): boolean {
    const { timings } = this;
    const times = this.others.map((seat) => timings.timeOf('ready', seat)).sort((a, b) => b - a);
    const [last = -Infinity, lastButOne = 0] = times;
    return timings.elapsed >= Math.min(last + this.lag * LAST_MS, lastButOne + ((1 + this.lag) / 2) * LAST_BUT_ONE_MS);
  }

  private durationOf(step: TimedStep): number {
    const { earlier } = this;
    const durations = earlier?.people
      .filter((seat) => seat !== this.seat)
      .map((seat) => earlier.durationOf(step, seat));
    return quantile(durations?.some(Number.isFinite) ? durations : USUAL_MS, this.places[step]);
  }

  private isTurn(step: TimedStep, lead: number): boolean {
    const { timings, others } = this;
    const done = others.filter((seat) => timings.timeOf(step, seat) + this.lag * LAG_MS <= timings.elapsed);
    const ahead = done.length / (others.length + 1) - this.places[step];
    return ahead > LEEWAY || (ahead >= -LEEWAY && timings.elapsed + lead >= this.durationOf(step));
  }
}
