/** What makes one bot play and talk unlike the next. */
import type { Seat } from '../engine/core';
import type { Sight } from './types';

export interface Temperament {
  name: string;
  /** The suspicion that it needs before it accuses anyone. At 0 a hunch will do. */
  caution: number;
  /** How much others' ballots and opinions sway it: 1 is usual, and at 0 it holds out against the whole table. */
  sway: number;
  /** Whether it says things that no vote calls for, such as whom it trusts. */
  isTalkative: boolean;
  /** Whether it casts no ballot while it lacks grounds. The others vote in the end, if only on a hunch. */
  abstains: boolean;
}

/** Their number is prime, so that any stride through the list meets them all. */
export const TEMPERAMENTS: readonly Temperament[] = [
  { name: 'hothead', caution: 0, sway: 0.5, isTalkative: true, abstains: false },
  { name: 'follower', caution: 0.6, sway: 1.5, isTalkative: false, abstains: false },
  { name: 'sceptic', caution: 1.5, sway: 0.5, isTalkative: true, abstains: true },
  { name: 'mule', caution: 0, sway: 0, isTalkative: false, abstains: false },
  { name: 'diplomat', caution: 0.6, sway: 1, isTalkative: true, abstains: false },
  { name: 'wallflower', caution: 1, sway: 1, isTalkative: false, abstains: true },
  { name: 'contrarian', caution: 0.3, sway: 0, isTalkative: true, abstains: false },
];

/**
 * A seat's temperament. It comes from the seat's number and the game's public salt, so it never changes during a game
 * and says nothing of the role. Any seven seats in a row have one of each. For a clone, pass the clone's seat.
 */
export function temperamentOf({ salt = 0 }: Pick<Sight, 'salt'>, seat: Seat): Temperament {
  const count = TEMPERAMENTS.length;
  const stride = 1 + (Math.floor(salt / count) % (count - 1));
  return TEMPERAMENTS[(salt + seat * stride) % count] as Temperament;
}
