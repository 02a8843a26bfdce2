// How the app's code is cut into files. Left alone, the bundler makes over 300, which compress worse, and each request
// costs a phone processor time.
import type { Rolldown } from 'vite';
import { languageOfModule } from './locales';

type Graph = Rolldown.ChunkingContext;

/**
 * What a guest needs in any room. Each group takes the modules that it names and all that they import, except what a
 * group before it has.
 */
const FIRST: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', tags: ['$initial'] },
  { name: 'founding', test: /client\/founding\.ts$/ },
  { name: 'peers', test: /node_modules\/(yjs|y-webrtc|simple-peer)\// },
  { name: 'Room', test: /screens\/pages\/Linked\.svelte$/ },
  { name: 'Play', test: /\/(screens\/play\/(?!HostControls|Tips)\w+|AfterPlay|Cast|HoldStrip)\.svelte$/ },
];

/**
 * What only some people need on the way to their game's first phase. It is left to the bundler, which cuts it finely,
 * so that nobody waits for another game's code.
 */
const AWAITED = [
  /src\/engine\/\w+\/index\.ts$/,
  /src\/ui\/games\/\w+\/(screens|tips)\.ts$/,
  /src\/client\/modules\/all\.ts$/,
  /\/(Balance|ClassicHours|Tips|Pages|OpenSaved)\.svelte$/,
  /locales\/\w+\/(home|room|balance|hours|games\/\w+(\/tips)?)(\/index)?\.ts$/,
];

/** Any language's words. The code that they import stays apart, or fetching words would fetch screens too. */
const WORDS = /src\/ui\/locales\/\w+\//;

/** What a player may open at any moment, such as the menu and the chat: all the screens but those named here. */
const EVERYDAY = /screens\/(?!(story|audit|export|table|setups)\/|phone\/CalendarSheet)[\w-]+\/\w+\.svelte$/;

/** Whether a module is one of these, or is imported by one, however indirectly. Dynamic imports don't count. */
function isNeededBy(roots: RegExp[], id: string, graph: Graph): boolean {
  const importers = new Set([id]);
  for (const one of importers) {
    if (roots.some((root) => root.test(one))) return true;
    for (const importer of graph.getModuleInfo(one)?.importers ?? []) importers.add(importer);
  }
  return false;
}

/** The rest is fetched all together once a game is on, so it takes only two files, and one for each language. */
function laterChunkOf(id: string, graph: Graph): string | null {
  const language = languageOfModule(id);
  if (language) return isNeededBy(AWAITED, id, graph) ? null : `rest-${language}`;
  if (isNeededBy([...AWAITED, WORDS], id, graph)) return null;
  return isNeededBy([EVERYDAY], id, graph) ? 'everyday' : 'rare';
}

export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  ...FIRST,
  { name: laterChunkOf, debugName: 'later', includeDependenciesRecursively: false },
];
