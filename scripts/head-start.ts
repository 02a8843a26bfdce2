import type { Plugin, Rolldown } from 'vite';
import { languageOfFile } from '../src/ui/locales/storage';

const ROOM = '/src/ui/screens/pages/Linked.svelte';

/** All that a chunk needs before it can run, itself included. */
function filesOf(name: string, bundle: Rolldown.OutputBundle, files = new Set<string>()): Set<string> {
  const chunk = bundle[name];
  if (chunk?.type !== 'chunk' || chunk.isEntry || files.has(name)) return files;
  files.add(name);
  for (const style of chunk.viteMetadata?.importedCss ?? []) files.add(style);
  for (const other of chunk.imports) filesOf(other, bundle, files);
  return files;
}

/** For each language, the files with the words that these chunks read. `locales/room.ts` stands for the namespace `room`. */
function wordsFor(readers: string[], bundle: Rolldown.OutputBundle): Record<string, string[]> {
  const chunks = Object.values(bundle).filter((one) => one.type === 'chunk');
  const modules = chunks.filter(({ fileName }) => readers.includes(fileName)).flatMap(({ moduleIds }) => moduleIds);
  const files: Record<string, string[]> = {};
  for (const { fileName, facadeModuleId } of chunks) {
    const code = languageOfFile(fileName);
    const namespace = facadeModuleId?.match(/\/locales\/[^/]+\/(\w+)(\/index)?\.ts$/)?.[1];
    if (!code || !namespace || !modules.some((id) => id.endsWith(`/locales/${namespace}.ts`))) continue;
    files[code] = [...new Set([...(files[code] ?? []), ...filesOf(fileName, bundle)])].filter(languageOfFile);
  }
  return files;
}

/**
 * The first screen's words, and on a link to a room its far larger code, would be asked for only once the app had loaded
 * and run. This adds a script of a few lines that asks at once, and picks the language as `startLanguage` will. The
 * policy allows no inline script, so it is a file.
 */
export function headStart(): Plugin {
  let src = '';
  return {
    name: 'head-start',
    apply: 'build',
    generateBundle(_, bundle) {
      const room = Object.values(bundle).find(
        (one) => one.type === 'chunk' && one.moduleIds.some((id) => id.endsWith(ROOM)),
      );
      if (!room) this.error(`No chunk was made of ${ROOM}`);
      const first = Object.values(bundle).flatMap((one) =>
        one.type === 'chunk' && one.isEntry ? [one.fileName, ...one.imports] : [],
      );
      const roomFiles = [...filesOf(room.fileName, bundle)];
      const source = `{
let stored;
try { stored = localStorage.getItem('nightwood:1:language'); } catch {}
const homeWords = ${JSON.stringify(wordsFor(first, bundle))};
const roomWords = ${JSON.stringify(wordsFor(roomFiles, bundle))};
const code = [stored, ...navigator.languages].map((tag) => tag?.toLowerCase().split('-')[0]).find((code) => homeWords[code]) ?? 'en';
const room = location.hash.length > 2 ? [...${JSON.stringify(roomFiles)}, ...roomWords[code]] : [];
for (const href of [...homeWords[code], ...room]) {
  const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  document.head.append(Object.assign(document.createElement('link'), kind, { crossOrigin: '', href }));
}
}`;
      src = `./${this.getFileName(this.emitFile({ type: 'asset', name: 'head-start.js', source }))}`;
    },
    transformIndexHtml: (html) => html.replace('</title>', `$&\n    <script async src="${src}"></script>`),
  };
}
