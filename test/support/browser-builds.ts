import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SOURCES = { app: '.', harness: 'test/browser/harness' };

export const built = (what: keyof typeof SOURCES) => join(process.env.NIGHTWOOD_RUN, what);

/** Runs once, before any worker starts: Vite builds a project only one at a time. */
export default function buildAll() {
  for (const [what, source] of Object.entries(SOURCES)) {
    const vite = ['node_modules/vite/bin/vite.js', 'build', source, '--outDir', built(what), '--emptyOutDir'];
    execFileSync(process.execPath, vite, { cwd: ROOT, stdio: 'pipe', env: { ...process.env, NODE_ENV: 'production' } });
  }
}
