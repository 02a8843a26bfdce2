/** How long a game's phases last, and when each one closes. */
import { TZDate } from '@date-fns/tz';
import * as v from 'valibot';
import type { Game, Phase, Turn } from '../../engine/core';

export const PHASE_SECONDS = { min: 15, max: 3600 } as const;
const HOUR = 3_600_000;

const Seconds = v.pipe(v.number(), v.integer(), v.minValue(PHASE_SECONDS.min), v.maxValue(PHASE_SECONDS.max));
const isZone = (zone: string) => !Number.isNaN(new TZDate(0, zone).getHours());

export const PaceSchema = v.variant('kind', [
  /** For one sitting: each kind of phase lasts so many seconds, or until everyone is ready. */
  v.strictObject({ kind: v.literal('live'), seconds: v.record(v.string(), Seconds) }),
  /** For play over days: each kind of phase closes at an hour that the game sets, in this time zone. */
  v.strictObject({ kind: v.literal('classic'), zone: v.pipe(v.string(), v.maxLength(64)) }),
]);
export type Pace = v.InferOutput<typeof PaceSchema>;

export function livePace(game: Game): Pace {
  const seconds = Object.entries(game.phases).map(([kind, rules]) => [kind, rules.seconds] as const);
  return { kind: 'live', seconds: Object.fromEntries(seconds) };
}

/** Whether the game sets closing hours, which the Classic pace needs. */
export const hasHours = (game: Game) => Object.values(game.phases).every(({ closesAt }) => closesAt !== undefined);

export const suitsGame = (pace: Pace, game: Game) =>
  pace.kind === 'live'
    ? Object.keys(game.phases).every((kind) => kind in pace.seconds)
    : hasHours(game) && isZone(pace.zone);

/** The first moment after `after` at which the clocks of `zone` show this hour, or have just skipped it. */
export function nextHour(hour: number, zone: string, after: number): number {
  const today = new TZDate(after, zone);
  const on = (days: number) => +new TZDate(today.getFullYear(), today.getMonth(), today.getDate() + days, hour, zone);
  return on(0) > after ? on(0) : on(1);
}

/**
 * The deadline of a phase that opens `now`. At the Classic pace, that is the first time its usual hour comes after the
 * `previous` deadline, but at least an hour away, so that a late host costs nobody their move.
 */
export function deadlineFor(pace: Pace, game: Game, kind: string, now: number, previous: number | null): number {
  if (pace.kind === 'live') return now + (pace.seconds[kind] ?? 0) * 1000;
  const usual = nextHour(game.phases[kind]?.closesAt ?? 0, pace.zone, Math.min(now, previous ?? now));
  return Math.max(usual, now + HOUR);
}

/**
 * When a result opened its phase, and how long the phase lasts. An older host doesn't send `opened`, so it is then
 * estimated from the deadline, taking a Classic phase at its shortest: an hour.
 */
export function spanOf(pace: Pace, result: { opened?: number | undefined; deadline: number; turn: Turn }) {
  const { deadline, turn } = result;
  const opened =
    result.opened ?? deadline - (pace.kind === 'live' ? (pace.seconds[turn.phase.kind] ?? 0) * 1000 : HOUR);
  return { opened, length: Math.max(deadline - opened, PHASE_SECONDS.min * 1000) };
}

export interface Deadline {
  /** The phase's place in its game. */
  index: number;
  phase: Phase;
  closes: number;
}

/** The open phase's deadline, and those of the phases that can follow it, if the host closes each on time. */
export function deadlinesFrom(open: Deadline, game: Game, pace: Pace): Deadline[] {
  // An older browser may not know the host's time zone.
  if (!suitsGame(pace, game)) return [open];
  let { closes } = open;
  const later = (game.phasesAfter?.(open.phase) ?? []).map((phase, i) => {
    closes = deadlineFor(pace, game, phase.kind, closes, closes);
    return { index: open.index + 1 + i, phase, closes };
  });
  return [open, ...later];
}
