import type { GameId } from '../engine/games';
import { cabinBot } from './cabin';
import { forestBot } from './forest';
import { mafiaBot } from './mafia';
import type { Bot } from './types';

export type * from './types';

const BOTS: Record<GameId, Bot> = { forest: forestBot, cabin: cabinBot, mafia: mafiaBot };

/** The bot that plays a game. It keeps no state, so one serves any number of seats. */
export function botFor(gameId: string): Bot {
  if (!Object.hasOwn(BOTS, gameId)) throw new RangeError(`No bot plays "${gameId}"`);
  return BOTS[gameId as GameId];
}
