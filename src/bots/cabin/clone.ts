/** What a clone takes over from the character it passes for. It has only what that seat said in the open. */
import type { Cabin, Role } from '../../engine/cabin';
import { ROLES, SPECIAL_ROLES } from '../../engine/cabin/names';
import type { Seat } from '../../engine/core';
import { has, only } from '../seats';
import type { Sight } from '../types';
import { isExpertAt } from './aftermath';
import { weigh } from './evidence';
import { isSighting, SIGHTINGS } from './findings';
import { whim } from './leanings';
import type { Beliefs, Mind } from './mind';
import { PROFILES } from './roles';
import { claimantsOf, witnessAt } from './testimony';

/** Takes all that the seat has said it found out as true, and gives the role that it has claimed, if any. */
export function takeOverStory(beliefs: Beliefs, { phases }: Sight<Cabin>, seat: Seat): Role | null {
  const { found, witnesses, suspicion } = beliefs;
  const witness = witnessAt(witnesses, seat);
  found.baddies = witness?.accused ?? 0;
  found.graduates = only(seat) | ((witness?.cleared ?? 0) & ~found.baddies);
  let mentioned = 0;
  for (const { seat: by, claim } of phases.flatMap(({ claims }) => claims).reverse()) {
    if (by !== seat || (claim.kind !== 'suspect' && claim.kind !== 'trust') || claim.seat >= suspicion.length) continue;
    const { because } = claim;
    if (!because || !isSighting(because) || has(mentioned, claim.seat)) continue;
    mentioned |= only(claim.seat);
    weigh(beliefs, only(claim.seat), SIGHTINGS[because.kind], because);
  }
  return ROLES.find((role) => role === witness?.role) ?? null;
}

/** Nobody expects findings or expert work of these. */
const MODEST_ROLES = SPECIAL_ROLES.filter(
  (role) => !PROFILES[role].sleuth && !isExpertAt('scavenge', role) && !isExpertAt('install', role),
);
/** The topic of a whim that is about no seat. */
const BLUFF = -2;

/** A role for a clone that has to name one, where the dead character never did. */
export function bluffedRole(mind: Mind): Role {
  const { season, witnesses, suspicion, now } = mind;
  const cards = SPECIAL_ROLES.reduce((sum, role) => sum + season.roles[role], 0);
  if (suspicion.length > cards) return 'classmate';
  const open = MODEST_ROLES.filter(
    (role) => season.roles[role] > 0 && role !== now.view.role && claimantsOf(witnesses, role) === 0,
  );
  return open[Math.floor(whim(mind, BLUFF) * open.length)] ?? 'classmate';
}
