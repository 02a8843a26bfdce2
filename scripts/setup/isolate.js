import { networkInterfaces } from 'node:os';
import { delimiter } from 'node:path';
import { run } from './command.js';

const hasOnlyLoopback = () =>
  Object.values(networkInterfaces()).every((addresses = []) => addresses.every(({ internal }) => internal));

/** Where the system allows it, runs this script again in a network namespace with only loopback, and exits as it did. */
export function isolate() {
  if (process.platform !== 'linux' || hasOnlyLoopback()) return;
  const asRoot = process.getuid?.() === 0 ? [] : ['--map-root-user'];
  const unshare = [...asRoot, '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  // Debian keeps `ip` off an ordinary user's PATH.
  const env = { ...process.env, PATH: [process.env.PATH, '/usr/sbin', '/sbin'].join(delimiter) };
  if (!run('unshare', [...unshare, 'true'], { env, stdio: 'ignore' })) return;
  process.exit(run('unshare', [...unshare, process.execPath, ...process.argv.slice(1)], { env }) ? 0 : 1);
}
