/** What a bot reads from the open ballots, and from its own scores. */
import type { Seat } from '../engine/core';
import { only, scoreOf, type Scores, type Seats } from './seats';
import type { Glimpse } from './types';

/** Whether a third of the voters, and at least two, name this seat. */
export function isUnderFire({ ballots, turn }: Glimpse, seat: Seat): boolean {
  let against = 0;
  for (const { vote } of ballots) if (vote === seat) against++;
  return against >= 2 && against * 3 >= turn.awaited.length;
}

/** The seats that score more than `limit`. */
export function above(scores: Scores, limit: number): Seats {
  let seats = 0;
  for (let seat = 0; seat < scores.length; seat++) if (scoreOf(scores, seat) > limit) seats |= only(seat);
  return seats;
}
