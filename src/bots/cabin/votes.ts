/** The two votes. The graduates' aim is to get the baddies into the closet and keep them there. */
import { isClosetFull, nextToLeave } from '../../engine/cabin/public-rules';
import type { Choice, Seat } from '../../engine/core';
import { above } from '../ballot';
import { add, addToAll, highest, lowest, preferring, scoreOf, setOf, type Scores, type Seats } from '../seats';
import { GROUNDS, onHearsay, sheltered, whim } from './leanings';
import { othersOf, PROVEN, type Mind } from './mind';

/** How much better another name must be for a bot to change its ballot. */
const SECOND_THOUGHTS = 1;
/** What each ballot adds to someone with a case against them. */
const RALLY = 0.3;

/** Whom this seat would lock up. */
export const chiefSuspect = (mind: Mind, scores: Scores) =>
  worstOf(mind, scores, preferring(othersOf(mind), ~sheltered(mind)));

function worstOf(mind: Mind, scores: Scores, among: Seats): Seat | null {
  const { temperament, dice } = mind;
  // Whoever is neither swayed nor rash doesn't lock anyone up on a single witness's word.
  const doubted = temperament.sway === 0 && temperament.caution > 0 ? onHearsay(mind) & above(scores, PROVEN) : 0;
  if (doubted === 0) return highest(scores, among, dice);
  const discounted = scores.slice();
  addToAll(discounted, doubted, -4);
  return highest(discounted, among, dice);
}

/** The inmate whom this seat would rather have outside, if any. The cautious need more to keep someone in. */
export function wronged({ closet, temperament, dice }: Mind, scores: Scores): Seat | null {
  const least = lowest(scores, closet, dice);
  return least !== null && scoreOf(scores, least) < (temperament.caution - 1) / 2 ? least : null;
}

function highestScore(mind: Mind, scores: Scores, among: Seats): number {
  const seat = highest(scores, among, mind.dice);
  return seat === null ? -Infinity : scoreOf(scores, seat);
}

/** By how much `lock` leads among the others' ballots, as a share of all voters. */
function leadOfLock({ now: { ballots, turn }, seat }: Mind): number {
  let lead = 0;
  for (const ballot of ballots) if (ballot.seat !== seat) lead += ballot.vote === 'lock' ? 1 : -1;
  return lead / turn.awaited.length;
}

/** The topic of a whim that is about no seat. */
const LOCKING = -1;

function firstVote(mind: Mind, scores: Scores, held: Choice | null): Choice {
  const { now, season, temperament, closet, dice } = mind;
  const suspect = worstOf(mind, scores, othersOf(mind));
  const outside = suspect === null ? -Infinity : scoreOf(scores, suspect);
  const isFull = isClosetFull(now.board);
  // A swap gains only as much as the newcomer is worse than whoever leaves.
  const gain = isFull ? outside - Math.max(0, highestScore(mind, scores, setOf(nextToLeave(now.board)))) : outside;
  if (gain >= GROUNDS) return 'lock';
  if (gain < 0 && isFull) return 'release';
  if (held !== null) return held;
  const inmate = lowest(scores, closet, dice);
  if (inmate !== null && scoreOf(scores, inmate) < -GROUNDS) return 'release';
  // With as many inside as there are baddies, a hunch is not worth another pair of hands.
  const cost = !isFull && now.board.closet.length >= season.baddieCount ? 1 : 0;
  const urge = gain - cost + temperament.sway * leadOfLock(mind) + whim(mind, LOCKING) - 0.5;
  return urge >= temperament.caution - 0.25 ? 'lock' : 'release';
}

/** Abstaining keeps them all inside, but only if everyone does: one ballot may be enough to free the worst of them. */
function whomToFree(mind: Mind, scores: Scores, held: Choice | null): Seat | null {
  const { closet, now, dice, seat, temperament } = mind;
  const least = lowest(scores, closet, dice);
  if (least === null) return null;
  const score = scoreOf(scores, least);
  if (typeof held === 'number') return score < scoreOf(scores, held) - SECOND_THOUGHTS ? least : held;
  const needsRoom = isClosetFull(now.board) && highestScore(mind, scores, othersOf(mind)) > score + SECOND_THOUGHTS;
  const isContested = now.ballots.some(({ vote }) => scoreOf(scores, Number(vote)) > score + SECOND_THOUGHTS / 2);
  if (!needsRoom && !isContested && wronged(mind, scores) === null) return null;
  const swayed = scores.slice();
  for (const ballot of now.ballots) {
    if (ballot.seat !== seat) add(swayed, Number(ballot.vote), -temperament.sway / now.turn.awaited.length);
  }
  return lowest(swayed, closet, dice);
}

/** A tie locks up nobody, so of several with a case against them, a bot that can be swayed favours whoever is ahead. */
function backTheLeader({ now, seat, suspicion, temperament }: Mind, scores: Scores): Scores {
  if (temperament.sway === 0) return scores;
  const backed = scores.slice();
  for (const { seat: by, vote } of now.ballots) {
    if (by !== seat && scoreOf(suspicion, Number(vote)) > GROUNDS) add(backed, Number(vote), RALLY);
  }
  return backed;
}

function whomToLock(mind: Mind, leanings: Scores, held: Choice | null): Seat | null {
  const scores = backTheLeader(mind, leanings);
  const best = chiefSuspect(mind, scores);
  if (best === null || typeof held !== 'number') return best;
  return scoreOf(scores, best) > scoreOf(scores, held) + SECOND_THOUGHTS ? best : held;
}

/** The ballot that this seat wants, given its leanings and the ballot that it holds. Null is none. */
export function ballotOf(mind: Mind, scores: Scores, held: Choice | null): Choice | null {
  const { question } = mind.now.board;
  return (question === null ? firstVote : question === 'lock' ? whomToLock : whomToFree)(mind, scores, held);
}
