/** A baddie's day. One sees to the bus and the others to the people, and all lie low while they can afford to. */
import type { BaddieAction, Cabin, Season } from '../../engine/cabin';
import { rolesWith } from '../../engine/cabin/facts';
import { clashesWith } from '../../engine/cabin/public-rules';
import type { Action, Seat } from '../../engine/core';
import { above } from '../ballot';
import { blankScores, has, highest, only, setOf, type Scores, type Seats } from '../seats';
import type { Glimpse } from '../types';
import { keepWord, passTheDay } from './graduate';
import { aim, offerOf, PROVEN, sharedDice, untargeted, worthOf, type Mind } from './mind';
import { crewOf, guardsAgainst } from './plans';
import { roleAction } from './roles';
import { claimantsOfAny } from './testimony';

/** What all baddies work out alike, so that they share out the work without talking. */
interface Scheme {
  wrecker: Seat | null;
  wrecks: boolean;
  kills: boolean;
}

/** Within two parts of leaving, the graduates are too close for caution. */
const isNearlyReady = ({ board }: Glimpse<Cabin>, { partsNeeded }: Season) => board.bus >= partsNeeded - 2;

function schemeOf(mind: Mind): Scheme {
  const { gang, free, plans, now, season, suspicion } = mind;
  const dice = sharedDice(mind, gang);
  const able = gang & free;
  const isUrgent = isNearlyReady(now, season) || now.board.bus === 0;
  return {
    wrecker: highest(blankScores(suspicion.length), able & ~crewOf(plans) || able, dice),
    wrecks: dice.roll(3) === 0 || isUrgent,
    kills: dice.roll(2) === 0 || isUrgent,
  };
}

const isTaken = ({ now }: Mind, name: BaddieAction) => now.picks.some(({ action }) => clashesWith(name, action));

const isBusGuarded = ({ plans, gang }: Mind) => (guardsAgainst(plans, 'sabotage') & ~gang) !== 0;

function wreck(mind: Mind): Action | null {
  if (!isBusGuarded(mind) && !isTaken(mind, 'sabotage')) return untargeted(mind, 'sabotage');
  return mind.now.board.garage > 0 && !isTaken(mind, 'steal') ? untargeted(mind, 'steal') : null;
}

const attempt = (mind: Mind, name: BaddieAction, worth: Scores, among: Seats) =>
  isTaken(mind, name) ? null : aim(mind, name, worth, among);

const TRAP_PROOF = rolesWith(({ survivesTraps }) => survivesTraps);

function kill(mind: Mind): Action | null {
  const { gang, free, now, witnesses, dice } = mind;
  const worth = worthOf(mind);
  const doomed =
    setOf(offerOf(mind, 'poison')?.tried ?? []) | setOf(now.picks.flatMap(({ action }) => action.on ?? []));
  const victims = free & ~gang & ~doomed;
  const trappable = victims & ~claimantsOfAny(witnesses, TRAP_PROOF);

  const massTrap = dice.roll(4) === 0 ? attempt(mind, 'mass-trap', worth, trappable) : null;
  if (massTrap) return { ...massTrap, timer: 1 + dice.roll(2) };
  // Poison is given from home, where nobody who follows or checks can see it.
  return (
    roleAction(mind, 'kill', victims) ??
    (dice.roll(2) === 0 ? attempt(mind, 'poison', worth, victims) : null) ??
    attempt(mind, 'trap', worth, trappable)
  );
}

/** Mischief that no finding can tell from honest work. */
const meddle = (mind: Mind) => roleAction(mind, 'meddle', (mind.plans.install | mind.plans.scavenge) & ~mind.gang);

function choose(mind: Mind, { wrecker, wrecks, kills }: Scheme): Action | null {
  const { seat, gang, free, now, season, suspicion } = mind;
  const isExposed = has(above(suspicion, PROVEN), seat);
  const isAlone = (gang & free) === only(seat);
  const cover = !isNearlyReady(now, season) && !isExposed ? keepWord(mind) : null;
  const wreckage = seat === wrecker && (wrecks || isExposed) ? wreck(mind) : null;
  const mayKill = (seat !== wrecker || isAlone) && (kills || isExposed);
  return cover ?? wreckage ?? (mayKill ? kill(mind) : null) ?? meddle(mind) ?? passTheDay(mind);
}

/** A partner who is a person may have other ideas than the scheme. A bus that is nearly ready can't be left alone. */
export const isBusLeftAlone = (now: Glimpse<Cabin>, season: Season) =>
  isNearlyReady(now, season) && now.picks.length > 0 && now.picks.every(({ action }) => action.do !== 'sabotage');

/** The action to declare now, or null to leave things as they are. */
export function baddieAction(mind: Mind, declared: Action | null): Action | null {
  const scheme = schemeOf(mind);
  const hasWreckerChosen = mind.now.picks.some(({ seat }) => seat === scheme.wrecker);
  if (hasWreckerChosen && isBusLeftAlone(mind.now, mind.season) && !isBusGuarded(mind)) {
    return declared?.do === 'sabotage' ? null : untargeted(mind, 'sabotage');
  }
  return declared ? null : choose(mind, scheme);
}
