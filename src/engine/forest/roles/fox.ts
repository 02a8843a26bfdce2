import type { NightRule } from './role';

/** The Fox robs anyone, wolves too, and an animal eaten earlier that night. Thefts never hurt the Beaver. */
export const fox: NightRule = {
  action: 'rob',
  fromNight: 2,
  resolve: (picks) =>
    picks.flatMap(({ target }) => {
      if (target.role === 'beaver') return [];
      target.thefts += 1;
      return { to: target.seat, notice: { type: 'robbed' } };
    }),
};
