import { Deadline } from '../util/deadline';

const MINUTE = 60_000;
/** noteguard, the strictest limiter that we know, always takes an event this long after the last that it took. */
const GAP = 8200;
/** An urgent event goes so much before any other can, so that the others see it in time. */
const HEAD_START = 400;
/** Devices that wait for the same gap spread out over a time that grows with the signs of their number. */
const SPREAD_PER_EVENT = 3000;
const MAX_SPREAD = 24_000;
/** A relay that takes more than this in a minute needs no such care. */
const UNPACED_ABOVE = 20;

/**
 * Lets a room's devices take turns at a relay that limits their shared address. Each sees the others' events, so after
 * every one it draws a new time for its own, and whoever draws the earliest sends.
 */
export class Pacer {
  private readonly turn = new Deadline();
  /** After any device's ordinary turn. */
  private readonly lateTurn = new Deadline();
  private readonly gap = new Deadline();
  private readonly reservation = new Deadline();
  private readonly urgency = new Deadline();
  private reservedKind: number | null = null;
  private recent: { id: string; at: number; isOwn: boolean }[] = [];

  /** This device is sending an event. */
  sent(): void {
    this.draw();
  }

  /** The relay has taken an event of the room. */
  saw(id: string, isOwn: boolean): void {
    if (this.recent.some((event) => event.id === id)) return;
    this.recent = [...this.recent.slice(-UNPACED_ABOVE), { id, at: Date.now(), isOwn }];
    this.draw();
  }

  /** For a while, all kinds but one wait until no device wants its turn. If that one is urgent, it goes first of all. */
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
