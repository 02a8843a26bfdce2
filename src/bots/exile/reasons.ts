/**
 * What a bot can say for its opinion. Every reason is a public fact, whatever the speaker's side: a liar only chooses
 * whom to use the facts against, and may stand by a check or a role that it has made up.
 */
import type { Reason, Seat, Shapes } from '../../engine/core';
import { hasBeenSaid, reasonsOnTheFloor } from '../floor';
import { firstOf, has, only } from '../seats';
import type { Reasoned } from '../talk';
import type { Glimpse } from '../types';
import { pastDaysOf } from './past-days';
import type { Reading, Speaker } from './speaker';

/** What old ballots show against a seat, the latest first. A bot blames nobody for voting as it did itself. */
function recordOf<S extends Shapes, R extends Reading>(
  { tactics, seat: self, sight, now }: Speaker<S, R>,
  suspect: Seat,
): Reason[] {
  const reasons: Reason[] = [];
  const { friends, foes } = tactics.revealed(now);
  const { votedFriend, sparedFoe, accuserKilled } = tactics.recordKinds;
  for (const { day, ballots, exiled, killed } of pastDaysOf(sight, tactics.nightDeath)) {
    let named = 0;
    let namedBy = 0;
    let own = 0;
    for (const { by, vote } of ballots) {
      if (by === self) own |= only(vote);
      if (by === suspect) named |= only(vote);
      else if (vote === suspect) namedBy |= only(by);
    }
    if (exiled !== null && named !== 0 && has(own, exiled) !== has(named, exiled)) {
      if (has(foes & ~named, exiled)) reasons.push({ kind: sparedFoe, seat: exiled, day });
      if (has(friends & named, exiled)) reasons.push({ kind: votedFriend, seat: exiled, day });
    }
    if ((killed & namedBy) !== 0) reasons.push({ kind: accuserKilled, seat: firstOf(killed & namedBy), day });
    if (has(named, self)) reasons.push({ kind: 'voted-me', day });
  }
  return reasons;
}

function circumstancesOf<S extends Shapes, R extends Reading>(speaker: Speaker<S, R>, suspect: Seat): Reason[] {
  const reasons = recordOf(speaker, suspect);
  for (const reason of reasonsOnTheFloor(speaker.now, speaker.floor, speaker, suspect)) reasons.push(reason);
  return reasons;
}

/** With no fact to give, a bot owns up to guessing. */
const guessOf = ({ turn }: Glimpse): Reason => ({ kind: turn.phase.kind === 'runoff' ? 'runoff' : 'hunch' });

/** "I suspect", with the best reason. Short of evidence, one that nobody has given yet is better than an echo. */
export function caseAgainst<S extends Shapes, R extends Reading>(speaker: Speaker<S, R>, suspect: Seat): Reasoned {
  let because = speaker.tactics.evidenceAgainst(speaker, suspect)[0];
  if (!because) {
    const circumstances = circumstancesOf(speaker, suspect);
    because = circumstances.find((reason) => !hasBeenSaid(speaker.now, suspect, reason)) ?? circumstances[0];
  }
  return { kind: 'suspect', seat: suspect, because: because ?? guessOf(speaker.now) };
}

/** The answer to "Why?": something that the bot has not said yet if there is more, and otherwise the same again. */
export function furtherCaseAgainst<S extends Shapes, R extends Reading>(
  speaker: Speaker<S, R>,
  suspect: Seat,
): Reasoned {
  const { now, seat: self } = speaker;
  const own = { ...now, claims: now.claims.filter(({ seat }) => seat === self) };
  // Those who have followed its lead since are no reason for its vote.
  const reasons = [...speaker.tactics.evidenceAgainst(speaker, suspect), ...circumstancesOf(speaker, suspect)].filter(
    (reason) => reason.kind !== 'agree' || hasBeenSaid(own, suspect, reason),
  );
  const because = reasons.find((reason) => !hasBeenSaid(own, suspect, reason)) ?? reasons[0] ?? guessOf(speaker.now);
  return { kind: 'suspect', seat: suspect, because };
}

/** A word in a seat's favour, if the record has one. */
export function caseFor<S extends Shapes, R extends Reading>(speaker: Speaker<S, R>, seat: Seat): Reason | null {
  const { tactics, sight, now } = speaker;
  const evidence = tactics.evidenceFor(speaker, seat);
  if (evidence) return evidence;
  const { foes } = tactics.revealed(now);
  for (const { day, ballots } of pastDaysOf(sight, tactics.nightDeath)) {
    const right = ballots.find(({ by, vote }) => by === seat && has(foes, vote));
    if (right) return { kind: tactics.recordKinds.votedFoe, seat: right.vote, day };
  }
  return null;
}
