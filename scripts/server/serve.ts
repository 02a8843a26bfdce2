import { mkdtempSync, rmSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { addresses, banner } from './addresses';
import { localNetwork, startSite, type Site } from './site';

/** Builds the app and serves it until the process ends. */
export async function serve(host: string, port: number): Promise<void> {
  // A folder of its own, so that a later build can't change the app under a running game.
  const folder = mkdtempSync(join(tmpdir(), 'nightwood-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));

  console.log('Building…');
  const root = fileURLToPath(new URL('../..', import.meta.url));
  process.env.NODE_ENV = 'production';
  await build({ root, logLevel: 'error', build: { outDir: folder, emptyOutDir: true } });

  // Read afresh each time, since a laptop may join the Wi-Fi after it has started.
  const where = () => addresses(host, site.port, networkInterfaces());
  const site: Site = await startSite({ folder, host, port, network: () => localNetwork(where().home[0]) });
  console.log(banner(where()));
}
