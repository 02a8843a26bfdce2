import type { Ability, Cabin, CabinOffer, Role, Season } from '../../engine/cabin';
import type { Action, Dice, Seat } from '../../engine/core';
import { QuickDice, stir } from '../dice';
import { add, addToAll, blankScores, highest, lowest, only, scoreOf, setOf, type Scores, type Seats } from '../seats';
import type { Temperament } from '../temperament';
import type { Glimpse, Sight } from '../types';
import type { Aftermath } from './aftermath';
import type { Evidence } from './evidence';
import type { Findings } from './findings';
import { crewOf, type Plans } from './plans';
import { accusersOf, type Witness } from './testimony';

/** Suspicion above this is as good as proof, by one's own eyes or by a witness in good standing. */
export const PROVEN = 3;

export interface Beliefs extends Evidence {
  season: Season;
  /** Those who have made any claim. Bots can't read typed chat. */
  spoken: Seats;
  witnesses: Witness[];
  /** Those who claim a role that can find a baddie out. */
  sleuths: Seats;
  /** What this seat has found out by itself. A baddie has no use for that. */
  found: Findings;
  /** Today's promises. */
  plans: Plans;
  /** Those who promised to scavenge or install on an earlier day, and so can't again. */
  spent: Readonly<{ scavenge: Seats; install: Seats }>;
  yesterday: Aftermath | null;
}

/** All that a bot goes by in one call of `think`. */
export interface Mind extends Beliefs {
  /** The seat that it speaks for, which may be its clone's. */
  seat: Seat;
  /** For a clone, the role that its seat has claimed, if any. */
  role: Role | null;
  temperament: Temperament;
  /** The seed of its hunches. It is the same all day, and comes from public data alone. */
  mood: number;
  sight: Sight<Cabin>;
  now: Glimpse<Cabin>;
  dice: Dice;
  free: Seats;
  closet: Seats;
  /** For a baddie, all the baddies. For a graduate or a clone, nobody. */
  gang: Seats;
  /** Those whom it shields in a vote: a baddie's gang, or a clone's cloner and their gang. */
  friends: Seats;
}

export type Voice = Glimpse<Cabin>['voices'][number];

export const isClone = ({ seat, sight }: Mind) => seat !== sight.seat;

export function voiceAt({ voices }: Glimpse<Cabin>, seat: Seat) {
  for (const voice of voices) if (voice.seat === seat) return voice;
  return undefined;
}

/** Dice that give the same rolls all through a phase to every bot with the same salt, so bots agree without talking. */
export function sharedDice({ now, season }: Mind, salt: number): Dice {
  let seed = stir(salt, now.board.day);
  for (const { trust } of now.board.characters) seed = stir(seed, trust ?? 0);
  // With no trust on the board every game would get the same rolls, so the order of the last ballots stands in for it.
  if (!season.publicTrust) {
    for (const news of now.news) if (news.type === 'ballots') for (const { by } of news.ballots) seed = stir(seed, by);
  }
  return new QuickDice(seed);
}

/** How much each character is worth to the graduates, and so how much a baddie wants them gone. */
export function worthOf({ suspicion, witnesses, plans, spent, gang, sleuths, now }: Mind): Scores {
  const worth = blankScores(suspicion.length);
  for (let seat = 0; seat < worth.length; seat++) add(worth, seat, -Math.max(-2, scoreOf(suspicion, seat)));
  addToAll(worth, sleuths, 1.5);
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
export const untargeted = (mind: Mind, name: Ability): Action | null => (offerOf(mind, name) ? { do: name } : null);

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
