import type { Card } from './card';

/** The Beaver undoes all thefts from one animal, tonight's too. He never learns whether there were any. */
export const beaver: Card = {
  maxInDeck: 1,
  power: {
    action: 'restore',
    fromNight: 2,
    resolve({ target }, night) {
      if (target.thefts === 0) return 'not-needed';
      target.thefts = 0;
      night.tell(target, { type: 'restored' });
      return 'refilled';
    },
  },
};
