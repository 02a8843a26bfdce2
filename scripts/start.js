import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './setup/command.js';
import { placeToListen } from '../src/cli/server/listening.js';
import { ensurePackages } from './setup/packages.js';

const { host, port, explain } = await placeToListen(process.argv.slice(2), 'npm start --');
ensurePackages();

// A folder of its own, so that a later build can't change the app under a running game.
const folder = mkdtempSync(join(tmpdir(), 'nightwood-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));

console.log('Building…');
process.env.NODE_ENV = 'production';
const { build } = await import('vite');
await build({ root: ROOT, logLevel: 'error', build: { outDir: folder, emptyOutDir: true } }).catch(explain);

(await import('tsx/esm/api')).register();
const { serve } = await import('../src/cli/server/serve.js');
await serve(folder, host, port).catch(explain);
