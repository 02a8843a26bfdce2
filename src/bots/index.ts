import { cabinBot } from './cabin';
import { forestBot } from './forest';
import type { Bot } from './types';

export type * from './types';

const BOTS = new Map<string, Bot>([
  ['forest', forestBot],
  ['cabin', cabinBot],
]);

/** The bot that plays a game. One serves any number of seats, since it keeps nothing. */
export function botFor(gameId: string): Bot {
  const bot = BOTS.get(gameId);
  if (!bot) throw new RangeError(`No bot plays "${gameId}"`);
  return bot;
}
