/** The votes of the game so far, and what came of each. */
import type { CastBallot, Seat } from '../../engine/core';
import type { Forest } from '../../engine/forest/types';
import type { Sight } from '../types';

export interface PastDay {
  day: number;
  /** Those of the run-off too. A secret ballot leaves none. */
  ballots: CastBallot[];
  exiled: Seat | null;
  /** Who was eaten on the night after it. */
  eaten: Seat | null;
}

/** The latest first. */
export function pastDaysOf({ phases }: Sight<Forest>): PastDay[] {
  const days: PastDay[] = [];
  for (const { turn, news } of phases) {
    // A night, and the day after it, open with news of the day before. A run-off and last words open with their own day's.
    const { kind, number } = turn.phase;
    const day = kind === 'night' || kind === 'day' ? number - 1 : number;
    if (day === 0) continue;
    let past = days[days.length - 1];
    if (past?.day !== day) days.push((past = { day, ballots: [], exiled: null, eaten: null }));
    for (const item of news) {
      if (item.type === 'ballots')
        past.ballots = past.ballots.length ? past.ballots.concat(item.ballots) : item.ballots;
      else if (item.type === 'exiled' || item.type === 'eaten') past[item.type] = item.who;
    }
  }
  return days.reverse();
}
