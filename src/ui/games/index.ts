import type { GameManifests } from '../screens/game/manifest';
import { cabin } from './cabin/manifest';
import { forest } from './forest/manifest';
import { mafia } from './mafia/manifest';

/** Each game, in the order of the home screen. The first lends its look where no game is chosen. */
export const MANIFESTS: GameManifests = { forest, cabin, mafia };
