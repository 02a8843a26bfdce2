import { relative } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const SUFFIX = '?worker-chunk';

/**
 * `import url from './file.ts?worker-chunk'` gives the address of a module worker. Vite's own workers are bundled
 * apart, with a second copy of all that they import. This one is an entry of the app's build, and shares its chunks.
 */
export function workerChunk(): Plugin {
  let root = '';
  let isBuild = false;
  return {
    name: 'worker-chunk',
    enforce: 'pre',
    configResolved(config) {
      root = config.root;
      isBuild = config.command === 'build';
    },
    load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const file = id.slice(0, -SUFFIX.length);
      if (!isBuild) return `export default ${JSON.stringify(`/${normalizePath(relative(root, file))}`)};`;
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: file })};`;
    },
  };
}
