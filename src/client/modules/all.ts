import { botFor } from '../../bots';
import { GAMES } from '../../engine/games';
import { loadedModules } from '../../room/session/loaded-modules';

/** Every game's rules, the host and the bots. Importing this file loads them all. */
export const allModules = loadedModules(GAMES, botFor);
