import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'scenario-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs the command as a user would from another folder. */
const scenario = (args) =>
  spawnSync(`npm --prefix "${root}" run -s scenario -- ${args}`, { cwd: folder, shell: true, encoding: 'utf8' });

const GAME = { game: 'forest', seats: { ann: 'wolf', bob: 'hare' }, phases: [{ phase: 'night' }] };

test('it prints one line of reports for each scenario, from a path relative to the user', () => {
  writeFileSync(join(folder, 'two.json'), JSON.stringify([GAME, GAME]));
  const report = { alive: ['ann', 'bob'], winner: null, told: { ann: [], bob: [] }, refused: [], revealed: {} };
  expect(scenario('two.json')).toMatchObject({ status: 0, stdout: `${JSON.stringify([report])}\n`.repeat(2) });
});

test('a broken file gets one line on stderr, and no reports', () => {
  writeFileSync(join(folder, 'broken.json'), JSON.stringify([GAME, { game: 'chess' }], null, 1));
  const stderr = expect.stringMatching(/^broken\.json:\d+:\d+: scenario 2, "game": unknown game "chess".*\n$/);
  expect(scenario('broken.json')).toMatchObject({ status: 1, stdout: '', stderr });
});

test('a missing file is named, with the place where it was looked for', () => {
  const stderr = expect.stringMatching(/^none\.json: there is no such file \(looked at .*scenario-.*\)\n$/);
  expect(scenario('none.json')).toMatchObject({ status: 1, stderr });
});

test('with no file it shows how it is used', () => {
  expect(scenario('')).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage') });
});
