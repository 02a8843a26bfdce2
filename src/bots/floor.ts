/** What a day's open talk and ballots come to, and how a bot of some temperament takes it. */
import type { Reason, Seat } from '../engine/core';
import { stir } from './dice';
import { add, firstOf, has, only, sizeOf, type Scores, type Seats } from './seats';
import type { Temperament } from './temperament';
import type { Glimpse } from './types';

/** Who is against whom in the open phase. */
export interface Floor {
  /** For each seat, those whose ballot names it. Whoever shows no ballot counts for the seat they last suspected aloud. */
  accusers: Seats[];
  /** The seats that have the most accusers, and how many each of them has. */
  leaders: Seats;
  lead: number;
  /** Those who have made a claim or shown a ballot. */
  heard: Seats;
}

export function floorOf({ claims, ballots }: Pick<Glimpse, 'claims' | 'ballots'>, players: number): Floor {
  const floor: Floor = { accusers: [], leaders: 0, lead: 0, heard: 0 };
  while (floor.accusers.length < players) floor.accusers.push(0);
  let counted = 0;
  for (const { seat, vote } of ballots) {
    counted |= only(seat);
    if (typeof vote === 'number') accuse(floor, seat, vote);
  }
  floor.heard = counted;
  for (let i = claims.length - 1; i >= 0; i--) {
    const line = claims[i];
    if (!line) continue;
    floor.heard |= only(line.seat);
    if (has(counted, line.seat) || line.claim.kind !== 'suspect') continue;
    counted |= only(line.seat);
    accuse(floor, line.seat, line.claim.seat);
  }
  return floor;
}

function accuse(floor: Floor, by: Seat, seat: Seat): void {
  if (seat >= floor.accusers.length) return;
  const count = sizeOf((floor.accusers[seat] = accusersOf(floor, seat) | only(by)));
  if (count < floor.lead) return;
  floor.leaders = count > floor.lead ? only(seat) : floor.leaders | only(seat);
  floor.lead = count;
}

export const accusersOf = ({ accusers }: Floor, seat: Seat): Seats => accusers[seat] ?? 0;

/** Whether the leaders have a following: three accusers, or two at a table of six or fewer. */
const hasFollowing = ({ lead }: Floor, { turn }: Glimpse) => lead >= (turn.awaited.length > 6 ? 3 : 2);

/** Whether one seat leads with a following. More votes against it would be a pile-on. */
export const isSettled = (floor: Floor, now: Glimpse) => sizeOf(floor.leaders) === 1 && hasFollowing(floor, now);

export const isInDanger = (floor: Floor, now: Glimpse, seat: Seat) =>
  has(floor.leaders, seat) && hasFollowing(floor, now);

/** What one accuser adds to a seat's score, for a bot of the usual sway. */
export const VOICE = 0.5;
/** What an accuser adds besides, whose "I suspect" is neither an admitted hunch nor an echo. */
const CONVICTION = 0.6;
/** What one "I trust" takes away. */
const DEFENCE = 0.3;
/** The most that a bot's private feeling about a seat adds. */
const HUNCH = 0.7;
/** What a bot that is quick to accuse adds to whoever accuses it. */
const GRUDGE = 0.4;
/** What a bot that is slow to accuse adds to whoever accuses on a hunch. */
const HASTE = 0.3;

export interface Listener {
  seat: Seat;
  temperament: Temperament;
  /** Those whose word it discounts. */
  distrusted: Seats;
  /** A pseudo-random number that stays the same for this seat all day, so that asking again changes no choice. */
  mood: number;
}

/** Those whose accusation of a seat counts with this listener. */
export const backersOf = (floor: Floor, { seat: self, distrusted }: Listener, seat: Seat): Seats =>
  accusersOf(floor, seat) & ~distrusted & ~only(self) & ~only(seat);

/** Adds to each seat's score what is not evidence: the others' opinions, the listener's hunches, and its grudges. */
export function addImpressions(scores: Scores, among: Seats, now: Glimpse, floor: Floor, listener: Listener): void {
  const { seat: self, temperament, distrusted, mood } = listener;
  const { sway, caution } = temperament;
  const isQuick = caution < 0.5;
  let hasty = 0;
  let firm = 0;
  let defenders = distrusted;
  for (const { seat, claim } of now.claims) {
    const { kind } = claim;
    if (kind === 'suspect') {
      const reason = claim.because?.kind;
      if (reason === 'hunch') hasty |= only(seat);
      else if (reason !== 'agree') firm |= only(seat);
    }
    if (kind !== 'trust' || claim.seat === seat || has(defenders, seat)) continue;
    defenders |= only(seat);
    // It stands by its own word.
    add(scores, claim.seat, seat === self ? -1 : -DEFENCE * sway);
  }
  for (let left = among; left !== 0; left &= left - 1) {
    const seat = firstOf(left);
    const hunch = (HUNCH * (stir(mood, seat) & 0xff)) / 0xff;
    const dislike = isQuick ? (has(accusersOf(floor, self), seat) ? GRUDGE : 0) : has(hasty, seat) ? HASTE : 0;
    const backers = backersOf(floor, listener, seat);
    add(scores, seat, hunch + dislike + sway * (VOICE * sizeOf(backers) + CONVICTION * sizeOf(backers & firm)));
  }
}

/**
 * The seats that a bot won't add its vote to without evidence: one that already leads with a following, and on the first
 * day one that has been named but has yet to say or do anything.
 */
export function sparedFromPileOn(floor: Floor, now: Glimpse, self: Seat): Seats {
  const { leaders, heard, accusers } = floor;
  let spared = isSettled(floor, now) && !has(accusersOf(floor, firstOf(leaders)), self) ? leaders : 0;
  if (now.turn.phase.number > 1) return spared;
  for (let seat = 0; seat < accusers.length; seat++) {
    const others = accusersOf(floor, seat);
    if (others !== 0 && !has(others, self) && !has(heard, seat)) spared |= only(seat);
  }
  return spared;
}

/** What this phase's talk gives the listener to hold against a seat. Each reason is true of it. */
export function reasonsOnTheFloor(now: Glimpse, floor: Floor, listener: Listener, suspect: Seat): Reason[] {
  const { seat: self, temperament } = listener;
  const reasons: Reason[] = [];
  const backers = backersOf(floor, listener, suspect);
  if (backers !== 0 && temperament.sway > 0) {
    // The credit goes to whoever said it first.
    const first = now.claims.find(
      ({ seat, claim }) => claim.kind === 'suspect' && claim.seat === suspect && has(backers, seat),
    );
    reasons.push({ kind: 'agree', seat: first?.seat ?? firstOf(backers) });
  }
  if (has(accusersOf(floor, self), suspect)) reasons.push({ kind: 'accused-me' });
  for (const { seat, claim } of now.claims) {
    if (seat !== suspect || claim.kind !== 'suspect' || claim.to !== undefined) continue;
    if (claim.instead !== undefined) reasons.push({ kind: 'wavered', day: now.turn.phase.number });
    const isOfAnother = claim.seat !== self && claim.seat !== suspect && claim.seat < floor.accusers.length;
    if (claim.because?.kind === 'hunch' && isOfAnother) reasons.push({ kind: 'hasty', seat: claim.seat });
  }
  return reasons;
}

/** Whether anyone has given this very reason against a seat in this phase. */
export const hasBeenSaid = ({ claims }: Glimpse, suspect: Seat, { kind, seat }: Reason) =>
  claims.some(
    ({ claim }) =>
      claim.kind === 'suspect' && claim.seat === suspect && claim.because?.kind === kind && claim.because.seat === seat,
  );

/** Whether the chat can take another remark that goes with no vote. More than two would crowd out people's lines. */
export function hasRoomForRemark({ claims }: Glimpse): boolean {
  let remarks = 0;
  for (const { claim } of claims) if (claim.kind === 'trust' || claim.kind === 'pass') remarks++;
  return remarks < 2;
}
