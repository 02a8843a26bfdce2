/** What anyone can tell from a day by comparing the evening's board with the morning's promises. */
import type { Cabin, Work } from '../../engine/cabin';
import { ROLE_FACTS, rolesWith } from '../../engine/cabin/facts';
import { partsMoved } from '../../engine/cabin/public-rules';
import { setOf, type Seats } from '../seats';
import type { Glimpse } from '../types';
import { weigh, type Evidence } from './evidence';
import { aliveOn, guardsAgainst, type Plans } from './plans';
import { claimantsOf, type Witness } from './testimony';

export interface Aftermath {
  day: number;
  /** The promises of those who were free to keep them. */
  plans: Plans;
  /** The bus has fewer parts than the day's work should have left it. */
  sabotaged: boolean;
  died: Seats;
}

const EXPERTS = {
  scavenge: rolesWith(({ parts }) => parts?.scavenge),
  install: rolesWith(({ parts }) => parts?.install),
};

/** Whether a role moves more parts than others do. It may be any word, since it comes from a claim. */
export const isExpertAt = (work: Work, role: string) => (EXPERTS[work] as readonly string[]).includes(role);

/** How many parts those who promised a job should move, going by the roles that they claim. */
export function partsBy(work: Work, plans: Plans, witnesses: readonly Witness[]): number {
  if (plans[work] === 0) return 0;
  const present = EXPERTS[work].filter((role) => plans[work] & claimantsOf(witnesses, role));
  return partsMoved(
    work,
    present.map((role) => ROLE_FACTS[role].traits),
  );
}

const KEPT_WORD = -0.5;
const BROKE_WORD = 1;
/** Added to each inmate after a day with 0, 1 or 2 kinds of mischief. A quiet day hints that a baddie is inside. */
const ALIBI = [1.1, -0.2, -1.2];

export function weighDay(
  evidence: Evidence,
  day: Glimpse<Cabin>,
  night: Glimpse<Cabin>,
  plans: Plans,
  witnesses: readonly Witness[],
): Aftermath {
  const before = day.board;
  const after = night.board;
  const found = guardsAgainst(plans, 'scavenge') ? 0 : partsBy('scavenge', plans, witnesses);
  const stock = before.garage + found;
  const due = guardsAgainst(plans, 'install') ? 0 : Math.min(stock, partsBy('install', plans, witnesses));
  const missing = before.bus + stock - after.bus - after.garage;
  const notInstalled = due > 0 && after.garage >= stock && after.bus <= before.bus;
  const notFound = found > 0 && missing > found;
  const sabotaged = after.bus < before.bus + (notInstalled ? 0 : due);

  const weighWord = (workers: Seats, isKept: boolean) =>
    weigh(evidence, workers, isKept ? KEPT_WORD : BROKE_WORD, {
      kind: isKept ? 'kept-word' : 'broke-word',
      day: before.day,
    });
  if (due > 0 && !notFound) weighWord(plans.install, !notInstalled);
  if (found > 0 && (notFound || missing <= 0)) weighWord(plans.scavenge, !notFound);

  const died = aliveOn(day) & ~aliveOn(night);
  const mischief = Number(missing > 0 || sabotaged) + Number(died !== 0);
  const kind = mischief === 0 ? 'calm-without' : 'alibi';
  weigh(evidence, setOf(before.closet), ALIBI[mischief] ?? 0, { kind, day: before.day });
  return { day: before.day, plans, sabotaged, died };
}
