import { botFor } from '../../bots';
import { GAMES } from '../../engine/games';
import { loadedCode } from '../../room/session/loaded-code';

/** Every game's rules, the host and the bots. Importing this file loads them all. */
export const completeCode = loadedCode(GAMES, botFor);
