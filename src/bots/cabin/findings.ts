/** What a seat's own notices tell it. */
import type { Cabin, Notice } from '../../engine/cabin';
import { BADDIE_ACTIONS } from '../../engine/cabin/names';
import type { Action, Seat } from '../../engine/core';
import { add, addToAll, has, only, setOf, sizeOf, type Scores, type Seats } from '../seats';
import type { Glimpse } from '../types';
import type { Aftermath } from './aftermath';
import { jobOf } from './plans';
import type { Certainties } from './testimony';

export interface Findings extends Certainties {
  /** Those last seen doing something harmless, and something odd. They are worth one mention, on the next night. */
  harmless: Seats;
  odd: Seats;
}

const FOUL_PLAY: readonly (string | null)[] = BADDIE_ACTIONS;
const HARMLESS = -1;
const ODD = 2;

function sawDeed(suspicion: Scores, found: Findings, who: Seat, deed: string | null, weight: number): void {
  if (FOUL_PLAY.includes(deed)) found.baddies |= only(who);
  else if (deed !== null) add(suspicion, who, weight);
}

function sawOdd(suspicion: Scores, found: Findings, seats: Seats): void {
  if (seats === 0) return;
  addToAll(suspicion, seats, ODD / sizeOf(seats));
  found.odd |= seats;
}

function sawHarmless(suspicion: Scores, found: Findings, who: Seat): void {
  add(suspicion, who, HARMLESS);
  found.harmless |= only(who);
}

/** A finding about a day is read with the action that won it, as it never names the one who was chosen. */
function readFinding(suspicion: Scores, found: Findings, notice: Notice, action: Action, day: Aftermath): void {
  const { on } = action;
  if (notice.type === 'watched') {
    const visitors = setOf(notice.visitors);
    const strangers = visitors & ~day.plans.install & ~day.plans.scavenge;
    if (action.do === 'watch-bus' && day.sabotaged && sizeOf(strangers) === 1) found.baddies |= strangers;
    else if (on === undefined) sawOdd(suspicion, found, strangers);
    else if (has(day.died, on)) sawOdd(suspicion, found, visitors);
  }
  if (on === undefined) return;
  const job = jobOf(day.plans, on);
  if (notice.type === 'intent') {
    if (FOUL_PLAY.includes(notice.do)) found.baddies |= only(on);
    else if (job ? notice.do !== job : notice.do === 'guard-bus') sawOdd(suspicion, found, only(on));
    else sawHarmless(suspicion, found, on);
  } else if (notice.type === 'went' && notice.place !== 'forest') {
    const calledOnVictim = notice.to !== null && has(day.died, notice.to);
    const strayed =
      job === 'scavenge' ? notice.place !== 'junkyard' : (job === 'install') !== (notice.place === 'garage');
    if (notice.place === 'bus') found.baddies |= only(on);
    else if (calledOnVictim || strayed) sawOdd(suspicion, found, only(on));
    else if (notice.place !== 'home') sawHarmless(suspicion, found, on);
  }
}

/** `day` is what became of the day that has just ended, if it is in sight. */
export function readNotices(
  suspicion: Scores,
  found: Findings,
  phase: Glimpse<Cabin>,
  action: Action | null | undefined,
  day: Aftermath | null,
): void {
  if (phase.view.side === 'baddies') return;
  for (const notice of phase.notices) {
    if (notice.type === 'fact' && 'side' in notice) found[notice.side] |= only(notice.who);
    else if (notice.type === 'fact' || notice.type === 'rummaged' || notice.type === 'overheard') {
      sawDeed(suspicion, found, notice.who, notice.do, HARMLESS / 2);
    } else if (action && day) readFinding(suspicion, found, notice, action, day);
  }
}
