/** The game so far, read day by day: what was said, what was found, and what came of each day's promises. */
import type { Cabin, Finding, NoticeOf } from '../../engine/cabin';
import { isFinding } from '../../engine/cabin/public-rules';
import { seasonOf } from '../../engine/cabin/season';
import type { Action, Seat } from '../../engine/core';
import { blankScores, only, setOf } from '../seats';
import type { Glimpse, Sight } from '../types';
import { weighDay, type Aftermath } from './aftermath';
import type { Inquiry } from './findings';
import { voiceAt, type Beliefs } from './mind';
import { keepOnly, noPlans, notePlan } from './plans';
import { READINGS, SLEUTHS } from './roles';
import { claimantsOfAny, hear } from './testimony';

const blankBeliefs = ({ board, view }: Glimpse<Cabin>, { seat, setup }: Sight<Cabin>): Beliefs => ({
  season: seasonOf(setup, board.characters.length),
  suspicion: blankScores(board.characters.length),
  witnesses: [],
  sleuths: 0,
  found: { baddies: 0, graduates: view.side === 'graduates' ? only(seat) : 0, harmless: 0, odd: 0 },
  plans: noPlans(),
  spent: { scavenge: 0, install: 0 },
  yesterday: null,
});

/** It runs at every call of `think`, and spreads would make it slow. */
const copyForToday = ({ season, suspicion, witnesses, sleuths, found, spent, yesterday }: Beliefs): Beliefs => ({
  season,
  suspicion: suspicion.slice(),
  witnesses: witnesses.slice(),
  sleuths,
  found: { baddies: found.baddies, graduates: found.graduates, harmless: found.harmless, odd: found.odd },
  plans: noPlans(),
  spent,
  yesterday,
});

function readFinding<T extends Finding['type']>(type: T, finding: NoticeOf[T], inquiry: Inquiry): void {
  READINGS[type](finding, inquiry);
}

function readNotices(
  { season, suspicion, found }: Beliefs,
  phase: Glimpse<Cabin>,
  action: Action | null,
  day: Aftermath | null,
): void {
  if (phase.view.side === 'baddies') return;
  for (const notice of phase.notices) {
    if (isFinding(notice)) readFinding(notice.type, notice, { season, suspicion, found, action, day });
  }
}

const actionIn = (phase: Glimpse<Cabin> | undefined, seat: Seat) => (phase && voiceAt(phase, seat)?.action) ?? null;

function closeDay(beliefs: Beliefs, last: Glimpse<Cabin>, next: Glimpse<Cabin>, seat: Seat): void {
  const { suspicion, witnesses, found, plans, spent } = beliefs;
  // A bot that took over may have gaps in its sight.
  const isEvening =
    last.turn.phase.kind === 'day' && next.turn.phase.kind === 'night' && next.board.day === last.board.day + 1;
  keepOnly(plans, ~setOf(last.board.closet));
  beliefs.yesterday = isEvening ? weighDay(suspicion, last, next, plans, witnesses) : null;
  beliefs.spent = { scavenge: spent.scavenge | plans.scavenge, install: spent.install | plans.install };
  found.harmless = found.odd = 0;
  readNotices(beliefs, next, actionIn(last, seat), beliefs.yesterday);
}

/**
 * A cache of the beliefs as each day began, keyed by that day's first phase. It holds nothing that the sight doesn't,
 * and only saves reading the closed days again at every call.
 */
const beliefsByDay = new WeakMap<Glimpse<Cabin>, Beliefs>();

function atStartOfDay(sight: Sight<Cabin>, first: Glimpse<Cabin>, at: number): Beliefs {
  let beliefs = beliefsByDay.get(first);
  if (beliefs) return beliefs;
  const last = at > 0 ? sight.phases[at - 1] : undefined;
  beliefs = last ? beliefsAt(sight, last, at - 1) : blankBeliefs(first, sight);
  if (last) closeDay(beliefs, last, first, sight.seat);
  else readNotices(beliefs, first, null, null);
  beliefsByDay.set(first, beliefs);
  return beliefs;
}

/** The beliefs up to and including `phase`, which is number `at` in the sight. The caller may change it. */
export function beliefsAt(sight: Sight<Cabin>, phase: Glimpse<Cabin>, at: number): Beliefs {
  const { phases } = sight;
  let start = at;
  while (start > 0 && phases[start - 1]?.board.day === phase.board.day) start--;
  const beliefs = copyForToday(atStartOfDay(sight, phases[start] ?? phase, start));
  const { suspicion, witnesses, plans } = beliefs;
  for (let i = start; i <= at; i++) {
    const today = phases[i] ?? phase;
    if (i > start && today.notices.length > 0) readNotices(beliefs, today, actionIn(phases[i - 1], sight.seat), null);
    for (const { seat, claim } of today.claims) {
      if (claim.kind === 'plan') notePlan(plans, seat, claim.do);
      else if (claim.kind !== 'suspect') hear(witnesses, seat, claim, suspicion.length);
      if (claim.kind === 'role') beliefs.sleuths = claimantsOfAny(witnesses, SLEUTHS);
    }
  }
  return beliefs;
}
