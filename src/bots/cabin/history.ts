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
import { claimantsOfAny, hear, isTestimony } from './testimony';

const blankBeliefs = ({ board }: Glimpse<Cabin>, { seat, setup }: Sight<Cabin>, isOnlooker: boolean): Beliefs => ({
  season: seasonOf(setup, board.characters.length),
  suspicion: blankScores(board.characters.length),
  clues: null,
  spoken: 0,
  witnesses: [],
  sleuths: 0,
  found: { baddies: 0, graduates: isOnlooker ? 0 : only(seat), harmless: 0, odd: 0 },
  plans: noPlans(),
  spent: { scavenge: 0, install: 0 },
  yesterday: null,
});

/** It runs at every call of `think`, and spreads would make it slow. */
const copyForToday = ({
  season,
  suspicion,
  clues,
  spoken,
  witnesses,
  sleuths,
  found,
  spent,
  yesterday,
}: Beliefs): Beliefs => ({
  season,
  suspicion: suspicion.slice(),
  clues,
  spoken,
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

function readNotices(beliefs: Beliefs, phase: Glimpse<Cabin>, action: Action | null, day: Aftermath | null): void {
  const { season, found } = beliefs;
  for (const notice of phase.notices) {
    if (isFinding(notice)) readFinding(notice.type, notice, { season, evidence: beliefs, found, action, day });
  }
}

const actionIn = (phase: Glimpse<Cabin> | undefined, seat: Seat) => (phase && voiceAt(phase, seat)?.action) ?? null;

function closeDay(beliefs: Beliefs, last: Glimpse<Cabin>, next: Glimpse<Cabin>): void {
  const { witnesses, found, plans, spent } = beliefs;
  // A bot that took over may have gaps in its sight.
  const isEvening =
    last.turn.phase.kind === 'day' && next.turn.phase.kind === 'night' && next.board.day === last.board.day + 1;
  keepOnly(plans, ~setOf(last.board.closet));
  beliefs.yesterday = isEvening ? weighDay(beliefs, last, next, plans, witnesses) : null;
  beliefs.spent = { scavenge: spent.scavenge | plans.scavenge, install: spent.install | plans.install };
  found.harmless = found.odd = 0;
}

/**
 * A cache of the beliefs as each day began, keyed by that day's first phase. It holds nothing that the sight doesn't,
 * and only saves reading the closed days again at every call.
 */
const caches = { own: new WeakMap<Glimpse<Cabin>, Beliefs>(), onlooker: new WeakMap<Glimpse<Cabin>, Beliefs>() };

function atStartOfDay(sight: Sight<Cabin>, first: Glimpse<Cabin>, at: number, isOnlooker: boolean): Beliefs {
  const cache = isOnlooker ? caches.onlooker : caches.own;
  let beliefs = cache.get(first);
  if (beliefs) return beliefs;
  const last = at > 0 ? sight.phases[at - 1] : undefined;
  beliefs = last ? beliefsAt(sight, last, at - 1, isOnlooker) : blankBeliefs(first, sight, isOnlooker);
  if (last) closeDay(beliefs, last, first);
  if (!isOnlooker) readNotices(beliefs, first, actionIn(last, sight.seat), beliefs.yesterday);
  cache.set(first, beliefs);
  return beliefs;
}

/**
 * The beliefs up to and including `phase`, which is number `at` in the sight. An onlooker leaves out the player's own
 * findings. The caller may change the result.
 */
export function beliefsAt(sight: Sight<Cabin>, phase: Glimpse<Cabin>, at: number, isOnlooker: boolean): Beliefs {
  const { phases } = sight;
  let start = at;
  while (start > 0 && phases[start - 1]?.board.day === phase.board.day) start--;
  const beliefs = copyForToday(atStartOfDay(sight, phases[start] ?? phase, start, isOnlooker));
  const { suspicion, witnesses, plans } = beliefs;
  for (let i = start; i <= at; i++) {
    const today = phases[i] ?? phase;
    const hasNotices = i > start && !isOnlooker && today.notices.length > 0;
    if (hasNotices) readNotices(beliefs, today, actionIn(phases[i - 1], sight.seat), null);
    for (const { seat, claim } of today.claims) {
      beliefs.spoken |= only(seat);
      if (claim.kind === 'plan') notePlan(plans, seat, claim.do);
      else if (isTestimony(claim)) hear(witnesses, seat, claim, suspicion.length);
      if (claim.kind === 'role') beliefs.sleuths = claimantsOfAny(witnesses, SLEUTHS);
    }
  }
  return beliefs;
}
