import { draw, leaders } from '../../core';
import { PLAYERS } from '../names';
import type { Card } from './card';

/** The pack eats the animal that most wolves named; a tie is drawn. */
export const wolf: Card = {
  maxInDeck: PLAYERS.max - 1,
  faction: 'pack',
  power: {
    action: 'eat',
    fromNight: 2,
    canName: (target) => target.role !== 'wolf',
    resolveTogether(namings, night) {
      const prey = draw(night.dice, leaders(namings.map(({ target }) => [target, 1])));
      if (prey) night.remove(prey, 'eaten');
    },
  },
};
