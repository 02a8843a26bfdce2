/** What each effect is worth on each player, to the town and to a threat. An ability is worth the sum of its effects. */
import type { Seat } from '../../engine/core';
import { disguiseOf, has as hasEffect, type Ability, type Effect } from '../../engine/mafia/card';
import { has, scoreOf } from '../seats';
import type { Outlook } from './outlook';

/** Above 0 it is better than doing nothing. About 1 is a good night's work. */
type Value = (outlook: Outlook, seat: Seat, ability: Ability) => number;

/** For what must not happen, whatever else the ability does. */
const NEVER = -20;
/** The town attacks only someone who is at least this likely to be a threat. */
const PROOF = 0.65;

const isUnknown = ({ reading, memory, allies }: Outlook, seat: Seat) =>
  !has(allies | memory.checked | reading.sure.threats | reading.sure.innocent, seat);
const framesAsGuilty = (ability: Ability) => disguiseOf(ability) !== 'town';

/** Whoever only has to live cares little for others. Shelter that also blocks saves a player, but not their work. */
const shelter: Value = ({ self, reading, risk, worth }, seat, ability) => {
  const care = reading.role.card.team === 'town' || seat === self ? 1 : 0.01;
  return (hasEffect(ability, 'block') ? 0.8 : 2) * care * scoreOf(risk, seat) * scoreOf(worth, seat);
};
const hinder: Value = ({ allies, guilt, power }, seat) =>
  has(allies, seat) ? -1 : 2 * scoreOf(guilt, seat) - 0.4 * (1 - scoreOf(guilt, seat)) * scoreOf(power, seat);
const investigate: Value = (outlook, seat) => {
  const guilt = scoreOf(outlook.guilt, seat);
  // Whoever is all but convicted will be exiled without another check.
  return isUnknown(outlook, seat) ? 1 + Math.min(guilt, 1.6 - guilt) : seat === outlook.self ? 0 : 0.01;
};

const FOR_THE_TOWN: Record<Effect, Value> = {
  attack: ({ guilt }, seat) => (scoreOf(guilt, seat) < PROOF ? NEVER : 3 * scoreOf(guilt, seat)),
  protect: shelter,
  guard: ({ self, risk, worth }, seat) =>
    seat === self ? 0 : 2 * scoreOf(risk, seat) * (scoreOf(worth, seat) - scoreOf(worth, self) / 2 + 0.1),
  block: hinder,
  redirect: hinder,
  swap: shelter,
  disguise: ({ guilt }, seat, ability) =>
    framesAsGuilty(ability) ? scoreOf(guilt, seat) - 0.8 : 0.05 - scoreOf(guilt, seat),
  'learn-team': investigate,
  'learn-role': investigate,
  'learn-visit': ({ self, guilt }, seat) => (seat === self ? 0 : 0.3 + scoreOf(guilt, seat)),
  'learn-visitors': ({ risk }, seat) => 0.3 + 2 * scoreOf(risk, seat),
};

/** The best victim matters to the town and is trusted by it, so that no vote would do the job instead. */
const prey: Value = ({ allies, victim, covered, memory, reading, guilt, worth, huntsMafia }, seat) => {
  if (has(allies, seat)) return NEVER;
  if (has(victim | covered | memory.tough, seat)) return 0.1;
  if (huntsMafia) return 1 + 4 * scoreOf(guilt, seat);
  // A witness is a danger even while the town doubts them.
  const trust = scoreOf(worth, seat) > 2 || has(reading.clowns, seat) ? 0.8 : 1 - scoreOf(guilt, seat);
  return 1 + trust * scoreOf(worth, seat);
};
const coverAlly: Value = ({ allies, victim, guilt, reading }, seat) => {
  if (has(victim, seat)) return NEVER;
  return has(allies, seat) ? 0.1 + (reading.deck.otherKillers > 0 ? scoreOf(guilt, seat) : 0) : -0.2;
};
const sabotage: Value = ({ allies, victim, power }, seat) =>
  has(allies, seat) ? NEVER : has(victim, seat) ? 0.05 : 0.3 + scoreOf(power, seat) / 2;
const spy =
  (value: number): Value =>
  (outlook, seat) =>
    isUnknown(outlook, seat) && !has(outlook.victim, seat)
      ? value / (has(outlook.reading.testimony.introduced, seat) ? 2 : 1)
      : 0;

const FOR_A_THREAT: Record<Effect, Value> = {
  attack: prey,
  protect: coverAlly,
  guard: (outlook, seat, ability) => (has(outlook.allies, seat) ? 0.05 : coverAlly(outlook, seat, ability) - 1),
  block: sabotage,
  redirect: sabotage,
  // What is aimed at a suspected ally lands on someone else.
  swap: ({ allies, victim, guilt }, seat) =>
    has(victim, seat) ? NEVER : has(allies, seat) ? 0.3 + scoreOf(guilt, seat) : 0.1,
  disguise({ allies, victim, guilt, reading }, seat, ability) {
    if (framesAsGuilty(ability) === has(allies, seat)) return -1;
    // The town checks those whom it suspects.
    return has(victim, seat) || reading.deck.checkers === 0 ? 0 : 0.3 + scoreOf(guilt, seat);
  },
  'learn-team': spy(0.1),
  'learn-role': spy(1),
  'learn-visit': spy(0.3),
  'learn-visitors': spy(0.2),
};

/** Whether its attack can kill. An ability that also protects or guards its target stops its own blow. */
export const isDeadly = (ability: Ability) =>
  hasEffect(ability, 'attack') && !hasEffect(ability, 'protect') && !hasEffect(ability, 'guard');

export function valueOf(outlook: Outlook, ability: Ability, seat: Seat): number {
  const values = outlook.reading.role.isThreat ? FOR_A_THREAT : FOR_THE_TOWN;
  let sum = 0;
  for (const effect of ability.effects) {
    if (effect !== 'attack' || isDeadly(ability)) sum += values[effect](outlook, seat, ability);
    // The guard would take its own attack.
    else if (!hasEffect(ability, 'protect')) sum += NEVER;
  }
  return sum;
}

/** How much it would like the second seat of a swap or a redirect to be this one: whatever was aimed elsewhere lands here. */
export function valueAsSecond({ reading, allies, victim, guilt, worth }: Outlook, seat: Seat): number {
  if (has(allies | victim, seat)) return NEVER;
  // For a threat, that is a check or a protection wasted on someone who doesn't matter.
  return reading.role.isThreat ? -scoreOf(worth, seat) - scoreOf(guilt, seat) : scoreOf(guilt, seat);
}
