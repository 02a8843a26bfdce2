import { backOff } from '../timing';
import type { Refusal } from '../types';
import { Deadline } from './deadline';
import { Pacer } from './pacer';

const MINUTE = 60_000;
const SCARCE_FOR = 5 * MINUTE;
/** An unexplained refusal may be of that one event, so the first few hold nothing back. */
const FREE_STRIKES = 2;
/** So many rate limits in a row take about two minutes. */
const STARVING_STRIKES = 4;

export type Verb = 'write' | 'read';

interface Hold {
  refusal: Refusal;
  verb: Verb;
  /** Null for every kind. */
  kind: number | null;
  /** Refusals in a row. */
  strikes: number;
  deadline: Deadline;
}

function delayAfter({ refusal, strikes }: Hold): number {
  switch (refusal.cause) {
    case 'rate-limited':
      // Mostly random, as a roomful of phones is refused at once. The low ceiling keeps their allowance in use.
      return 10_000 + Math.random() * Math.min(10_000 * 2 ** strikes, MINUTE);
    case 'banned':
      return backOff(strikes - 1, MINUTE, 30 * MINUTE);
    case 'other':
      return strikes <= FREE_STRIKES ? 0 : backOff(strikes - FREE_STRIKES, 1000, 5 * MINUTE);
    default:
      return backOff(strikes - 1, 15_000, 30 * MINUTE);
  }
}

const isOfAddress = ({ cause }: Refusal) => cause === 'rate-limited' || cause === 'banned';
const isSerious = ({ refusal, strikes }: Hold) => refusal.cause !== 'other' || strikes > FREE_STRIKES;

/**
 * What one relay has refused, and how long to leave it alone. A rate limit or a ban is of this address, and covers
 * every kind. Any other refusal covers only the kind refused. Reading and writing are counted apart.
 */
export class Throttle {
  readonly pacer = new Pacer();
  private readonly scarcity = new Deadline();
  private holds: Hold[] = [];

  refused(verb: Verb, refusedKind: number, refusal: Refusal): void {
    const kind = isOfAddress(refusal) ? null : refusedKind;
    let hold = this.holds.find((each) => each.verb === verb && each.kind === kind);
    if (!hold) this.holds.push((hold = { refusal, verb, kind, strikes: 0, deadline: new Deadline() }));
    if (refusal.cause === 'rate-limited') this.scarcity.set(SCARCE_FOR);
    // Messages that were under way together count as one.
    if (hold.deadline.left() > 0 && hold.refusal.cause === refusal.cause) return;
    hold.refusal = refusal;
    hold.strikes++;
    hold.deadline.set(delayAfter(hold));
  }

  /** Tells whether that ends a refusal. */
  served(verb: Verb, kind: number): boolean {
    const ended = this.covering(verb, kind);
    this.holds = this.holds.filter((hold) => !ended.includes(hold));
    return ended.length > 0;
  }

  /** Milliseconds until the next message may go. */
  wait(verb: Verb, kind: number): number {
    const turn = verb === 'write' && this.isScarce() ? this.pacer.wait(kind) : 0;
    return Math.max(turn, ...this.covering(verb, kind).map(({ deadline }) => deadline.left()));
  }

  isScarce(): boolean {
    return this.scarcity.left() > 0;
  }

  /** Whether the rate limit has let nothing of ours through for minutes. */
  isStarving(): boolean {
    const isLong = ({ refusal, strikes }: Hold) => refusal.cause === 'rate-limited' && strikes >= STARVING_STRIKES;
    return this.isScarce() && this.holds.some(isLong);
  }

  /** The gravest refusal of these kinds that no success has followed. */
  refusal(isOfInterest: (kind: number) => boolean): Refusal | null {
    const refusals = this.holds
      .filter((hold) => isSerious(hold) && (hold.kind === null || isOfInterest(hold.kind)))
      .map(({ refusal }) => refusal);
    const lasting = refusals.find(({ cause }) => cause !== 'rate-limited');
    return lasting ?? (this.isScarce() ? refusals[0] : null) ?? null;
  }

  /** Allows a try now. If that is refused too, the back-off goes on from where it was. */
  lift(): void {
    for (const { deadline } of this.holds) deadline.set(0);
  }

  private covering(verb: Verb, kind: number): Hold[] {
    return this.holds.filter((hold) => hold.verb === verb && (hold.kind ?? kind) === kind);
  }
}

/** A device's throttles, by the relay's address. They outlast its connections. */
export class Throttles {
  private readonly all = new Map<string, Throttle>();

  of(url: string): Throttle {
    const throttle = this.all.get(url) ?? new Throttle();
    this.all.set(url, throttle);
    return throttle;
  }

  lift(): void {
    for (const throttle of this.all.values()) throttle.lift();
  }
}
