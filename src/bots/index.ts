import type { GameId } from '../engine/games';
import { cabinBot } from './cabin';
import { forestBot } from './forest';
import { randomBot } from './random';
import type { Bot } from './types';

export type * from './types';

const BOTS: Record<GameId, Bot> = { forest: forestBot, cabin: cabinBot, mafia: randomBot };

/** The bot that plays a game. It keeps no state, so one serves any number of seats. */
export function botFor(gameId: string): Bot {
  if (!Object.hasOwn(BOTS, gameId)) throw new RangeError(`No bot plays "${gameId}"`);
  return BOTS[gameId as GameId];
}
