import { draw, leaders } from '../../core';
import { depart } from '../state';
import type { NightRule } from './role';

/** The pack eats the animal that most wolves named; a tie is drawn. */
export const wolf: NightRule = {
  action: 'eat',
  fromNight: 2,
  canName: (target) => target.role !== 'wolf',
  resolve(picks, draft, dice) {
    const prey = draw(dice, leaders(picks.map(({ target }) => [target, 1])));
    return prey ? [depart(draft, prey, 'eaten')] : [];
  },
};
