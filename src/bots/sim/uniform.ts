import { draw } from '../../engine/core';
import { randomBot } from '../random';
import type { Bot } from '../types';

/**
 * The player of the textbook model, in which each day one of the living is exiled uniformly at random. The first living
 * seat draws a name, its own included, and everyone else abstains. So there is never a tie, and nobody needs to see a
 * ballot. By night each takes a random action.
 */
export const uniformPlayer: Bot = {
  think(sight, dice) {
    const now = sight.phases.at(-1);
    const voice = now?.voices[0];
    if (!now || !voice) return [];
    if (voice.menu.ballot.length === 0) return randomBot.think(sight, dice);
    const isDue = voice.seat === now.turn.awaited[0] && voice.ballot === null;
    const vote = isDue ? draw(dice, voice.menu.ballot) : undefined;
    return vote === undefined ? [] : [{ seat: voice.seat, move: { vote } }];
  },
};
