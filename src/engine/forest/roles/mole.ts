import { TEAMS } from '../state';
import type { NightRule } from './role';

/** The Mole learns one animal's team, even if it was eaten tonight. He alone acts on the first night. */
export const mole: NightRule = {
  action: 'dig',
  fromNight: 1,
  resolve: (picks) =>
    picks.map(({ actor, target }) => ({ to: actor.seat, notice: { type: 'team', team: TEAMS[target.role] } })),
};
