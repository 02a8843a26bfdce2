import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const WORKER = /new Worker\(new URL\('(.+?)', import\.meta\.url\)/g;

/**
 * Vite bundles each `new Worker(new URL(…))` apart, with a second copy of all that it imports. This makes the worker an
 * entry of the app's build instead, which shares its chunks.
 */
export const workerChunk = (): Plugin => ({
  name: 'worker-chunk',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { code: 'new Worker(new URL(' },
    handler(source, importer) {
      const code = source.replace(WORKER, (_, file: string) => {
        const chunk = this.emitFile({ type: 'chunk', id: join(dirname(importer), file) });
        return `new Worker(import.meta.ROLLUP_FILE_URL_${chunk}`;
      });
      return { code, map: null };
    },
  },
});
