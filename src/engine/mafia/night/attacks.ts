import type { Seat } from '../../core';
import { has } from '../card';
import { playerAt, type State } from '../state';
import type { Blow } from '../types';
import { landingOn, targetOf, type Act } from './act';

export const victimOf = ({ on, guard }: Pick<Blow, 'on' | 'guard'>) => guard ?? on;

/** How each attack among the acts that happen lands. It changes nothing. */
export function blowsOf(state: State, acts: readonly Act[]): Blow[] {
  const isProtected = (seat: Seat) => landingOn(acts, 'protect', seat).length > 0;
  const attacks = acts.filter(({ ability }) => has(ability, 'attack'));
  const aimed = attacks.map((attack) => {
    const on = targetOf(attack);
    // The first guard takes the first attack, the second guard the second, and so on.
    const place = landingOn(attacks, 'attack', on).indexOf(attack);
    const guard = isProtected(on) ? undefined : landingOn(acts, 'guard', on)[place];
    return { by: attack.actor.seat, on, guard: guard?.actor.seat ?? null };
  });

  function resultFor(seat: Seat): Blow['result'] {
    if (isProtected(seat)) return 'protected';
    const taken = aimed.filter((blow) => victimOf(blow) === seat).length;
    return taken > playerAt(state, seat).survives ? 'killed' : 'survived';
  }
  return aimed.map((blow) => ({ type: 'blow', ...blow, result: resultFor(victimOf(blow)) }));
}
