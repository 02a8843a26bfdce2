import { TEAMS } from '../names';
import type { Card } from './card';

/** The Mole learns one animal's team, even if it was eaten tonight. He acts on the first night too. */
export const mole: Card = {
  maxInDeck: 1,
  power: {
    action: 'dig',
    fromNight: 1,
    resolve({ actor, target }, night) {
      const team = TEAMS[target.role];
      night.tell(actor, { type: 'team', team });
      return team === 'predators' ? 'found-predator' : 'found-herbivore';
    },
  },
};
