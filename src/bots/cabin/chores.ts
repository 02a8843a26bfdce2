/** Sharing out the finding and fitting of parts. */
import { ROLE_FACTS } from '../../engine/cabin/facts';
import { isStillOnOffer, partsMoved } from '../../engine/cabin/public-rules';
import { above } from '../ballot';
import { blankScores, has, highest, only, sizeOf, type Seats } from '../seats';
import type { Talk } from '../talk';
import { isExpertAt, partsBy } from './aftermath';
import { introduce } from './claims';
import { isClone, offerOf, sharedDice, voiceAt, type Mind } from './mind';
import { crewOf, guardsAgainst, notePlan, type Job, type Plans } from './plans';
import { PROFILES } from './roles';
import { claimantsOf, copiesOf } from './testimony';

/** Nobody relies on the word of someone under this much suspicion. */
const UNRELIABLE = 1.5;

/** Whether a job is still short of hands, going by the promises of `reliable`. */
function isWanted({ now: { board }, season, yesterday }: Mind, plans: Plans, job: Job, reliable: Seats): boolean {
  // One more sabotage would destroy the bus, and a guard turns the fitters away too.
  const onTheBrink = board.bus === 0 && yesterday?.sabotaged === true;
  if (job === 'guard-bus') return onTheBrink && (plans[job] & reliable) === 0;
  // On the last day there is nothing to save a second pair of hands for.
  if (sizeOf(plans[job] & reliable) >= (board.day === season.days ? 2 : 1)) return false;
  if (job === 'scavenge') return board.bus + board.garage < season.partsNeeded && board.garage < 2;
  return !guardsAgainst(plans, 'install') && (board.garage > 0 || plans.scavenge !== 0);
}

/** There is no day menu to ask until the day, so this goes by the last one, and by what was spent and lost since. */
function canDo(mind: Mind, job: Job): boolean {
  const { sight, seat, now, spent } = mind;
  // A clone can do nothing, but may promise what its seat has not.
  if (isClone(mind)) return (job === 'scavenge' || job === 'install') && !has(spent[job], seat);
  if (now.view.lost.includes(job)) return false;
  const at = sight.phases.findLastIndex(({ turn, board }) => turn.phase.kind === 'day' && !board.closet.includes(seat));
  const day = sight.phases[at];
  const voice = day && voiceAt(day, seat);
  if (!voice) return true;
  return isStillOnOffer(job, sight.setup, voice.menu, voice.action, sight.phases[at + 1]?.notices ?? []);
}

/** Experts move more parts than others, so they speak first. One who installs waits for enough parts. */
function expertJob({ now: { board }, role, season, plans, witnesses }: Mind): Job | null {
  if (role === null) return null;
  // Two experts move no more than one, so where a season has several they take turns.
  const peers = copiesOf(season, role) > 1 ? claimantsOf(witnesses, role) : 0;
  if (peers & (isExpertAt('scavenge', role) ? plans.scavenge : plans.install)) return null;
  if (isExpertAt('scavenge', role)) return board.bus + board.garage < season.partsNeeded ? 'scavenge' : null;
  if (!isExpertAt('install', role) || guardsAgainst(plans, 'install')) return null;
  const stock = board.garage + partsBy('scavenge', plans, witnesses);
  return stock >= partsMoved('install', [ROLE_FACTS[role].traits]) ? 'install' : null;
}

const BY_URGENCY: readonly Job[] = ['guard-bus', 'scavenge', 'install'];

function ordinaryJob(mind: Mind): Job | null {
  const { now, season, plans, suspicion } = mind;
  const role = mind.role ?? 'classmate';
  const { day } = now.board;
  const isNight = now.turn.phase.kind === 'night';
  // The first night is left to the experts, and to people.
  if (PROFILES[role].busy ? isNight || day === 1 : isNight && day === 1) return null;
  // Everyone installs only once, so an expert saves their turn for a day with more parts.
  const savesTurn = isExpertAt('install', role) && (isNight || day < Math.min(3, season.days));
  const reliable = ~above(suspicion, UNRELIABLE);
  for (const job of BY_URGENCY) {
    if (isWanted(mind, plans, job, reliable) && !(job === 'install' && savesTurn) && canDo(mind, job)) return job;
  }
  return null;
}

/**
 * Offers to do a job that is short of hands. A baddie offers too now and then, for cover. A clone's promise leaves
 * the job undone, so only a baddie's clone makes one.
 */
export function volunteer(mind: Mind, talk: Talk): void {
  const { seat, plans, free, gang, now } = mind;
  if (isClone(mind) && now.view.side === 'graduates') return;
  if (!has(free, seat) || has(crewOf(plans), seat) || !talk.hasRoomFor(1)) return;
  const expertise = expertJob(mind);
  const asExpert = expertise !== null && talk.hasRoomFor(2) && canDo(mind, expertise);
  const job = asExpert ? expertise : ordinaryJob(mind);
  if (!job || (gang !== 0 && (crewOf(plans) & gang || sharedDice(mind, seat).roll(2) > 0))) return;
  if (asExpert) introduce(mind, talk);
  talk.say({ kind: 'plan', do: job });
  notePlan(plans, seat, job);
}

/**
 * There is no talk by day. So when a volunteer was locked up, every bot draws the same stand-in with the shared dice,
 * among those who have not done that job.
 */
export function standInFor(mind: Mind): Job | null {
  const { seat, free, spent, suspicion } = mind;
  const plans = { ...mind.plans };
  const lot = sharedDice(mind, -1);
  for (const job of ['scavenge', 'install'] as const) {
    if (plans[job] !== 0 || !isWanted(mind, plans, job, -1)) continue;
    const drawn = highest(blankScores(suspicion.length), free & ~spent[job] & ~crewOf(plans), lot);
    if (drawn === seat) return offerOf(mind, job) ? job : null;
    if (drawn !== null) plans[job] |= only(drawn);
  }
  return null;
}
