/** What anyone can tell from a day by holding the evening's board against the morning's promises. */
import type { Cabin } from '../../engine/cabin';
import { addToAll, setOf, type Scores, type Seats } from '../seats';
import type { Glimpse } from '../types';
import { aliveOn, type Plans } from './plans';
import { claimantsOf, type Witness } from './testimony';

export interface Aftermath {
  /** The promises of those who were free to keep them. */
  plans: Plans;
  /** The bus has fewer parts than the day's work should have left it. */
  sabotaged: boolean;
  died: Seats;
}

/** How many parts those who promised a job should move: two if its expert is among them. */
export const partsBy = (workers: Seats, witnesses: readonly Witness[], expert: 'scrounger' | 'engineer') =>
  workers === 0 ? 0 : workers & claimantsOf(witnesses, expert) ? 2 : 1;

const KEPT_WORD = -0.5;
const BROKE_WORD = 1;
/** For an inmate, by how many kinds of mischief were done meanwhile. A quiet day hints that the right one is inside. */
const ALIBI = [1.1, -0.2, -1.2];

export function weighDay(
  suspicion: Scores,
  day: Glimpse<Cabin>,
  night: Glimpse<Cabin>,
  plans: Plans,
  witnesses: readonly Witness[],
): Aftermath {
  const before = day.board;
  const after = night.board;
  const found = plans['guard-garage'] ? 0 : partsBy(plans.scavenge, witnesses, 'scrounger');
  const stock = before.garage + found;
  const due = plans['guard-bus'] ? 0 : Math.min(stock, partsBy(plans.install, witnesses, 'engineer'));
  const missing = before.bus + stock - after.bus - after.garage;
  const notInstalled = due > 0 && after.garage >= stock && after.bus <= before.bus;
  const notFound = found > 0 && missing > found;
  const sabotaged = after.bus < before.bus + (notInstalled ? 0 : due);

  if (due > 0 && !notFound) addToAll(suspicion, plans.install, notInstalled ? BROKE_WORD : KEPT_WORD);
  if (found > 0) addToAll(suspicion, plans.scavenge, notFound ? BROKE_WORD : missing > 0 ? 0 : KEPT_WORD);

  const died = aliveOn(day) & ~aliveOn(night);
  const mischief = Number(missing > 0 || sabotaged) + Number(died !== 0);
  addToAll(suspicion, setOf(before.closet), ALIBI[mischief] ?? 0);
  return { plans, sabotaged, died };
}
