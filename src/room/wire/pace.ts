/** How long a game's phases last, and when each one closes. */
import * as v from 'valibot';
import type { Game, Phase, Turn } from '../../engine/core';
import { dateIn, HOUR, isZone, momentOf, startOfMinute } from './zone';

export const PHASE_SECONDS = { min: 15, max: 3600 } as const;
/**
 * A phase that is closed this soon after its deadline counts as closed on time. A host first collects the last moves,
 * and in a hidden tab it may look at its clock only once a minute.
 */
const ON_TIME_MS = 150_000;

/** A shortened first phase still leaves this long to read one's role and make a move. */
const MIN_FIRST_SECONDS = 20;

const Seconds = v.pipe(v.number(), v.integer(), v.minValue(PHASE_SECONDS.min), v.maxValue(PHASE_SECONDS.max));
const HourOfDay = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(23));

export const PaceSchema = v.variant('kind', [
  /** For one sitting: each kind of phase lasts so many seconds, or until everyone is ready. */
  v.strictObject({ kind: v.literal('live'), seconds: v.record(v.string(), Seconds) }),
  /** For play over days: each kind of phase closes at an hour of the day, in this time zone. */
  v.strictObject({
    kind: v.literal('classic'),
    zone: v.pipe(v.string(), v.maxLength(64)),
    /** Absent for the game's own hours. An app of format 1 hangs on this field, so its rooms never have it. */
    hours: v.optional(v.record(v.string(), HourOfDay)),
  }),
]);
export type Pace = v.InferOutput<typeof PaceSchema>;
export type LivePace = Extract<Pace, { kind: 'live' }>;
export type ClassicPace = Extract<Pace, { kind: 'classic' }>;
/** The hour at which each kind of phase closes. */
export type Hours = Record<string, number>;

/** The phases that every setup has. A live pace must time these, and may leave out those that house rules add. */
const basicPhases = (game: Game) => Object.entries(game.phases).filter(([, rules]) => !rules.isUsed);

export function livePace(game: Game): Pace {
  const seconds = basicPhases(game).map(([kind, rules]) => [kind, rules.seconds] as const);
  return { kind: 'live', seconds: Object.fromEntries(seconds) };
}

/** The room's setting for a kind of phase, or else the game's own. */
export const usualSeconds = (pace: LivePace, game: Game, kind: string): number =>
  pace.seconds[kind] ?? game.phases[kind]?.seconds ?? 0;

/** How long a live phase lasts, unless everyone is ready sooner. */
export function secondsFor(pace: LivePace, game: Game, { kind, number }: Phase): number {
  const usual = usualSeconds(pace, game, kind);
  const share = (number === 1 && game.phases[kind]?.firstShare) || 1;
  return Math.min(usual, Math.max(MIN_FIRST_SECONDS, Math.round(usual * share)));
}

/** Whether the game sets closing hours, which the Classic pace needs. */
export const hasHours = (game: Game) => Object.values(game.phases).every(({ closesAt }) => closesAt !== undefined);

/** The room's hours, or else the game's own, in the order of the day. */
export const hoursOf = (game: Game, chosen?: Hours): Hours =>
  Object.fromEntries(Object.entries(game.phases).map(([kind, { closesAt = 0 }]) => [kind, chosen?.[kind] ?? closesAt]));

export function classicPace(game: Game, zone: string, hours?: Hours): ClassicPace {
  const areOwn = Object.entries(hoursOf(game, hours)).every(([kind, hour]) => hour === game.phases[kind]?.closesAt);
  return areOwn ? { kind: 'classic', zone } : { kind: 'classic', zone, hours };
}

/** For how many hours each kind of phase usually lasts: from the hour of the one before it to its own. */
export function lengthsOf(game: Game, chosen?: Hours): Record<string, number> {
  const hours = Object.entries(hoursOf(game, chosen));
  return Object.fromEntries(
    hours.map(([kind, hour], i) => [kind, (hour - (hours.at(i - 1)?.[1] ?? 0) + 24) % 24 || 24]),
  );
}

/** Why a game day would not fit in a day with these hours, or null if it would. */
export function hoursProblem(game: Game, chosen?: Hours): 'equal-hours' | 'unordered-hours' | null {
  const hours = Object.values(hoursOf(game, chosen));
  if (new Set(hours).size < hours.length) return 'equal-hours';
  return Object.values(lengthsOf(game, chosen)).reduce((a, b) => a + b) > 24 ? 'unordered-hours' : null;
}

export function suitsGame(pace: Pace, game: Game): boolean {
  if (pace.kind === 'live') return basicPhases(game).every(([kind]) => kind in pace.seconds);
  const kinds = Object.keys(game.phases);
  const namesOnlyPhases = Object.keys(pace.hours ?? {}).every((kind) => kinds.includes(kind));
  return hasHours(game) && isZone(pace.zone) && namesOnlyPhases && !hoursProblem(game, pace.hours);
}

/** The first moment after `after` at which the clocks of `zone` show this hour, or have just skipped it. */
export function nextHour(hour: number, zone: string, after: number): number {
  const date = dateIn(zone, after);
  const today = momentOf(zone, date, hour);
  return today > after ? today : momentOf(zone, date + 1, hour);
}

/**
 * The deadline of a phase that opens `now`. `previous` is the deadline of the phase before, if its timer was running.
 *
 * At the Classic pace, a phase closes at the first of its usual hours that leaves it half its usual length. The rule is
 * the same whatever opened it at another time: the deal, a late host, added time, a pause or an early end.
 */
export function deadlineFor(pace: Pace, game: Game, phase: Phase, now: number, previous: number | null): number {
  if (pace.kind === 'live') return now + secondsFor(pace, game, phase) * 1000;
  // The seconds that a host takes must not change a schedule that the players were shown.
  const isOnTime = previous !== null && now >= previous && now - previous <= ON_TIME_MS;
  // Players read times in whole minutes, so a few seconds' pause must not cost them a day.
  const opens = startOfMinute(isOnTime ? previous : now);
  const hour = hoursOf(game, pace.hours)[phase.kind] ?? 0;
  const length = lengthsOf(game, pace.hours)[phase.kind] ?? 0;
  // A host that took over in an older browser may not know the room's time zone.
  if (!isZone(pace.zone)) return opens + length * HOUR;
  for (let date = dateIn(pace.zone, opens); ; date++) {
    const from = momentOf(pace.zone, date, hour - length);
    // A phase whose only hour the clocks skip gets the hour after.
    const to = from + (momentOf(pace.zone, date, hour) - from || HOUR);
    if (to - opens >= (to - from) / 2) return to;
  }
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

/**
 * The open phase's deadline, and those of the phases that can follow it, if the host closes each on time. An open phase
 * that is overdue by `now` is taken to close then.
 */
export function deadlinesFrom(open: Deadline, game: Game, pace: Pace, now = open.closes): Deadline[] {
  // An older browser may not know the host's time zone.
  if (!suitsGame(pace, game)) return [open];
  let { closes } = open;
  const later = (game.phasesAfter?.(open.phase) ?? []).map((phase, i) => {
    closes = deadlineFor(pace, game, phase, Math.max(closes, now), closes);
    return { index: open.index + 1 + i, phase, closes };
  });
  return [open, ...later];
}
