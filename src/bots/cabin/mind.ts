import type { Ability, Cabin, CabinOffer } from '../../engine/cabin';
import type { Action, Dice, Seat } from '../../engine/core';
import { QuickDice, stir } from '../dice';
import { add, addToAll, blankScores, highest, lowest, only, scoreOf, setOf, type Scores, type Seats } from '../seats';
import type { Glimpse, Sight } from '../types';
import { voiceAt, type Diary } from './diary';
import { aliveOn, crewOf, keepOnly } from './plans';
import { read } from './reading';
import { accusersOf, SLEUTHS } from './testimony';

/** All that one thought goes by. */
export interface Mind extends Diary {
  seat: Seat;
  sight: Sight<Cabin>;
  now: Glimpse<Cabin>;
  dice: Dice;
  free: Seats;
  closet: Seats;
  /** For a baddie, both baddies. For a graduate, nobody. */
  gang: Seats;
}

export function mindOf(sight: Sight<Cabin>, now: Glimpse<Cabin>, dice: Dice): Mind {
  const { seat } = sight;
  const alive = aliveOn(now);
  const closet = setOf(now.board.closet);
  const free = alive & ~closet;
  const gang = setOf(now.view.baddies);
  const { suspicion, witnesses, found, plans, spent, yesterday } = read(sight, now, alive);
  keepOnly(plans, free);
  return { suspicion, witnesses, found, plans, spent, yesterday, free, closet, seat, sight, now, dice, gang };
}

/** Dice that fall the same way all through a phase, for everyone who gives the same salt. */
export function moodOf({ now }: Mind, salt: number): Dice {
  let seed = stir(salt, now.board.day);
  for (const { trust } of now.board.characters) seed = stir(seed, trust);
  return new QuickDice(seed);
}

/** How much each character is worth to the graduates, and so how much a baddie wants them gone. */
export function worthOf({ suspicion, witnesses, plans, spent, gang, now }: Mind): Scores {
  const worth = blankScores(suspicion.length);
  for (let seat = 0; seat < worth.length; seat++) add(worth, seat, -Math.max(-2, scoreOf(suspicion, seat)));
  for (const { seat, role } of witnesses) if (role !== null && SLEUTHS.includes(role)) add(worth, seat, 1.5);
  addToAll(worth, accusersOf(witnesses, gang || -1), 1);
  // Whoever can still work is worth more than whoever has.
  addToAll(worth, spent.scavenge, -0.5);
  addToAll(worth, spent.install, -0.5);
  if (now.turn.phase.kind === 'night') addToAll(worth, crewOf(plans), 2);
  return worth;
}

/** An action that can be declared now, and is not known to be spent. */
export function offerOf({ now, seat }: Mind, name: Ability): CabinOffer | undefined {
  for (const offer of voiceAt(now, seat)?.menu.actions ?? []) if (offer.do === name && !offer.unavailable) return offer;
  return undefined;
}

export const freshTargets = (offer: CabinOffer): Seats => setOf(offer.on ?? []) & ~setOf(offer.tried ?? []);

/** An action with no target, if it is on offer. */
export const just = (mind: Mind, name: Ability): Action | null => (offerOf(mind, name) ? { do: name } : null);

/** An action on whoever of `among` scores highest, if it is on offer and has such a target. */
export function aim(mind: Mind, name: Ability, scores: Scores, among: Seats): Action | null {
  const offer = offerOf(mind, name);
  const on = offer ? highest(scores, freshTargets(offer) & among, mind.dice) : null;
  return on === null ? null : { do: name, on };
}

/** The same, on whoever scores lowest. */
export function aimLow(mind: Mind, name: Ability, scores: Scores, among: Seats): Action | null {
  const offer = offerOf(mind, name);
  const on = offer ? lowest(scores, freshTargets(offer) & among, mind.dice) : null;
  return on === null ? null : { do: name, on };
}

export const othersOf = ({ free, seat }: Mind): Seats => free & ~only(seat);
