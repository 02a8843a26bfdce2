/** What a bot has worked out about the other animals. */
import type { Seat } from '../../engine/core';
import { PREDATORS, TEAMS, type Role } from '../../engine/forest/names';
import type { Forest } from '../../engine/forest/types';
import type { Floor, Listener } from '../floor';
import { only, type Scores, type Seats } from '../seats';
import type { Talk } from '../talk';
import type { Glimpse, Sight } from '../types';

/** What a bot is sure of. */
export interface Certainties {
  predators: Seats;
  herbivores: Seats;
  mole: Seat | null;
  beaver: Seat | null;
  /** Those whom this seat has checked at night. */
  checked: Seats;
}

/** Someone who says that they are the Mole. Reporting a check says so too. */
export interface Witness {
  seat: Seat;
  accused: Seats;
  cleared: Seats;
  /** They spoke up only after another's check had named them. */
  cornered: boolean;
  /** The chance that this is the real Mole. */
  credit: number;
}

/** What the table has been told about roles and checks. */
export interface Testimony {
  witnesses: Witness[];
  /** Those who say that they are the Beaver. */
  beavers: Seats;
  /** Those who have claimed any role. */
  introduced: Seats;
  /** Those who have claimed a predator's role. */
  confessed: Seats;
}

export interface Reading {
  /** Roughly the log-odds of being a predator, against an animal of whom nothing is known. */
  suspicion: Scores;
  testimony: Testimony;
  sure: Certainties;
  living: Seats;
}

/** Suspicion above this rests on more than old ballots and talk. */
export const GROUNDS = 1.5;

/** A witness with this much credit is worth quoting. */
export const CREDIBLE = 0.3;

/** An animal by day, with all that it goes by. */
export interface Speaker extends Listener {
  sight: Sight<Forest>;
  now: Glimpse<Forest>;
  reading: Reading;
  floor: Floor;
  talk: Talk;
}

/** Whether one wrong exile may lose the herbivores the game. It goes by the board, so everyone comes to the same answer. */
export function isOneExileFromDefeat({ setup }: Sight<Forest>, { board }: Glimpse<Forest>): boolean {
  let predators = 0;
  let living = 0;
  for (const role of PREDATORS) predators += board.deck[role] ?? 0;
  for (const { gone, role } of board.animals) {
    if (!gone) living++;
    else if (role && TEAMS[role] === 'predators') predators--;
  }
  return living <= 2 * predators + (setup.parity ? 2 : 1);
}

/** Whether it is too late to hold back or hold out. The first day never is, however small the table. */
export const isEndgame = (sight: Sight<Forest>, now: Glimpse<Forest>) =>
  now.turn.phase.number > 1 && isOneExileFromDefeat(sight, now);

export function learnRole(sure: Certainties, seat: Seat, role: Role): void {
  if (TEAMS[role] === 'predators') sure.predators |= only(seat);
  else sure.herbivores |= only(seat);
  if (role === 'mole') sure.mole = seat;
  if (role === 'beaver') sure.beaver = seat;
}

/** The animal that this seat named in a phase. */
export const namedIn = (phase: Glimpse<Forest> | undefined) => phase?.voices[0]?.action?.on;
