import { PLAYERS } from '../names';
import type { Card } from './card';

/** A Hare sleeps. It names a suspect, to no effect, so that its night looks like anyone else's. */
export const hare: Card = {
  maxInDeck: PLAYERS.max - 1,
  power: { action: 'suspect', fromNight: 1, resolve: () => null },
};
