/** Whom the game so far points to, and who is to do what today. */
import type { Cabin } from '../../engine/cabin';
import type { Seat } from '../../engine/core';
import { above } from '../ballot';
import { add, addToAll, blankScores, has, only, setOf, type Scores, type Seats } from '../seats';
import type { Glimpse, Sight } from '../types';
import { weighDay, type Aftermath } from './aftermath';
import { readNotices, type Findings } from './findings';
import { aliveOn, keepOnly, noPlans, notePlan, type Plans } from './plans';
import { hear, weighTestimony, type Witness } from './testimony';

export interface Reading {
  /** Roughly the log-odds of being a baddie, against someone of whom nothing is known. */
  suspicion: Scores;
  witnesses: Witness[];
  /** What this seat has found out by itself. */
  found: Findings;
  /** Today's promises, from those who are free. */
  plans: Plans;
  /** Those who promised to scavenge or install on an earlier day, and so can't again. */
  spent: { scavenge: Seats; install: Seats };
  yesterday: Aftermath | null;
  free: Seats;
  closet: Seats;
}

/** As good as proven, by one's own eyes or by a witness in good standing. */
export const PROVEN = 3;
const CERTAIN = 8;

/** Voting to lock up someone who has since been exposed speaks well of the voter, and voting to free them ill. */
function weighBallots(suspicion: Scores, { phases }: Sight<Cabin>, exposed: Seats): void {
  for (const { turn, news, board } of phases) {
    if (turn.phase.kind !== 'day') continue;
    for (const item of news) {
      if (item.type !== 'ballots') continue;
      for (const { by, vote } of item.ballots) {
        if (typeof vote !== 'number' || by === vote) continue;
        if (has(exposed, vote)) add(suspicion, by, board.question === 'lock' ? -0.2 : 0.8);
        else if (has(exposed, by) && board.question === 'lock') add(suspicion, vote, -0.4);
      }
    }
  }
}

const isEveningOf = (day: Glimpse<Cabin>, night: Glimpse<Cabin>) =>
  day.turn.phase.kind === 'day' && night.turn.phase.kind === 'night' && night.board.day === day.board.day + 1;

export function voiceAt({ voices }: Glimpse<Cabin>, seat: Seat) {
  for (const voice of voices) if (voice.seat === seat) return voice;
  return undefined;
}

/** A graduate uses all that it knows. A baddie reads the game as an onlooker would, to see how it looks to the rest. */
export function read(sight: Sight<Cabin>, now: Glimpse<Cabin>): Reading {
  const { seat } = sight;
  const players = now.board.characters.length;
  const isGraduate = now.view.side === 'graduates';
  const suspicion = blankScores(players);
  const witnesses: Witness[] = [];
  const found: Findings = { baddies: 0, graduates: isGraduate ? only(seat) : 0, harmless: 0, odd: 0 };
  const spent = { scavenge: 0, install: 0 };
  let plans = noPlans();
  let yesterday: Aftermath | null = null;
  let before: Glimpse<Cabin> | undefined;

  for (const phase of sight.phases) {
    const isNewDay = before !== undefined && phase.board.day !== before.board.day;
    if (before && isNewDay) {
      keepOnly(plans, ~setOf(before.board.closet));
      yesterday = isEveningOf(before, phase) ? weighDay(suspicion, before, phase, plans, witnesses) : null;
      spent.scavenge |= plans.scavenge;
      spent.install |= plans.install;
      plans = noPlans();
      found.harmless = found.odd = 0;
    }
    if (isGraduate && phase.notices.length > 0) {
      readNotices(suspicion, found, phase, before && voiceAt(before, seat)?.action, isNewDay ? yesterday : null);
    }
    for (const { seat: speaker, claim } of phase.claims) {
      if (claim.kind === 'plan') notePlan(plans, speaker, claim.do);
      else if (claim.kind !== 'suspect') hear(witnesses, speaker, claim, players);
    }
    before = phase;
  }

  const alive = aliveOn(now);
  const closet = setOf(now.board.closet);
  const sure = { baddies: found.baddies, graduates: found.graduates };
  for (let other = 0; other < players; other++) {
    const side = now.board.characters[other]?.side;
    if (side) sure[side] |= only(other);
  }
  for (const witness of witnesses) {
    const stoleMyRole = witness.role === now.view.role && witness.role !== 'classmate' && witness.seat !== seat;
    if (isGraduate && stoleMyRole) add(suspicion, witness.seat, PROVEN);
  }
  weighTestimony(suspicion, witnesses, sure, alive);
  addToAll(suspicion, sure.baddies, CERTAIN);
  addToAll(suspicion, sure.graduates, -CERTAIN);
  const exposed = above(suspicion, PROVEN);
  if (exposed !== 0) weighBallots(suspicion, sight, exposed);

  keepOnly(plans, alive & ~closet);
  return { suspicion, witnesses, found, plans, spent, yesterday, free: alive & ~closet, closet };
}
