/** How a bot picks a name in an open vote. */
import type { Choice, Dice, Seat } from '../engine/core';
import { add, has, highest, only, scoreOf, type Scores, type Seats } from './seats';
import type { Glimpse } from './types';

/** How much one "I suspect" or "I trust" counts, from a speaker of whom nothing is known. */
const OPINION = 0.3;
/** How much a name's score would rise if the whole table voted for it. Proof outweighs it. */
const PULL = 3;

/** Adds what the others say in this phase. Only a speaker's last word of each kind counts, so repeating gains nothing. */
export function heedOpinions(scores: Scores, { claims }: Glimpse, self: Seat, ignored: Seats): void {
  let suspecting = ignored | only(self);
  let trusting = suspecting;
  for (let i = claims.length - 1; i >= 0; i--) {
    const line = claims[i];
    if (line?.claim.kind === 'suspect' && !has(suspecting, line.seat)) {
      suspecting |= only(line.seat);
      add(scores, line.claim.seat, OPINION);
    } else if (line?.claim.kind === 'trust' && !has(trusting, line.seat) && line.claim.seat !== line.seat) {
      trusting |= only(line.seat);
      add(scores, line.claim.seat, -OPINION);
    }
  }
}

/**
 * The seat to vote for: the highest in `scores`, after each other ballot has added a little to the seat that it names.
 * All ballots add the same, so every change of vote raises the total of all voters' scores. That total is bounded, so
 * bots that are asked in turn can't keep changing their votes for ever.
 */
export function pickName(
  scores: Scores,
  among: Seats,
  { ballots, turn }: Glimpse,
  voice: { seat: Seat; ballot: Choice | null },
  dice: Dice,
): Seat | null {
  const pull = PULL / turn.awaited.length;
  for (const { seat, vote } of ballots) if (seat !== voice.seat && typeof vote === 'number') add(scores, vote, pull);
  const best = highest(scores, among, dice);
  const held = voice.ballot;
  if (best === null || typeof held !== 'number' || !has(among, held)) return best;
  // A change must gain something, but less than one ballot's pull, so that ties get broken.
  return scoreOf(scores, best) > scoreOf(scores, held) + pull / 2 ? best : held;
}

/** Whether a ballot is with a clear majority of those cast. An opinion or two would not move such a voter. */
export function isWithTheCrowd({ ballots }: Glimpse, ballot: Choice): boolean {
  let lead = 0;
  for (const { vote } of ballots) lead += vote === ballot ? 1 : -1;
  return lead >= 2;
}

/** Whether "I suspect" of this seat would add anything: after two such claims, more would only crowd out people's chat. */
export function isWorthSaying({ claims }: Glimpse, seat: Seat): boolean {
  let voices = 0;
  for (const { claim } of claims) if (claim.kind === 'suspect' && claim.seat === seat) voices++;
  return voices < 2;
}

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
