/** What a bot has worked out about the other animals. */
import type { Seat } from '../../engine/core';
import { PREDATORS, TEAMS, type Role } from '../../engine/forest/names';
import type { Forest } from '../../engine/forest/types';
import type * as exile from '../exile/speaker';
import { only, type Seats } from '../seats';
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

/** What the table has been told about roles and checks. */
export interface Testimony {
  /** Those who say that they are the Mole. */
  witnesses: exile.Witness[];
  /** Those who say that they are the Beaver. */
  beavers: Seats;
  /** Those who have claimed any role. */
  introduced: Seats;
  /** Those who have claimed a predator's role. */
  confessed: Seats;
}

export interface Reading extends exile.Reading {
  testimony: Testimony;
  sure: Certainties;
}

export type Speaker = exile.Speaker<Forest, Reading>;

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

export function learnRole(sure: Certainties, seat: Seat, role: Role): void {
  if (TEAMS[role] === 'predators') sure.predators |= only(seat);
  else sure.herbivores |= only(seat);
  if (role === 'mole') sure.mole = seat;
  if (role === 'beaver') sure.beaver = seat;
}
