import type { Game } from '../../engine/core';
import type { BotFinder } from '../local/bots';
import type { Code } from './code';
import { createHosting } from './hosting';

/** Code with nothing left to load. */
export const loadedCode = (games: readonly Game[], botFor: BotFinder): Code => ({
  games: () => games,
  hosting: () => (parts) => createHosting(parts, botFor),
  has: () => true,
  load: () => Promise.resolve(),
});
