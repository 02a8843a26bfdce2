import type { Game } from '../../engine/core';
import type { BotFinder } from '../local/bots';
import type { Modules } from './modules';
import { createHosting } from './hosting';

/** Code with nothing left to load. */
export const loadedModules = (games: readonly Game[], botFor: BotFinder): Modules => ({
  games: () => games,
  hosting: () => (parts) => createHosting(parts, botFor),
  has: () => true,
  load: () => Promise.resolve(),
});
