/** What a graduate concludes from their own findings. */
import type { DayAction, NoticeOf, Season } from '../../engine/cabin';
import { ACTION_FACTS } from '../../engine/cabin/facts';
import { isBaddieAction } from '../../engine/cabin/public-rules';
import type { Action, Seat } from '../../engine/core';
import { add, addToAll, has, only, setOf, sizeOf, type Scores, type Seats } from '../seats';
import type { Aftermath } from './aftermath';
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
  suspicion: Scores;
  found: Findings;
  /** What this seat declared in the phase before. A finding doesn't name the target that its actor chose. */
  action: Action | null;
  /** What came of the day, if that phase was a day and is in sight. */
  day: Aftermath | null;
}

const HARMLESS = -1;
const ODD = 2;

export function sawDeed({ who, do: deed }: { who: Seat; do: DayAction | null }, { suspicion, found }: Inquiry): void {
  if (isBaddieAction(deed)) found.baddies |= only(who);
  else if (deed !== null) add(suspicion, who, HARMLESS / 2);
}

export function sawOdd(seats: Seats, { suspicion, found }: Inquiry): void {
  if (seats === 0) return;
  addToAll(suspicion, seats, ODD / sizeOf(seats));
  found.odd |= seats;
}

export function sawHarmless(who: Seat, { suspicion, found }: Inquiry): void {
  add(suspicion, who, HARMLESS);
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
  else if (action.on === undefined) sawOdd(strangers, inquiry);
  else if (has(day.died, action.on)) sawOdd(visitors, inquiry);
}

export function readIntent(intent: NoticeOf['intent'], inquiry: Inquiry): void {
  const { action, day, found } = inquiry;
  if (action?.on === undefined || !day) return;
  const job = jobOf(day.plans, action.on);
  if (isBaddieAction(intent.do)) found.baddies |= only(action.on);
  else if (job ? intent.do !== job : intent.do === 'guard-bus') sawOdd(only(action.on), inquiry);
  else sawHarmless(action.on, inquiry);
}

export function readWent({ place, to }: NoticeOf['went'], inquiry: Inquiry): void {
  const { action, day, found } = inquiry;
  if (action?.on === undefined || !day || place === 'forest') return;
  const job = jobOf(day.plans, action.on);
  const { scavenge, install, sabotage } = ACTION_FACTS;
  const calledOnVictim = to !== null && has(day.died, to);
  const strayed = job === 'scavenge' ? place !== scavenge.goes : (job === 'install') !== (place === install.goes);
  if (place === sabotage.goes) found.baddies |= only(action.on);
  else if (calledOnVictim || strayed) sawOdd(only(action.on), inquiry);
  else if (place !== 'home') sawHarmless(action.on, inquiry);
}
