/** Sets of seats and scores by seat. A bot reads the whole game again each time it is asked, so these must be cheap. */
import type { Dice, Seat } from '../engine/core';

/** One bit for each seat; no game has more than 30. `seats & (seats - 1)` is the set without its lowest seat. */
export type Seats = number;

export const only = (seat: Seat): Seats => 1 << seat;
export const has = (seats: Seats, seat: Seat) => (seats & (1 << seat)) !== 0;
/** The lowest seat of a set that is not empty. */
export const firstOf = (seats: Seats): Seat => 31 - Math.clz32(seats & -seats);

export function setOf(list: readonly Seat[]): Seats {
  let seats = 0;
  for (const seat of list) seats |= 1 << seat;
  return seats;
}

export function seatsIn(seats: Seats): Seat[] {
  const list: Seat[] = [];
  for (let left = seats; left !== 0; left &= left - 1) list.push(firstOf(left));
  return list;
}

/** Those of `seats` that are `preferred`, or all of them if none is. */
export const preferring = (seats: Seats, preferred: Seats): Seats => seats & preferred || seats;

export function sizeOf(seats: Seats): number {
  let size = 0;
  for (let left = seats; left !== 0; left &= left - 1) size++;
  return size;
}

/** A number for each seat. */
export type Scores = number[];

// Starting with -0 makes V8 store the list as floats at once. Converting it later slows the simulator by about 10%.
export function blankScores(players: number): Scores {
  const scores = [-0];
  while (scores.length < players) scores.push(0);
  return scores;
}

export const scoreOf = (scores: Scores, seat: Seat) => scores[seat] ?? 0;

/** People can claim anything of any seat, so one that isn't at the table is passed over. */
export function add(scores: Scores, seat: Seat, amount: number): void {
  if (seat < scores.length) scores[seat] = scoreOf(scores, seat) + amount;
}

export function addToAll(scores: Scores, seats: Seats, amount: number): void {
  for (let left = seats; left !== 0; left &= left - 1) add(scores, firstOf(left), amount);
}

function extreme(scores: Scores, among: Seats, sign: number, dice: Dice): Seat | null {
  let found: Seat | null = null;
  let most = -Infinity;
  let ties = 0;
  for (let left = among; left !== 0; left &= left - 1) {
    const seat = firstOf(left);
    const score = sign * scoreOf(scores, seat);
    if (score < most) continue;
    ties = score > most ? 1 : ties + 1;
    most = score;
    if (ties === 1 || dice.roll(ties) === 0) found = seat;
  }
  return found;
}

/** The seat with the highest score, or null if there are none. A tie is drawn. */
export const highest = (scores: Scores, among: Seats, dice: Dice) => extreme(scores, among, 1, dice);
export const lowest = (scores: Scores, among: Seats, dice: Dice) => extreme(scores, among, -1, dice);
