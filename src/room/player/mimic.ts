import { randomBytes } from '../../crypto/bytes';
import { seededDice } from '../../crypto/dice';
import type { Seat } from '../../engine/core';
import { readySeats, type PhaseRecord } from '../record';
import { uniform } from './cover';

/** When someone who is first at the table moves. */
const FIRST_MS = [5000, 25_000] as const;
/** The longest that a clone keeps a table waiting at which everyone else is ready. */
const LAST_MS = 6000;

/**
 * Times a clone in a person's seat, for one phase. How long people take differs from table to table, so the clone draws
 * a place among the other people, and moves when that many of them have.
 */
export class Mimic {
  /** Set by a bot that speaks for the clone, once it has made up its mind. */
  isPastBallot = false;
  private readonly dice = seededDice(randomBytes(32));
  private readonly ranks = { ballot: uniform(this.dice), ready: uniform(this.dice) };
  private readonly lags = { ballot: uniform(this.dice), ready: uniform(this.dice) };
  /** When this device first saw each seat's ballot and ready mark, from when it first saw the phase. */
  private readonly voted = new Map<Seat, number>();
  private readonly ready = new Map<Seat, number>();
  private readonly since: number;
  private elapsed = 0;

  constructor(
    private readonly phase: PhaseRecord,
    private readonly seat: Seat,
    /** The seats of the other people whom the phase waits for. */
    private readonly people: () => Seat[],
    private readonly now: () => number,
  ) {
    this.since = now();
  }

  isBallotDue(): boolean {
    this.look();
    return this.isTurn('ballot', (seat) => this.voted.get(seat) ?? this.ready.get(seat));
  }

  /** `mayYetVote`: its ballot is still to come, if it has none. */
  isReadyDue(mayYetVote: boolean): boolean {
    this.look();
    const votedAt = this.voted.get(this.seat);
    if (votedAt === undefined) return !mayYetVote && this.isTurn('ready', (seat) => this.ready.get(seat));

    // After a ballot, what counts is how long people take from theirs to being ready.
    const waited = this.elapsed - votedAt;
    const voters = this.people().filter((seat) => this.voted.has(seat));
    const quicker = voters.filter((seat) => (this.ready.get(seat) ?? Infinity) - (this.voted.get(seat) ?? 0) <= waited);
    const isTurn = quicker.length >= Math.floor(this.ranks.ready * (voters.length + 1));
    return (isTurn && waited >= this.lags.ready * FIRST_MS[0]) || this.isAwaitedAlone('ready');
  }

  private isTurn(step: 'ballot' | 'ready', timeOf: (seat: Seat) => number | undefined): boolean {
    const people = this.people();
    const times = people.map((seat) => timeOf(seat) ?? Infinity).sort((a, b) => a - b);
    const rank = Math.floor(this.ranks[step] * (people.length + 1));
    const before = times[rank - 1];
    const lag = this.lags[step];
    // It follows the one before it by about the gap that there has been between people.
    const due =
      before === undefined
        ? FIRST_MS[0] + lag * (FIRST_MS[1] - FIRST_MS[0])
        : before + (-Math.log(lag) * before) / rank;
    return this.elapsed >= due || this.isAwaitedAlone(step);
  }

  private isAwaitedAlone(step: 'ballot' | 'ready'): boolean {
    const times = this.people().map((seat) => this.ready.get(seat) ?? Infinity);
    return this.elapsed >= Math.max(-Infinity, ...times) + this.lags[step] * LAST_MS;
  }

  private look(): void {
    this.elapsed = Math.abs(this.now() - this.since);
    const note = (times: Map<Seat, number>, seats: Seat[]) => {
      for (const seat of seats) if (!times.has(seat)) times.set(seat, this.elapsed);
    };
    note(this.ready, readySeats(this.phase));
    note(
      this.voted,
      this.phase.receipts.flatMap(({ seat, vote }) => (vote === undefined ? [] : seat)),
    );
  }
}
