/** Who has promised which job. Everyone can do each job only once, so the table has to share them out. */
import type { Cabin, DayAction } from '../../engine/cabin';
import { ACTION_FACTS } from '../../engine/cabin/facts';
import type { Seat } from '../../engine/core';
import { has, only, type Seats } from '../seats';
import type { Glimpse } from '../types';

export type Job = 'scavenge' | 'install' | 'guard-bus' | 'guard-garage';

export type Plans = Record<Job, Seats>;

export const noPlans = (): Plans => ({ scavenge: 0, install: 0, 'guard-bus': 0, 'guard-garage': 0 });

/** Everyone who has promised a job. */
export const crewOf = (plans: Plans): Seats =>
  plans.scavenge | plans.install | plans['guard-bus'] | plans['guard-garage'];

export function keepOnly(plans: Plans, seats: Seats): void {
  plans.scavenge &= seats;
  plans.install &= seats;
  plans['guard-bus'] &= seats;
  plans['guard-garage'] &= seats;
}

/** A seat's latest plan replaces its earlier one. */
export function notePlan(plans: Plans, seat: Seat, job: string): void {
  keepOnly(plans, ~only(seat));
  if (job === 'scavenge') plans.scavenge |= only(seat);
  else if (job === 'install') plans.install |= only(seat);
  else if (job === 'guard-bus' || job === 'guard-garage') plans[job] |= only(seat);
}

export function jobOf(plans: Plans, seat: Seat): Job | null {
  if (has(plans.scavenge, seat)) return 'scavenge';
  if (has(plans.install, seat)) return 'install';
  if (has(plans['guard-bus'], seat)) return 'guard-bus';
  return has(plans['guard-garage'], seat) ? 'guard-garage' : null;
}

/** Those who have promised to stand the guard that stops this action. */
export function guardsAgainst(plans: Plans, action: DayAction): Seats {
  const { stoppedBy } = ACTION_FACTS[action];
  return stoppedBy === 'guard-bus' || stoppedBy === 'guard-garage' ? plans[stoppedBy] : 0;
}

export function aliveOn({ board }: Glimpse<Cabin>): Seats {
  let alive = 0;
  for (let seat = 0; seat < board.characters.length; seat++) if (board.characters[seat]?.alive) alive |= only(seat);
  return alive;
}
