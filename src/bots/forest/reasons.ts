/**
 * What a bot can say for its opinion. Every reason is a public fact, whatever the speaker's team: a predator only chooses
 * whom to use the facts against, and may stand by a check or a role that it has made up.
 */
import type { Reason, Seat } from '../../engine/core';
import { TEAMS, type Team } from '../../engine/forest/names';
import type { Board } from '../../engine/forest/types';
import { hasBeenSaid, reasonsOnTheFloor } from '../floor';
import { firstOf, has, only, sizeOf, type Seats } from '../seats';
import type { Reasoned } from '../talk';
import { CREDIBLE, type Speaker, type Testimony } from './knowledge';
import { pastDaysOf } from './past-days';
import { witnessAt } from './testimony';

function shownAs({ animals }: Board, team: Team): Seats {
  let seats = 0;
  for (let seat = 0; seat < animals.length; seat++) {
    const role = animals[seat]?.role;
    if (role && TEAMS[role] === team) seats |= only(seat);
  }
  return seats;
}

function claimantsOf({ witnesses, beavers }: Testimony, role: 'mole' | 'beaver'): Seats {
  return role === 'beaver' ? beavers : witnesses.reduce((seats, { seat }) => seats | only(seat), 0);
}

/** Why the suspect's claim to a role that only one animal has can't be believed. */
function disputedRole({ seat: self, now: { board }, reading }: Speaker, suspect: Seat): Reason | null {
  for (const role of ['mole', 'beaver'] as const) {
    const claimants = claimantsOf(reading.testimony, role);
    if (!has(claimants, suspect)) continue;
    if (board.deck[role] === 0) return { kind: 'tall-story' };
    const shown = board.animals.findIndex((animal) => animal.role === role);
    if (shown >= 0) return { kind: 'rival', seat: shown };
    if (has(claimants, self)) return { kind: 'my-role' };
    const rivals = claimants & ~only(suspect) & ~shownAs(board, 'predators') & ~shownAs(board, 'herbivores');
    if (rivals !== 0) return { kind: 'rival', seat: firstOf(rivals) };
  }
  return null;
}

/** What claims about roles and checks show against a seat, the strongest first. */
function evidenceAgainst(speaker: Speaker, suspect: Seat): Reason[] {
  const { seat: self, now, reading } = speaker;
  const { witnesses, confessed } = reading.testimony;
  const reasons: Reason[] = [];
  if (has(confessed, suspect)) reasons.push({ kind: 'confessed' });
  if (has(witnessAt(reading.testimony, self)?.accused ?? 0, suspect)) reasons.push({ kind: 'my-check' });
  const story = witnessAt(reading.testimony, suspect);
  if (story) {
    const { accused, cleared } = story;
    const wrong = (accused & shownAs(now.board, 'herbivores')) | (cleared & shownAs(now.board, 'predators'));
    if (wrong !== 0) reasons.push({ kind: 'false-check', seat: firstOf(wrong) });
    if (accused & cleared || sizeOf(accused | cleared) > now.turn.phase.number) reasons.push({ kind: 'tall-story' });
  }
  for (const { seat, accused, credit } of witnesses) {
    if (seat === self || seat === suspect || credit < CREDIBLE || !has(accused, suspect)) continue;
    reasons.push({ kind: 'their-check', seat });
  }
  const disputed = disputedRole(speaker, suspect);
  if (disputed) reasons.push(disputed);
  if (story && has(story.accused, self)) reasons.push({ kind: 'accused-me' });
  return reasons;
}

/** What old ballots show against a seat, the latest first. A bot blames nobody for voting as it did itself. */
function recordOf({ seat: self, sight, now }: Speaker, suspect: Seat): Reason[] {
  const reasons: Reason[] = [];
  for (const { day, ballots, exiled, eaten } of pastDaysOf(sight)) {
    let named = 0;
    let namedBy = 0;
    let own = 0;
    for (const { by, vote } of ballots) {
      if (by === self) own |= only(vote);
      if (by === suspect) named |= only(vote);
      else if (vote === suspect) namedBy |= only(by);
    }
    const role = exiled === null ? null : now.board.animals[exiled]?.role;
    if (exiled !== null && role && named !== 0 && has(own, exiled) !== has(named, exiled)) {
      const isPredator = TEAMS[role] === 'predators';
      if (isPredator && !has(named, exiled)) reasons.push({ kind: 'spared-predator', seat: exiled, day });
      if (!isPredator && has(named, exiled)) reasons.push({ kind: 'voted-herbivore', seat: exiled, day });
    }
    if (eaten !== null && has(namedBy, eaten)) reasons.push({ kind: 'accuser-eaten', seat: eaten, day });
    if (has(named, self)) reasons.push({ kind: 'voted-me', day });
  }
  return reasons;
}

function circumstancesOf(speaker: Speaker, suspect: Seat): Reason[] {
  const reasons = recordOf(speaker, suspect);
  for (const reason of reasonsOnTheFloor(speaker.now, speaker.floor, speaker, suspect)) reasons.push(reason);
  return reasons;
}

/** With no fact to give, a bot owns up to guessing. */
const guessOf = ({ now }: Speaker): Reason => ({ kind: now.turn.phase.kind === 'runoff' ? 'runoff' : 'hunch' });

/** "I suspect", with the best reason. Short of evidence, one that nobody has given yet is better than an echo. */
export function caseAgainst(speaker: Speaker, suspect: Seat): Reasoned {
  let because = evidenceAgainst(speaker, suspect)[0];
  if (!because) {
    const circumstances = circumstancesOf(speaker, suspect);
    because = circumstances.find((reason) => !hasBeenSaid(speaker.now, suspect, reason)) ?? circumstances[0];
  }
  return { kind: 'suspect', seat: suspect, because: because ?? guessOf(speaker) };
}

/** The answer to "Why?": something that the bot has not said yet if there is more, and otherwise the same again. */
export function furtherCaseAgainst(speaker: Speaker, suspect: Seat): Reasoned {
  const { now, seat: self } = speaker;
  const own = { ...now, claims: now.claims.filter(({ seat }) => seat === self) };
  // Those who have followed its lead since are no reason for its vote.
  const reasons = [...evidenceAgainst(speaker, suspect), ...circumstancesOf(speaker, suspect)].filter(
    (reason) => reason.kind !== 'agree' || hasBeenSaid(own, suspect, reason),
  );
  const because = reasons.find((reason) => !hasBeenSaid(own, suspect, reason)) ?? reasons[0] ?? guessOf(speaker);
  return { kind: 'suspect', seat: suspect, because };
}

/** A word in a seat's favour, if the record has one. */
export function caseFor({ sight, now, reading }: Speaker, seat: Seat): Reason | null {
  const { witnesses } = reading.testimony;
  if (witnesses.length === 1 && witnesses[0]?.seat === seat && witnesses[0].credit > 0) return { kind: 'lone-mole' };
  const predators = shownAs(now.board, 'predators');
  for (const { day, ballots } of pastDaysOf(sight)) {
    const right = ballots.find(({ by, vote }) => by === seat && has(predators, vote));
    if (right) return { kind: 'voted-predator', seat: right.vote, day };
  }
  return null;
}
