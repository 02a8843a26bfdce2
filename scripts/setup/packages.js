import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, run } from './command.js';

/** @typedef {{ version?: string, optional?: boolean, packages?: Record<string, Manifest> }} Manifest */

/** @param {string} file */
function readManifest(file) {
  /** @type {unknown} */
  const manifest = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  return /** @type {Manifest} */ (manifest);
}

/**
 * Whether every package that the lock file requires is installed, at its locked version.
 * @param {string} root
 */
export function isInstalled(root) {
  const { packages } = readManifest(join(root, 'package-lock.json'));
  if (!packages) return false;
  return Object.entries(packages).every(
    ([path, { version, optional }]) =>
      path === '' || optional || readManifest(join(root, path, 'package.json')).version === version,
  );
}

export function ensurePackages() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Nightwood needs Node 20.19 or newer, and this is ${process.versions.node}.`);
  }
  if (isInstalled(ROOT)) return;

  console.log('Installing packages…');
  const verb = existsSync(join(ROOT, 'node_modules')) ? 'install' : 'ci';
  // Through a shell, because on Windows npm is a batch file.
  if (!run(`npm ${verb} --include=dev --no-audit --no-fund`, [], { shell: true })) {
    fail('The packages could not be installed. Check the connection, and try again.');
  }
}
