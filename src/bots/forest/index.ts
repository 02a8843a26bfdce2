import type { Forest } from '../../engine/forest/types';
import type { Bot } from '../types';
import { playDay } from './day';
import { playNight } from './night';

export const forestBot: Bot<Forest> = {
  think(sight, dice) {
    const now = sight.phases[sight.phases.length - 1];
    if (!now || now.turn.winner) return [];
    return now.turn.phase.kind === 'night' ? playNight(sight, now, dice) : playDay(sight, now, dice);
  },
};
