// Everything under setup/ runs before any package is installed, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a program from the project's root, and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export const run = (program, args, options) =>
  spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
