import type { Plugin, Rolldown } from 'vite';

const ROOM = '/src/ui/screens/room/Room.svelte';

/** All that a chunk needs before it can run, itself included. */
function filesOf(name: string, bundle: Rolldown.OutputBundle, files = new Set<string>()): Set<string> {
  const chunk = bundle[name];
  if (chunk?.type !== 'chunk' || chunk.isEntry || files.has(name)) return files;
  files.add(name);
  for (const style of chunk.viteMetadata?.importedCss ?? []) files.add(style);
  for (const other of chunk.imports) filesOf(other, bundle, files);
  return files;
}

/**
 * A link to a room needs far more code than the first screen, and would ask for it only once that screen's had loaded
 * and run. This adds a script of a few lines that asks at once. The policy allows no inline script, so it is a file.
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
      const source = `if (location.hash.length > 2) for (const href of ${JSON.stringify([...filesOf(room.fileName, bundle)])}) {
  const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  document.head.append(Object.assign(document.createElement('link'), kind, { crossOrigin: '', href }));
}`;
      src = `./${this.getFileName(this.emitFile({ type: 'asset', name: 'head-start.js', source }))}`;
    },
    transformIndexHtml: (html) => html.replace('</title>', `$&\n    <script async src="${src}"></script>`),
  };
}
