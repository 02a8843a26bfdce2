/** The votes of the game so far, what came of each, and what they say of the voters. */
import type { BallotList, CastBallot, Seat } from '../../engine/core';
import { floorOf } from '../floor';
import { add, has, only, seatsIn, type Scores, type Seats } from '../seats';
import type { Glimpse, Sight } from '../types';
import type { Revealed } from './speaker';

/** The news that every such game has. The rest is passed over. */
type News = BallotList | { type: string; who: Seat };
const newsOf = ({ news }: Glimpse) => news as News[];
const isBallotList = (item: News): item is BallotList => item.type === 'ballots';

export interface PastDay {
  day: number;
  /** Those of the run-off too. A secret ballot leaves none. */
  ballots: CastBallot[];
  exiled: Seat | null;
  /** Who died on the night after it. */
  killed: Seats;
}

/** The latest first. `nightDeath` is the type of the news of a death at night. */
export function pastDaysOf({ phases }: Sight, nightDeath: string): PastDay[] {
  const days: PastDay[] = [];
  for (const phase of phases) {
    // A night, and the day after it, open with news of the day before. A run-off and last words open with their own day's.
    const { kind, number } = phase.turn.phase;
    const day = kind === 'night' || kind === 'day' ? number - 1 : number;
    if (day === 0) continue;
    let past = days[days.length - 1];
    if (past?.day !== day) days.push((past = { day, ballots: [], exiled: null, killed: 0 }));
    for (const item of newsOf(phase)) {
      if (isBallotList(item)) past.ballots = past.ballots.length ? past.ballots.concat(item.ballots) : item.ballots;
      else if (item.type === 'exiled') past.exiled = item.who;
      else if (item.type === nightDeath) past.killed |= only(item.who);
    }
  }
  return days.reverse();
}

function weighBallot(suspicion: Scores, by: Seat, vote: Seat, { friends, foes }: Revealed): void {
  if (has(foes, vote)) add(suspicion, by, -0.7);
  else if (has(friends, vote)) add(suspicion, by, 0.3);
  if (has(foes, by)) add(suspicion, vote, -0.7);
}

/**
 * Weighs old ballots by the roles known since. Only `foes` who know each other tell much, so pass no others. Where ballots
 * were secret, it goes by whom each player accused aloud.
 */
export function weighBallots(suspicion: Scores, { phases }: Sight, known: Revealed): void {
  if ((known.friends | known.foes) === 0) return;
  for (const phase of phases) {
    for (const item of newsOf(phase)) {
      if (isBallotList(item)) for (const { by, vote } of item.ballots) weighBallot(suspicion, by, vote, known);
    }
    if (!phase.turn.secretBallot || phase === phases[phases.length - 1]) continue;
    // Without its own ballot, which its partners could not see.
    floorOf({ claims: phase.claims, ballots: [] }, suspicion.length).accusers.forEach((accusers, vote) => {
      for (const by of seatsIn(accusers)) weighBallot(suspicion, by, vote, known);
    });
  }
}
