import type { DeckProblem } from '../../engine/forest/deck';
import type { Forest } from '../../engine/forest/state';
import { screensOf } from '../screens';
import End from './End.svelte';
import Play from './Play.svelte';
import Rules from './Rules.svelte';
import Setup from './Setup.svelte';
import { phaseName } from './telling';
import { t } from './words';

export const forestScreens = screensOf<Forest>({
  Setup,
  Rules,
  Play,
  End,
  story: () => import('./story'),
  phaseName,
  setupProblem: (problem) => t.problems[problem as DeckProblem],
});
