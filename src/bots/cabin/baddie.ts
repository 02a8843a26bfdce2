/** A baddie's day. One sees to the bus and the others to the people, and all lie low while they can afford to. */
import type { Cabin, Season } from '../../engine/cabin';
import type { Action, Seat } from '../../engine/core';
import { above } from '../ballot';
import { blankScores, has, highest, only, setOf, type Seats } from '../seats';
import type { Glimpse } from '../types';
import { keepWord, passTheDay } from './graduate';
import { isTaken, kill, plotOf, type Plot } from './killing';
import { PROVEN, sharedDice, untargeted, type Mind } from './mind';
import { crewOf, guardsAgainst } from './plans';
import { roleAction } from './roles';

/** What all baddies work out alike, so that they share out the work without talking. */
interface Scheme {
  /** Those who can be counted on today. */
  able: Seats;
  wrecker: Seat | null;
  wrecks: boolean;
  kills: boolean;
}

/** Within two parts of leaving, the graduates are too close for caution. */
const isNearlyReady = ({ board }: Glimpse<Cabin>, { partsNeeded }: Season) => board.bus >= partsNeeded - 2;

/** Partners who were free yesterday and declared nothing. They are people, and may well do nothing again. */
function idlePartners({ sight, gang, seat, now }: Mind): Seats {
  const last = sight.phases.findLast((phase) => phase !== now && phase.turn.phase.kind === 'day');
  if (!last) return 0;
  return gang & setOf(last.turn.awaited) & ~setOf(last.picks.map((pick) => pick.seat)) & ~only(seat);
}

function schemeOf(mind: Mind): Scheme {
  const { gang, free, plans, now, season, suspicion } = mind;
  const dice = sharedDice(mind, gang);
  const able = gang & free & ~idlePartners(mind);
  const isUrgent = isNearlyReady(now, season) || now.board.bus === 0;
  return {
    able,
    wrecker: highest(blankScores(suspicion.length), able & ~crewOf(plans) || able, dice),
    wrecks: dice.roll(3) === 0 || isUrgent,
    kills: dice.roll(2) === 0 || isUrgent,
  };
}

const isBusGuarded = ({ plans, gang }: Mind) => (guardsAgainst(plans, 'sabotage') & ~gang) !== 0;

const sabotage = (mind: Mind) =>
  isBusGuarded(mind) || isTaken(mind, 'sabotage') ? null : untargeted(mind, 'sabotage');

function steal(mind: Mind): Action | null {
  const { now, plans, gang } = mind;
  const isGuarded = (guardsAgainst(plans, 'steal') & ~gang) !== 0;
  return now.board.garage === 0 || isGuarded || isTaken(mind, 'steal') ? null : untargeted(mind, 'steal');
}

/** Those who should die today, by a partner's hand or by what the gang did earlier. */
const bodiesOf = ({ now }: Mind, { dying }: Plot): Seats =>
  dying |
  setOf(now.picks.flatMap(({ action }) => (action.do === 'trap' || action.do === 'snap' ? (action.on ?? []) : [])));

/** Mischief that no finding can tell from honest work. */
const meddle = (mind: Mind) =>
  roleAction(mind, 'meddle', (mind.plans.install | mind.plans.scavenge) & mind.free & ~mind.gang);

/** A day that passes for a graduate's, well away from the room where the mass trap goes off. */
function lieLow(mind: Mind, { mined }: Plot): Action | null {
  const wary = { ...mind, free: mind.free & ~mined };
  return meddle(wary) ?? passTheDay(wary);
}

function choose(mind: Mind, { able, wrecker, wrecks, kills }: Scheme): Action | null {
  const { seat, now, season, suspicion } = mind;
  const plot = plotOf(mind.sight, now.board.day);
  const isExposed = has(above(suspicion, PROVEN), seat);
  const isCalm = !isNearlyReady(now, season);
  const isKiller = seat !== wrecker || able === only(seat);
  const isWrecking = seat === wrecker && (wrecks || isExposed);
  return (
    (isCalm && !isExposed ? keepWord(mind) : null) ??
    // A baddie may be locked up on any morning, so the first kill doesn't wait.
    (isKiller && isCalm && !plot.hasStruck ? kill(mind, plot) : null) ??
    // Whoever is seen at the bus is caught, while a thief passes for a fitter.
    (seat === wrecker && isCalm && !isExposed && now.board.bus > 0 ? steal(mind) : null) ??
    (isWrecking ? (sabotage(mind) ?? steal(mind)) : null) ??
    roleAction(mind, 'hide', bodiesOf(mind, plot) & mind.free & ~only(seat)) ??
    (isCalm ? null : steal(mind)) ??
    (isKiller && (kills || isExposed) ? kill(mind, plot) : null) ??
    lieLow(mind, plot)
  );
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
