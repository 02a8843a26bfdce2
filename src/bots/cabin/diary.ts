/** The game so far, read day by day: what was said, what was found, and what came of each day's promises. */
import type { Cabin } from '../../engine/cabin';
import type { Seat } from '../../engine/core';
import { blankScores, only, setOf, type Scores, type Seats } from '../seats';
import type { Glimpse, Sight } from '../types';
import { weighDay, type Aftermath } from './aftermath';
import { readNotices, type Findings } from './findings';
import { keepOnly, noPlans, notePlan, type Plans } from './plans';
import { hear, type Witness } from './testimony';

export interface Diary {
  /** Roughly the log-odds of being a baddie, against someone of whom nothing is known. */
  suspicion: Scores;
  witnesses: Witness[];
  /** What this seat has found out by itself. A baddie has no use for that. */
  found: Findings;
  /** Today's promises. */
  plans: Plans;
  /** Those who promised to scavenge or install on an earlier day, and so can't again. */
  spent: Readonly<{ scavenge: Seats; install: Seats }>;
  yesterday: Aftermath | null;
}

export function voiceAt({ voices }: Glimpse<Cabin>, seat: Seat) {
  for (const voice of voices) if (voice.seat === seat) return voice;
  return undefined;
}

const blankDiary = ({ board, view }: Glimpse<Cabin>, seat: Seat): Diary => ({
  suspicion: blankScores(board.characters.length),
  witnesses: [],
  found: { baddies: 0, graduates: view.side === 'graduates' ? only(seat) : 0, harmless: 0, odd: 0 },
  plans: noPlans(),
  spent: { scavenge: 0, install: 0 },
  yesterday: null,
});

const freshPage = ({ suspicion, witnesses, found, spent, yesterday }: Diary): Diary => ({
  suspicion: suspicion.slice(),
  witnesses: witnesses.slice(),
  found: { baddies: found.baddies, graduates: found.graduates, harmless: found.harmless, odd: found.odd },
  plans: noPlans(),
  spent,
  yesterday,
});

function closeDay(diary: Diary, last: Glimpse<Cabin>, next: Glimpse<Cabin>, seat: Seat): void {
  const { suspicion, witnesses, found, plans, spent } = diary;
  // A bot that took over may have gaps in its sight.
  const isEvening =
    last.turn.phase.kind === 'day' && next.turn.phase.kind === 'night' && next.board.day === last.board.day + 1;
  keepOnly(plans, ~setOf(last.board.closet));
  diary.yesterday = isEvening ? weighDay(suspicion, last, next, plans, witnesses) : null;
  diary.spent = { scavenge: spent.scavenge | plans.scavenge, install: spent.install | plans.install };
  found.harmless = found.odd = 0;
  readNotices(suspicion, found, next, voiceAt(last, seat)?.action, diary.yesterday);
}

/**
 * The diary as each day began, by that day's first phase. It holds nothing that the sight doesn't, and only spares
 * reading the closed days again at every thought.
 */
const dawns = new WeakMap<Glimpse<Cabin>, Diary>();

function dawnOf(sight: Sight<Cabin>, first: Glimpse<Cabin>, at: number): Diary {
  let diary = dawns.get(first);
  if (diary) return diary;
  const last = at > 0 ? sight.phases[at - 1] : undefined;
  diary = last ? diaryOf(sight, last, at - 1) : blankDiary(first, sight.seat);
  if (last) closeDay(diary, last, first, sight.seat);
  else readNotices(diary.suspicion, diary.found, first, null, null);
  dawns.set(first, diary);
  return diary;
}

/** The diary up to and including `phase`, which is number `at` in the sight. The caller may change it. */
export function diaryOf(sight: Sight<Cabin>, phase: Glimpse<Cabin>, at: number): Diary {
  const { phases } = sight;
  let start = at;
  while (start > 0 && phases[start - 1]?.board.day === phase.board.day) start--;
  const diary = freshPage(dawnOf(sight, phases[start] ?? phase, start));
  const { suspicion, witnesses, found, plans } = diary;
  for (let i = start; i <= at; i++) {
    const today = phases[i] ?? phase;
    if (i > start) readNotices(suspicion, found, today, null, null);
    for (const { seat, claim } of today.claims) {
      if (claim.kind === 'plan') notePlan(plans, seat, claim.do);
      else if (claim.kind !== 'suspect') hear(witnesses, seat, claim, suspicion.length);
    }
  }
  return diary;
}
