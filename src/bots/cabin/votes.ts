/** The two votes. The graduates' aim is to get the baddies into the closet and keep them there. */
import type { Question } from '../../engine/cabin';
import { isClosetFull, nextToLeave } from '../../engine/cabin/public-rules';
import type { Choice, Seat } from '../../engine/core';
import { above, heedOpinions, isWorthSaying, pickName } from '../ballot';
import { add, addToAll, blankScores, highest, lowest, only, scoreOf, setOf, type Scores, type Seats } from '../seats';
import type { Talk } from '../talk';
import type { Glimpse } from '../types';
import { PROVEN, sharedDice, type Mind } from './mind';
import { crewOf } from './plans';
import { witnessAt } from './testimony';

type Voice = Glimpse['voices'][number];

/** Enough suspicion to be worth saying aloud. */
const GROUNDS = 1.5;
/** What a bot's own random favourite adds to a score. */
const HUNCH = 0.8;
/** An inmate under less suspicion than this is more use outside. */
const WORTH_HOLDING = 0;

/** Suspicion as it counts in a vote. A baddie shields the gang, but not past the point where that would show. */
function voteScores(mind: Mind): Scores {
  const { suspicion, gang, plans, sight, now, seat, witnesses } = mind;
  const scores = suspicion.slice();
  const ignored = above(suspicion, GROUNDS);
  const night = sight.phases[sight.phases.length - 2];
  heedOpinions(scores, now, seat, ignored);
  if (night?.turn.phase.kind === 'night') heedOpinions(scores, night, seat, ignored);
  addToAll(scores, crewOf(plans), -0.7);
  if (gang !== 0) {
    addToAll(scores, gang & (only(seat) | ~above(suspicion, PROVEN)), -3);
    addToAll(scores, witnessAt(witnesses, seat)?.accused ?? 0, 4);
  }
  return scores;
}

const highestScore = (mind: Mind, scores: Scores, among: Seats) => {
  const seat = highest(scores, among, mind.dice);
  return seat === null ? -Infinity : scoreOf(scores, seat);
};

function firstVote(mind: Mind, scores: Scores): Question {
  const { free, closet, now, season, seat, dice } = mind;
  const outside = highestScore(mind, scores, free & ~only(seat));
  if (isClosetFull(now.board))
    return outside > highestScore(mind, scores, setOf(nextToLeave(now.board))) ? 'lock' : 'release';
  const inmate = lowest(scores, closet, dice);
  // With as many inside as there are baddies, a hunch is not worth another pair of hands.
  if (now.board.closet.length >= season.baddieCount && outside < GROUNDS) return 'release';
  const isWronged = inmate !== null && scoreOf(scores, inmate) < -GROUNDS;
  return isWronged && outside < GROUNDS ? 'release' : 'lock';
}

/** Abstaining keeps them all inside, but only if everyone does: one ballot may be enough to free the worst of them. */
function whomToFree(mind: Mind, scores: Scores, voice: Voice): Seat | null {
  const { closet, free, now, dice, seat } = mind;
  if (voice.ballot === null) {
    const least = lowest(scores, closet, dice);
    if (least === null) return null;
    const needsRoom = highestScore(mind, scores, free & ~only(seat)) > scoreOf(scores, least);
    const isContested = now.ballots.some(
      ({ vote }) => typeof vote === 'number' && scoreOf(scores, vote) > scoreOf(scores, least),
    );
    if (!needsRoom && !isContested && scoreOf(scores, least) >= WORTH_HOLDING) return null;
  }
  const innocence = blankScores(scores.length);
  for (const inmate of now.board.closet) add(innocence, inmate, -scoreOf(scores, inmate));
  return pickName(innocence, closet, now, voice, dice);
}

function choose(mind: Mind, voice: Voice): Choice | null {
  const { now, seat, dice } = mind;
  const scores = voteScores(mind);
  if (now.turn.phase.kind === 'night') return firstVote(mind, scores);
  if (now.board.question === 'release') return whomToFree(mind, scores, voice);
  // With nothing to go on, everyone has a hunch of their own.
  add(scores, sharedDice(mind, seat).roll(scores.length), HUNCH);
  return pickName(scores, mind.free & ~only(seat) & ~only(voice.seat), now, voice, dice);
}

/** The ballot to cast now, or null to leave things as they are. It is explained if there is something to say. */
export function vote(mind: Mind, voice: Voice, talk: Talk | null): Choice | null {
  const choice = voice.menu.ballot.length > 0 ? choose(mind, voice) : null;
  if (choice === null || choice === voice.ballot || !voice.menu.ballot.includes(choice)) return null;
  const { now, suspicion } = mind;
  if (talk && !talk.opined && typeof choice === 'number' && now.board.question === 'lock') {
    const hasGrounds = scoreOf(suspicion, choice) > GROUNDS && isWorthSaying(now, choice);
    if (hasGrounds || now.ballots.length === 0) talk.say({ kind: 'suspect', seat: choice });
  }
  return choice;
}
