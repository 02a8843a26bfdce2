import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isInstalled } from '../../scripts/setup/packages.js';
import { testFiles } from '../../scripts/setup/test-files.js';

const npmTest = (...args) =>
  spawnSync(process.execPath, ['scripts/test.js', ...args], {
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1' },
  });

function project(files) {
  const root = mkdtempSync(join(tmpdir(), 'forest-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), JSON.stringify(content));
  }
  return root;
}

test('a word picks test files by their paths within the project, not by the folder that holds it', () => {
  const paths = ['test/forest/a.test.ts', 'test/forest/helper.ts', 'test/b.test.ts', 'test/browser/forest.spec.ts'];
  const root = project(Object.fromEntries(paths.map((path) => [path, ''])));
  expect(testFiles(root, ['forest'])).toEqual({ unit: [paths[0]], browser: [paths[3]] });
  expect(testFiles(root, [])).toEqual({ unit: [paths[2], paths[0]], browser: [paths[3]] });
});

test('a word runs only its files', () => {
  expect(npmTest('sync/network')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Test Files +1 passed \(1\)/),
  });
});

test('what test:all adds can’t be narrowed by a word', () => {
  expect(npmTest('--rest', 'sync/network')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--rest goes without'),
  });
});

test('a word that no path holds fails', () => {
  expect(npmTest('unicorn')).toMatchObject({ status: 1, stderr: 'No test file has "unicorn" in its path.\n' });
});

test.each([
  ['at its locked version', { 'node_modules/a/package.json': { version: '2.0.0' } }, true],
  ['stale', { 'node_modules/a/package.json': { version: '1.0.0' } }, false],
  ['missing', {}, false],
])('a package that is %s is told apart', (_, installed, expected) => {
  const packages = {
    '': {},
    'node_modules/a': { version: '2.0.0' },
    'node_modules/b': { version: '1.0.0', optional: true },
  };
  expect(isInstalled(project({ 'package-lock.json': { packages }, ...installed }))).toBe(expected);
});
