import { Deadline } from '../util/deadline';

const MINUTE = 60_000;
/**
 * noteguard, the strictest rate limiter that we know of, always accepts an event this long after the last one it
 * accepted.
 */
const GAP = 8200;
/**
 * An urgent event goes this much earlier than any other can, so that other devices see it in time to hold theirs back.
 */
const HEAD_START = 400;
/** Waiting devices pick random times within a window, which grows by this for each recent event from another device. */
const SPREAD_PER_EVENT = 3000;
const MAX_SPREAD = 24_000;
/** A relay that accepts more events than this in a minute is not paced. */
const UNPACED_ABOVE = 20;

/**
 * Lets a room's devices take turns at a relay that rate-limits their shared network address. Every device sees the
 * others' events. After each one it draws a random time for its own next event, and the earliest draw sends first.
 */
export class Pacer {
  private readonly turn = new Deadline();
  /** Ends after every device's ordinary turn. Kinds that give way to a reserved kind wait for this. */
  private readonly lateTurn = new Deadline();
  private readonly gap = new Deadline();
  private readonly reservation = new Deadline();
  private readonly urgency = new Deadline();
  private reservedKind: number | null = null;
  private recent: { id: string; at: number; isOwn: boolean }[] = [];

  /** Call when this device sends an event. */
  sent(): void {
    this.draw();
  }

  /** Call when the relay has accepted an event from any of the room's devices. */
  saw(id: string, isOwn: boolean): void {
    if (this.recent.some((event) => event.id === id)) return;
    this.recent = [...this.recent.slice(-UNPACED_ABOVE), { id, at: Date.now(), isOwn }];
    this.draw();
  }

  /**
   * Gives `kind` priority for `duration`: other kinds wait until no device wants its turn. If `isUrgent`, this kind
   * also goes ahead of other devices' events.
   */
  reserve(kind: number, duration: number, isUrgent: boolean): void {
    this.reservedKind = kind;
    this.reservation.set(Math.max(duration, this.reservation.left()));
    if (isUrgent) this.urgency.set(duration);
  }

  /** Milliseconds until this device's turn. */
  wait(kind: number): number {
    if (this.lastMinute().length > UNPACED_ABOVE) return 0;
    if (kind !== this.reservedKind) return (this.reservation.left() > 0 ? this.lateTurn : this.turn).left();
    return (this.urgency.left() > 0 ? this.gap : this.turn).left();
  }

  private lastMinute() {
    return this.recent.filter(({ at }) => Math.abs(Date.now() - at) < MINUTE);
  }

  private draw(): void {
    const others = this.lastMinute().filter(({ isOwn }) => !isOwn).length;
    this.gap.set(GAP);
    this.turn.set(GAP + HEAD_START + Math.random() * Math.min(MAX_SPREAD, (others + 1) * SPREAD_PER_EVENT));
    this.lateTurn.set(GAP + MAX_SPREAD * (1 + Math.random()));
  }
}
