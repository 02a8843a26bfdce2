/** What goes into a vote besides the evidence: the table's talk, grudges and hunches, each by temperament. */
import type { Cabin } from '../../engine/cabin';
import type { Seat } from '../../engine/core';
import { above } from '../ballot';
import { stir } from '../dice';
import { add, addToAll, has, only, scoreOf, seatsIn, sizeOf, type Seats } from '../seats';
import type { Glimpse } from '../types';
import { weigh, type Evidence } from './evidence';
import { PROVEN, type Mind } from './mind';
import { crewOf } from './plans';
import { accusersOf, witnessAt } from './testimony';

/** Enough suspicion for anyone to act on. */
export const GROUNDS = 1.5;
/** What another's ballot or "I suspect" counts for, and what it does when they say that they saw something. */
const OPINION = 0.25;
const EYEWITNESS = 0.8;
/** What a slight counts for: a vote against oneself, a vote the other way, a rash word. */
const SLIGHT = 0.3;
/** How far apart hunches can set two seats. */
const HUNCH = 0.6;

/** A number from 0 to 1 that is the same all day for one seat and topic, so its night and morning votes agree. */
export const whim = ({ mood }: Mind, topic: number) => (stir(mood, topic) >>> 8) / 2 ** 24;

/** In the morning, the night before it, if that is in sight. */
function lastNight({ sight: { phases }, now }: Mind): Glimpse<Cabin> | undefined {
  const before = phases[phases.length - 2];
  return before?.turn.phase.kind === 'night' && before.board.day === now.board.day ? before : undefined;
}

/** Whether a reason says that the speaker saw something. */
export const isFirstHand = (reason?: string) =>
  reason === 'my-finding' || reason === 'off-plan' || reason === 'visited';

function heed(leanings: Evidence, mind: Mind, by: Seat, target: Seat, reason: string | undefined): void {
  const { seat, temperament, suspicion } = mind;
  if (target === by || target >= suspicion.length) return;
  if (by === seat) add(leanings.suspicion, target, SLIGHT);
  else if (target === seat) weigh(leanings, only(by), temperament.sway < 1 ? SLIGHT : 0, { kind: 'accused-me' });
  else if (scoreOf(suspicion, by) <= GROUNDS) {
    const weight = isFirstHand(reason) ? EYEWITNESS : OPINION;
    weigh(leanings, only(target), weight * temperament.sway, { kind: 'agree', seat: by });
    if (reason === 'hunch' && temperament.caution >= 1)
      weigh(leanings, only(by), SLIGHT, { kind: 'hasty', seat: target });
  }
}

/** Heeds the last "I suspect" of each speaker who is not yet `heard`, and returns all who have now been. */
function heedTalk(leanings: Evidence, mind: Mind, { claims }: Glimpse<Cabin>, heard: Seats): Seats {
  for (let i = claims.length - 1; i >= 0; i--) {
    const line = claims[i];
    if (line?.claim.kind !== 'suspect' || has(heard, line.seat)) continue;
    heard |= only(line.seat);
    heed(leanings, mind, line.seat, line.claim.seat, line.claim.because?.kind);
  }
  return heard;
}

/** Each seat counts once: by its last word in this phase, or else by its ballot, or else by its word last night. */
function heedTheTable(leanings: Evidence, mind: Mind, night: Glimpse<Cabin> | undefined): void {
  const { now } = mind;
  let heard = heedTalk(leanings, mind, now, 0);
  if (now.board.question === 'lock') {
    for (const { seat: by, vote } of now.ballots) {
      if (!has(heard, by)) heed(leanings, mind, by, Number(vote), undefined);
      heard |= only(by);
    }
  }
  if (night) heedTalk(leanings, mind, night, heard);
}

/** The headstrong remember who voted to lock them up yesterday. */
function bearGrudges(leanings: Evidence, { sight, now, seat }: Mind): void {
  const last = sight.phases.at(now.board.question === null ? -3 : -4);
  if (last?.turn.phase.kind !== 'morning' || last.board.question !== 'lock') return;
  let voters = 0;
  for (const { seat: by, vote } of last.ballots) if (vote === seat && by !== seat) voters |= only(by);
  weigh(leanings, voters, SLIGHT, { kind: 'voted-me', day: last.board.day });
}

/** With nothing better to go on, those who voted the other way last night look a little worse. */
function weighFirstVote(leanings: Evidence, { seat }: Mind, { ballots }: Glimpse<Cabin>): void {
  const own = ballots.find((ballot) => ballot.seat === seat)?.vote;
  let opponents = 0;
  for (const { seat: by, vote } of ballots) if (own !== undefined && vote !== own) opponents |= only(by);
  weigh(leanings, opponents, SLIGHT / 2, { kind: own === 'lock' ? 'wanted-release' : 'wanted-lock' });
}

const LOW_TRUST = 2;

/** A baddie answers accusers as a graduate would, and shields its friends, but not past the point where that would show. */
function takeSides(leanings: Evidence, { seat, gang, friends, witnesses, suspicion }: Mind): void {
  addToAll(leanings.suspicion, friends & (only(seat) | ~above(suspicion, PROVEN)), -3);
  if (gang === 0) return;
  weigh(leanings, witnessAt(witnesses, seat)?.accused ?? 0, 4, { kind: 'my-finding' });
  weigh(leanings, accusersOf(witnesses, only(seat)) & ~gang, 3, { kind: 'accused-me' });
}

/** Suspicion as it counts in this seat's votes. */
export function leaningsOf(mind: Mind): Evidence {
  const { now, plans, temperament } = mind;
  const leanings = { suspicion: mind.suspicion.slice(), clues: mind.clues };
  const night = lastNight(mind);
  heedTheTable(leanings, mind, night);
  if (temperament.sway < 1) bearGrudges(leanings, mind);
  if (night && now.board.question === 'lock') weighFirstVote(leanings, mind, night);
  let distrusted = 0;
  for (let other = 0; other < now.board.characters.length; other++) {
    if ((now.board.characters[other]?.trust ?? Infinity) <= LOW_TRUST) distrusted |= only(other);
    add(leanings.suspicion, other, HUNCH * (whim(mind, other) - 0.5));
  }
  weigh(leanings, distrusted, SLIGHT / 2, { kind: 'low-trust' });
  addToAll(leanings.suspicion, crewOf(plans), -0.7);
  takeSides(leanings, mind);
  return leanings;
}

/** Those accused by a single witness, and not by this seat's own findings. */
export function onHearsay({ witnesses, found, seat }: Mind): Seats {
  let seats = 0;
  for (const { seat: by, accused } of witnesses) if (by !== seat) seats |= accused;
  for (const one of seatsIn(seats)) {
    if (has(found.baddies, one) || sizeOf(accusersOf(witnesses, only(one))) > 1) seats &= ~only(one);
  }
  return seats;
}

/** Without this much against a seat, a bot doesn't join a crowd that names it. */
const CAUSE = 0.9;

/**
 * Those whom it would be unfair to name on so little: anyone whom a third of the voters already name, and those who
 * have not said a word. One ballot may fall on a silent seat but never a second, and none on one that isn't voting,
 * whose silence already counts as one.
 */
export function sheltered(mind: Mind): Seats {
  const { now, seat, spoken, suspicion } = mind;
  const against: number[] = [];
  let voting = 0;
  let named = 0;
  let crowded = 0;
  for (const { seat: by } of lastNight(mind)?.ballots ?? []) voting |= only(by);
  for (const { seat: by, vote } of now.ballots) {
    voting |= only(by);
    if (by === seat || typeof vote !== 'number') continue;
    named |= only(vote);
    against[vote] = (against[vote] ?? 0) + 1;
    if (against[vote] * 3 >= now.turn.awaited.length) crowded |= only(vote);
  }
  return (crowded & ~above(suspicion, CAUSE)) | (~spoken & (named | ~voting) & ~above(suspicion, GROUNDS));
}
