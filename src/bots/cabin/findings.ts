/** What a graduate concludes from their own findings. */
import type { DayAction, NoticeOf, Season } from '../../engine/cabin';
import { ACTION_FACTS } from '../../engine/cabin/facts';
import { isBaddieAction } from '../../engine/cabin/public-rules';
import type { Action, Reason, Seat } from '../../engine/core';
import { add, has, only, setOf, sizeOf, type Seats } from '../seats';
import type { Aftermath } from './aftermath';
import { weigh, type Because, type Evidence } from './evidence';
import { jobOf } from './plans';
import type { Certainties } from './testimony';

export interface Findings extends Certainties {
  /** Those last seen doing something harmless, and something odd. They are worth one mention, on the next night. */
  harmless: Seats;
  odd: Seats;
}

/** What a finding is read with, and the conclusions that it adds to. */
export interface Inquiry {
  season: Season;
  evidence: Evidence;
  found: Findings;
  /** What this seat declared in the phase before. A finding doesn't name the target that its actor chose. */
  action: Action | null;
  /** What came of the day, if that phase was a day and is in sight. */
  day: Aftermath | null;
}

/** What each kind of sighting adds to suspicion. */
export const SIGHTINGS = { 'off-plan': 2, visited: 2, 'saw-harmless': -1 };

export const isSighting = (because: Reason): because is Reason & { kind: keyof typeof SIGHTINGS } =>
  Object.hasOwn(SIGHTINGS, because.kind);

export function sawDeed({ who, do: deed }: { who: Seat; do: DayAction | null }, { evidence, found }: Inquiry): void {
  if (isBaddieAction(deed)) found.baddies |= only(who);
  else if (deed !== null) add(evidence.suspicion, who, SIGHTINGS['saw-harmless'] / 2);
}

function sawOdd(seats: Seats, because: Because & { kind: 'off-plan' | 'visited' }, { evidence, found }: Inquiry): void {
  if (seats === 0) return;
  weigh(evidence, seats, SIGHTINGS[because.kind] / sizeOf(seats), because);
  found.odd |= seats;
}

function sawHarmless(who: Seat, day: number, { evidence, found }: Inquiry): void {
  weigh(evidence, only(who), SIGHTINGS['saw-harmless'], { kind: 'saw-harmless', day });
  found.harmless |= only(who);
}

export function readFact(fact: NoticeOf['fact'], inquiry: Inquiry): void {
  if (!('role' in fact)) return sawDeed(fact, inquiry);
  // Where the baddies are dealt as classmates, any other role tells the side too.
  const isCleared = inquiry.season.baddies === 'plain' && fact.role !== 'classmate';
  const side = fact.side ?? (isCleared ? 'graduates' : null);
  if (side) inquiry.found[side] |= only(fact.who);
}

export function readWatched(watched: NoticeOf['watched'], inquiry: Inquiry): void {
  const { action, day, found } = inquiry;
  if (!action || !day) return;
  const visitors = setOf(watched.visitors);
  const strangers = visitors & ~day.plans.install & ~day.plans.scavenge;
  if (action.do === 'watch-bus' && day.sabotaged && sizeOf(strangers) === 1) found.baddies |= strangers;
  else if (action.on === undefined) sawOdd(strangers, { kind: 'off-plan', day: day.day }, inquiry);
  else if (has(day.died, action.on)) sawOdd(visitors, { kind: 'visited', seat: action.on, day: day.day }, inquiry);
}

export function readIntent(intent: NoticeOf['intent'], inquiry: Inquiry): void {
  const { action, day, found } = inquiry;
  if (action?.on === undefined || !day) return;
  const job = jobOf(day.plans, action.on);
  if (isBaddieAction(intent.do)) found.baddies |= only(action.on);
  else if (job ? intent.do !== job : intent.do === 'guard-bus')
    sawOdd(only(action.on), { kind: 'off-plan', day: day.day }, inquiry);
  else sawHarmless(action.on, day.day, inquiry);
}

export function readWent({ place, to }: NoticeOf['went'], inquiry: Inquiry): void {
  const { action, day, found } = inquiry;
  if (action?.on === undefined || !day || place === 'forest') return;
  const job = jobOf(day.plans, action.on);
  const { scavenge, install, sabotage } = ACTION_FACTS;
  const calledOnVictim = to !== null && has(day.died, to);
  const strayed = job === 'scavenge' ? place !== scavenge.goes : (job === 'install') !== (place === install.goes);
  if (place === sabotage.goes) found.baddies |= only(action.on);
  else if (calledOnVictim) sawOdd(only(action.on), { kind: 'visited', seat: to, day: day.day }, inquiry);
  else if (strayed) sawOdd(only(action.on), { kind: 'off-plan', day: day.day }, inquiry);
  else if (place !== 'home') sawHarmless(action.on, day.day, inquiry);
}
