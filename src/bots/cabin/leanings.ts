/** What goes into a vote besides the evidence: the table's talk, grudges and hunches, each by temperament. */
import type { Cabin } from '../../engine/cabin';
import type { Claim, Seat } from '../../engine/core';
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
/** The most that a hunch adds. */
const HUNCH = 0.6;

/** A number from 0 to 1 that is the same all day for one seat and topic, so its night and morning votes agree. */
export const whim = ({ sight, seat, now }: Mind, topic: number) =>
  (stir(stir(stir(sight.salt ?? 0, seat), now.board.day), topic) >>> 0) / 2 ** 32;

/** In the morning, the night before it, if that is in sight. */
function lastNight({ sight: { phases }, now }: Mind): Glimpse<Cabin> | undefined {
  const before = phases[phases.length - 2];
  return before?.turn.phase.kind === 'night' && before.board.day === now.board.day ? before : undefined;
}

type Accusation = Extract<Claim, { kind: 'suspect' | 'trust' }>;

/** Each speaker's last "I suspect" of the day. */
function accusationsOf(night: Glimpse<Cabin> | undefined, now: Glimpse<Cabin>): (Accusation | undefined)[] {
  const last: (Accusation | undefined)[] = [];
  for (const phase of night ? [night, now] : [now]) {
    for (const { seat, claim } of phase.claims) if (claim.kind === 'suspect') last[seat] = claim;
  }
  return last;
}

function heedTheTable(leanings: Evidence, mind: Mind, night: Glimpse<Cabin> | undefined): void {
  const { now, seat, temperament, suspicion } = mind;
  const accusations = accusationsOf(night, now);
  const named = accusations.map((claim) => claim?.seat);
  if (now.board.question === 'lock') for (const { seat: by, vote } of now.ballots) named[by] = Number(vote);
  for (let by = 0; by < named.length; by++) {
    const target = named[by];
    if (target === undefined || target === by || target >= suspicion.length) continue;
    const kind = accusations[by]?.seat === target ? accusations[by]?.because?.kind : undefined;
    if (by === seat) add(leanings.suspicion, target, SLIGHT);
    else if (target === seat) weigh(leanings, only(by), temperament.sway < 1 ? SLIGHT : 0, { kind: 'accused-me' });
    else if (scoreOf(suspicion, by) <= GROUNDS) {
      const weight = kind === 'off-plan' || kind === 'visited' ? EYEWITNESS : OPINION;
      weigh(leanings, only(target), weight * temperament.sway, { kind: 'agree', seat: by });
      if (kind === 'hunch' && temperament.caution >= 1)
        weigh(leanings, only(by), SLIGHT, { kind: 'hasty', seat: target });
    }
  }
}

/** The headstrong remember who voted to lock them up. */
function bearGrudges(leanings: Evidence, { sight, now, seat }: Mind): void {
  const last = sight.phases.findLast((phase) => phase !== now && phase.turn.phase.kind === 'morning');
  if (last?.board.question !== 'lock') return;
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
  const { now, plans, temperament, free, closet } = mind;
  const leanings = { suspicion: mind.suspicion.slice(), clues: mind.clues };
  const night = lastNight(mind);
  heedTheTable(leanings, mind, night);
  if (temperament.sway < 1) bearGrudges(leanings, mind);
  if (night && now.board.question === 'lock') weighFirstVote(leanings, mind, night);
  let distrusted = 0;
  for (const other of seatsIn(free | closet)) {
    if ((now.board.characters[other]?.trust ?? Infinity) <= LOW_TRUST) distrusted |= only(other);
    add(leanings.suspicion, other, HUNCH * (whim(mind, other) - 0.5));
  }
  weigh(leanings, distrusted, SLIGHT / 2, { kind: 'low-trust' });
  addToAll(leanings.suspicion, crewOf(plans), -0.7);
  takeSides(leanings, mind);
  return leanings;
}

/** Those accused by a single witness. Whoever holds out against the table doesn't lock anyone up on that. */
export function onHearsay({ witnesses, found, seat }: Mind): Seats {
  let seats = 0;
  for (const { seat: by, accused } of witnesses) if (by !== seat) seats |= accused;
  for (const one of seatsIn(seats)) {
    if (has(found.baddies, one) || sizeOf(accusersOf(witnesses, only(one))) > 1) seats &= ~only(one);
  }
  return seats;
}

/**
 * Those whom it would be unfair to name: they have not said a word, and nothing is known against them. One ballot may
 * fall on such a seat but never a second, and none on one that isn't voting, whose silence already counts as one.
 */
export function sheltered(mind: Mind): Seats {
  const { now, seat, spoken, suspicion } = mind;
  let voting = 0;
  let named = 0;
  for (const { seat: by } of lastNight(mind)?.ballots ?? []) voting |= only(by);
  for (const { seat: by, vote } of now.ballots) {
    if (typeof vote !== 'number') continue;
    voting |= only(by);
    if (by !== seat) named |= only(vote);
  }
  return ~spoken & ~above(suspicion, GROUNDS) & (named | ~voting);
}
