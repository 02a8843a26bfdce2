/** What a timer means for the rest of a game. The host, the calendar and the previews all go by these. */
import type { Game, Turn } from '../../engine/core';
import type { Timer } from './entry';
import { deadlineFor, deadlinesFrom, type Deadline, type Pace } from './pace';

const timeLeft = (timer: Timer, now: number) => ('paused' in timer ? timer.paused : Math.max(0, timer.deadline - now));

/** The timer with `ms` more on it. One that has run out gets them from now. */
export const extended = (timer: Timer, now: number, ms: number): Timer =>
  'paused' in timer ? { paused: timer.paused + ms } : { deadline: Math.max(timer.deadline, now) + ms };

/** The timer paused or running, with the same time on it. */
export const withPause = (timer: Timer, now: number, paused: boolean): Timer =>
  paused ? { paused: timeLeft(timer, now) } : { deadline: now + timeLeft(timer, now) };

/** Every deadline of a game that is dealt `now`, and runs its longest. */
export function scheduleFromDeal(game: Game, pace: Pace, now: number): Deadline[] {
  const [kind = ''] = Object.keys(game.phases);
  const phase = { kind, number: 1 };
  const first = { index: 0, phase, closes: deadlineFor(pace, game, phase, now, null) };
  return deadlinesFrom(first, game, pace);
}

/**
 * The deadlines that are still ahead, if a pause ends now, an overdue phase closes now, and the host is on time from
 * then on. Without the game's rules, only the open phase's is known.
 */
export function scheduleOf(
  { index, turn, timer }: { index: number; turn: Turn; timer: Timer },
  game: Game | undefined,
  pace: Pace,
  now: number,
): Deadline[] {
  const open = { index, phase: turn.phase, closes: 'deadline' in timer ? timer.deadline : now + timer.paused };
  return (game ? deadlinesFrom(open, game, pace, now) : [open]).filter(({ closes }) => closes > now);
}
