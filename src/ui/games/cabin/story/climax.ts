/** The day that mattered most: the one whose turning points weigh most, those that helped the winners twice. */
import type { Cabin, Secret, Side } from '../../../../engine/cabin';
import { characterAt, type State } from '../../../../engine/cabin/state';
import type { Seat } from '../../../../engine/core';
import type { Step } from '../../../../room/audit/types';
import { secretsIn } from './record';

/** A part is no turning point. It weighs enough to tell apart the days that have none, and no more. */
const WEIGHTS = { wreck: 1000, baddieDeath: 60, repair: 50, death: 40, escape: 15, lockUp: 10, plot: 10, part: 1 };

/** How much an event weighs, and whom it helps. */
function swingOf({ before }: Step<Cabin>, secret: Secret): [number, Side | null] {
  const isBaddie = (seat: Seat) => characterAt(before, seat).side === 'baddies';
  const against = (seat: Seat) => (isBaddie(seat) ? 'graduates' : 'baddies');
  switch (secret.type) {
    case 'death':
      if (secret.clone) return [WEIGHTS.plot, null];
      return [isBaddie(secret.who) ? WEIGHTS.baddieDeath : WEIGHTS.death, against(secret.who)];
    case 'locked':
      return [WEIGHTS.lockUp, against(secret.who)];
    case 'survived':
      return [WEIGHTS.escape, characterAt(before, secret.who).side];
    case 'foiled':
      return [secret.do === 'trap' ? WEIGHTS.escape : 0, 'graduates'];
    case 'cloned':
      return [WEIGHTS.plot, null];
    case 'mass-trap-set':
      return [WEIGHTS.plot, 'baddies'];
    case 'did':
      return [secret.do === 'poison' ? WEIGHTS.plot : 0, 'baddies'];
    case 'parts':
      return [secret.count * WEIGHTS.part, secret.do === 'sabotage' || secret.do === 'steal' ? 'baddies' : 'graduates'];
    default:
      return [0, null];
  }
}

const FINALES: Partial<Record<NonNullable<State['ending']>, [number, Side]>> = {
  'bus-destroyed': [WEIGHTS.wreck, 'baddies'],
  'bus-repaired': [WEIGHTS.repair, 'graduates'],
};

/** Counted from 1, and the latest of equals. Null until a day has been played. */
export function climaxOf(steps: Step<Cabin>[], winner: Side | null): number | null {
  const weights = steps.map((step) => {
    if (step.before.phase.kind !== 'day') return -1;
    const finale = step.after.ending && FINALES[step.after.ending];
    return [...secretsIn(step).map((secret) => swingOf(step, secret)), ...(finale ? [finale] : [])].reduce(
      (sum, [weight, side]) => sum + (winner !== null && side === winner ? 2 : 1) * weight,
      0,
    );
  });
  return weights.lastIndexOf(Math.max(0, ...weights)) + 1 || null;
}
