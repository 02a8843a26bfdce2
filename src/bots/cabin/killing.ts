/** How a baddie picks a weapon and a victim. */
import type { BaddieAction, Cabin } from '../../engine/cabin';
import { rolesWith } from '../../engine/cabin/facts';
import { clashesWith } from '../../engine/cabin/public-rules';
import type { Action } from '../../engine/core';
import { above } from '../ballot';
import { only, preferring, setOf, type Scores, type Seats } from '../seats';
import type { Sight } from '../types';
import { aim, voiceAt, worthOf, type Mind } from './mind';
import { roleAction } from './roles';
import { claimantsOfAny } from './testimony';

/** What the gang's declarations on earlier days add up to. */
export interface Plot {
  /** Whether any of them has tried to kill. */
  hasStruck: boolean;
  /** Those who have been given poison, or whose room holds a mass trap that has yet to go off. */
  doomed: Seats;
  /** Whose room the mass trap goes off in today. */
  mined: Seats;
  /** Who should die today of poison or of the mass trap. */
  dying: Seats;
}

const isDeadly = ({ do: name }: Action) => ['trap', 'mass-trap', 'poison', 'snap'].includes(name ?? '');

export function plotOf({ phases, seat }: Sight<Cabin>, today: number): Plot {
  const plot: Plot = { hasStruck: false, doomed: 0, mined: 0, dying: 0 };
  for (const phase of phases) {
    const { day } = phase.board;
    if (phase.turn.phase.kind !== 'day' || day === today) continue;
    for (const action of [voiceAt(phase, seat)?.action, ...phase.picks.map((pick) => pick.action)]) {
      if (action?.on === undefined || !isDeadly(action)) continue;
      plot.hasStruck = true;
      const due = action.do === 'poison' ? day + 1 : day + (action.timer ?? 0);
      if (due >= today) plot.doomed |= only(action.on);
      if (due === today) plot.dying |= only(action.on);
      if (due === today && action.do === 'mass-trap') plot.mined = only(action.on);
    }
  }
  return plot;
}

export const isTaken = ({ now }: Mind, name: BaddieAction) => now.picks.some(({ action }) => clashesWith(name, action));

const attempt = (mind: Mind, name: BaddieAction, worth: Scores, among: Seats) =>
  isTaken(mind, name) ? null : aim(mind, name, worth, among);

const TRAP_PROOF = rolesWith(({ survivesTraps }) => survivesTraps);
/** Whoever is worth more than this to the graduates is likely to have a guard or a rescuer. */
const LOOKED_AFTER = 1;

export function kill(mind: Mind, plot: Plot): Action | null {
  const { gang, free, now, season, witnesses, dice } = mind;
  const worth = worthOf(mind);
  const victims = free & ~gang & ~plot.doomed & ~setOf(now.picks.flatMap(({ action }) => action.on ?? []));
  const trappable = victims & ~claimantsOfAny(witnesses, TRAP_PROOF);
  const lookedAfter = above(worth, LOOKED_AFTER);
  const daysLeft = season.days - now.board.day;

  // Nothing stops poison, so it is for whoever matters most. It is given from home, where no follower can see it.
  const poison = () => (daysLeft > 0 ? attempt(mind, 'poison', worth, victims) : null);
  // A mass trap kills visitors too, so it goes where the guards gather.
  const massTrap = () => {
    const action = daysLeft > 0 ? attempt(mind, 'mass-trap', worth, trappable & lookedAfter) : null;
    return action && { ...action, timer: 1 + dice.roll(Math.min(2, daysLeft)) };
  };
  // One guard stops a trap, so it goes where they don't.
  const trap = () => attempt(mind, 'trap', worth, preferring(trappable, ~lookedAfter));

  const preferred = plot.hasStruck ? [poison, massTrap, trap][dice.roll(3)] : poison;
  return roleAction(mind, 'kill', victims) ?? preferred?.() ?? trap() ?? poison();
}
