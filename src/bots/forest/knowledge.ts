/** What a bot has worked out about the other animals. */
import type { Seat } from '../../engine/core';
import { TEAMS, type Role } from '../../engine/forest/names';
import type { Forest } from '../../engine/forest/types';
import { only, type Scores, type Seats } from '../seats';
import type { Glimpse } from '../types';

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

export function learnRole(sure: Certainties, seat: Seat, role: Role): void {
  if (TEAMS[role] === 'predators') sure.predators |= only(seat);
  else sure.herbivores |= only(seat);
  if (role === 'mole') sure.mole = seat;
  if (role === 'beaver') sure.beaver = seat;
}

/** The animal that this seat named in a phase. */
export const namedIn = (phase: Glimpse<Forest> | undefined) => phase?.voices[0]?.action?.on;
