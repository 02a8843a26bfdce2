import { cabin } from './cabin';
import type { Game } from './core';
import { forest } from './forest';

/** Every game that this release can run. */
export const GAMES: readonly Game[] = [forest, cabin];
