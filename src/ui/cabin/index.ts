import type { Cabin } from '../../engine/cabin';
import { screensOf } from '../screens';
import End from './End.svelte';
import Play from './Play.svelte';
import Rules from './Rules.svelte';
import Setup from './Setup.svelte';
import { phaseName } from './telling';

export const cabinScreens = screensOf<Cabin>({
  Setup,
  Rules,
  Play,
  End,
  story: () => import('./story'),
  phaseName,
  // Any house rules suit any table, so the engine names no problem that would need words.
  setupProblem: (problem) => problem,
});
