import type { Mafia } from '../../engine/mafia/types';
import { playDay } from '../exile/day';
import type { Bot } from '../types';
import { playNight } from './night';
import { tactics } from './tactics';

export const mafiaBot: Bot<Mafia> = {
  think(sight, dice) {
    const now = sight.phases[sight.phases.length - 1];
    if (!now || now.turn.winner) return [];
    return now.turn.phase.kind === 'night' ? playNight(sight, now, dice) : playDay(tactics, sight, now, dice);
  },
};
