import { THEFTS_TO_LEAVE } from '../names';
import type { Card } from './card';

/** The Fox robs anyone, wolves too, and an animal eaten earlier that night. Thefts never hurt the Beaver. */
export const fox: Card = {
  maxInDeck: 1,
  power: {
    action: 'rob',
    fromNight: 2,
    resolve({ target }, night) {
      if (target.role === 'beaver') return 'theft-proof';
      target.thefts += 1;
      night.tell(target, { type: 'robbed' });
      return target.thefts < THEFTS_TO_LEAVE ? 'half-empty' : 'empty';
    },
  },
};
