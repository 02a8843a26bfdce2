/** Sharing out the finding and fitting of parts. */
import type { Role } from '../../engine/cabin';
import { BUS_PARTS, LAST_DAY } from '../../engine/cabin/names';
import { above } from '../ballot';
import { blankScores, has, highest, only, sizeOf, type Seats } from '../seats';
import type { Talk } from '../talk';
import { partsBy } from './aftermath';
import { voiceAt } from './diary';
import { moodOf, offerOf, type Mind } from './mind';
import { crewOf, notePlan, type Job, type Plans } from './plans';
import { witnessAt } from './testimony';

/** These have better things to do, and volunteer only in the morning, when nobody else has. */
const BUSY: readonly Role[] = ['headman', 'paranoid', 'photographer', 'blonde'];
/** Nobody relies on the word of someone under this much suspicion. */
const UNRELIABLE = 1.5;

/** Whether a job is still short of hands, going by the promises of `reliable`. */
function isWanted({ now: { board }, yesterday }: Mind, plans: Plans, job: Job, reliable: Seats): boolean {
  // One more sabotage would destroy the bus, and a guard turns the fitters away too.
  const onTheBrink = board.bus === 0 && yesterday?.sabotaged === true;
  if (job === 'guard-bus') return onTheBrink && (plans[job] & reliable) === 0;
  // On the last day there is nothing to save a second pair of hands for.
  if (sizeOf(plans[job] & reliable) >= (board.day === LAST_DAY ? 2 : 1)) return false;
  if (job === 'scavenge') return board.bus + board.garage < BUS_PARTS && board.garage < 2;
  return plans['guard-bus'] === 0 && (board.garage > 0 || plans.scavenge !== 0);
}

/** Only the day's menu tells for certain, so this goes by the last one, and by what was done and lost since. */
function canDo(mind: Mind, job: Job): boolean {
  const { sight, seat, now } = mind;
  if (now.view.lost.includes(job)) return false;
  const at = sight.phases.findLastIndex(({ turn, board }) => turn.phase.kind === 'day' && !board.closet.includes(seat));
  const day = sight.phases[at];
  const voice = day && voiceAt(day, seat);
  if (!voice) return true;
  const forced = sight.phases[at + 1]?.notices.find((notice) => notice.type === 'acted');
  if ((forced ?? voice.action)?.do === job && !(forced && voice.action)) return false;
  return voice.menu.actions.some((offer) => offer.do === job && !offer.unavailable);
}

/** The Scrounger finds two parts and the Engineer fits two, so they speak first, and on the same day. */
function expertJob({ now, plans, witnesses }: Mind): Job | null {
  if (now.view.role === 'scrounger') return now.board.bus + now.board.garage < BUS_PARTS ? 'scavenge' : null;
  const stock = now.board.garage + partsBy(plans.scavenge, witnesses, 'scrounger');
  return now.view.role === 'engineer' && stock >= 2 && plans['guard-bus'] === 0 ? 'install' : null;
}

const JOBS: readonly Job[] = ['guard-bus', 'scavenge', 'install'];

function ordinaryJob(mind: Mind): Job | null {
  const { now, plans, suspicion } = mind;
  const { day } = now.board;
  const isNight = now.turn.phase.kind === 'night';
  // The first night is left to the experts, and to people.
  if (BUSY.includes(now.view.role) ? isNight || day === 1 : isNight && day === 1) return null;
  const savesHimself = now.view.role === 'engineer' && (isNight || day < 3);
  const reliable = ~above(suspicion, UNRELIABLE);
  for (const job of JOBS) {
    if (isWanted(mind, plans, job, reliable) && !(job === 'install' && savesHimself) && canDo(mind, job)) return job;
  }
  return null;
}

/** Offers to do a job that is short of hands. A baddie offers too now and then, for cover. */
export function volunteer(mind: Mind, talk: Talk): void {
  const { seat, plans, free, gang, now, witnesses } = mind;
  if (!has(free, seat) || has(crewOf(plans), seat) || !talk.hasRoomFor(1)) return;
  const expertise = expertJob(mind);
  const asExpert = expertise !== null && talk.hasRoomFor(2) && canDo(mind, expertise);
  const job = asExpert ? expertise : ordinaryJob(mind);
  if (!job || (gang !== 0 && (crewOf(plans) & gang || moodOf(mind, seat).roll(2) > 0))) return;
  if (asExpert && !witnessAt(witnesses, seat)?.role) talk.say({ kind: 'role', role: now.view.role });
  talk.say({ kind: 'plan', do: job });
  notePlan(plans, seat, job);
}

/**
 * There is no talk by day, so a job whose volunteer was locked up goes by a lot that every bot draws alike, among
 * those who have not done it.
 */
export function standInFor(mind: Mind): Job | null {
  const { seat, free, spent, suspicion } = mind;
  const plans = { ...mind.plans };
  const lot = moodOf(mind, -1);
  for (const job of ['scavenge', 'install'] as const) {
    if (plans[job] !== 0 || !isWanted(mind, plans, job, -1)) continue;
    const drawn = highest(blankScores(suspicion.length), free & ~spent[job] & ~crewOf(plans), lot);
    if (drawn === seat) return offerOf(mind, job) ? job : null;
    if (drawn !== null) plans[job] |= only(drawn);
  }
  return null;
}
