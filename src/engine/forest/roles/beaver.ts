import type { NightRule } from './role';

/** The Beaver undoes all thefts from one animal, tonight's too. He never learns whether there were any. */
export const beaver: NightRule = {
  action: 'restore',
  fromNight: 2,
  resolve: (picks) =>
    picks.flatMap(({ target }) => {
      if (target.thefts === 0) return [];
      target.thefts = 0;
      return { to: target.seat, notice: { type: 'restored' } };
    }),
};
