import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { playFile } from '../../../src/cli/scenario/play';

const folder = mkdtempSync(join(tmpdir(), 'scenario-'));
afterAll(() => rmSync(folder, { recursive: true }));

const GAME = { game: 'forest', seats: { ann: 'wolf', bob: 'hare' }, phases: [{ phase: 'night' }] };
const list = (length, make) => Array.from({ length }, (_, i) => make(i));
const seats = (count, prefix = '') => Object.fromEntries(list(count, (i) => [prefix + i, i ? 'hare' : 'wolf']));
const phases = (count) => list(count, (i) => ({ phase: i % 2 ? 'day' : 'night' }));

function fileOf(text) {
  const path = join(folder, 'file');
  writeFileSync(path, text);
  return path;
}

/** Runs a command with its heap capped, and under `ulimit`, which on Linux caps its Buffers too. */
function run(command, file, feeder = 'true') {
  const node = `"${process.execPath}" --max-old-space-size=256 --import=tsx`;
  const line = `ulimit -d 1000000; ${feeder} | ${node} src/cli/nightwood.ts ${command} "${file}"`;
  return spawnSync(line, { shell: true, encoding: 'utf8' });
}

const refusal = (status, cause) => ({ status, stdout: '', stderr: expect.stringContaining(cause) });

describe('under a memory cap', () => {
  test('a file of 100 MB is refused', () => {
    const path = fileOf('[');
    truncateSync(path, 100e6);
    expect(run('scenario', path)).toMatchObject(refusal(1, 'file: it is larger than 4 MB'));
  });

  test('an endless pipe or device is refused', () => {
    expect(run('scenario', '/dev/stdin', 'yes')).toMatchObject(refusal(1, '/dev/stdin: it is larger than 4 MB'));
    expect(run('verify', '/dev/zero')).toMatchObject(refusal(2, '/dev/zero: it is larger than 32 MB'));
  });

  test('a pipe of just the limit is played, in UTF-16 with a byte order mark and CRLF', () => {
    const text = `\ufeff${JSON.stringify(GAME).padStart(1_999_999, '\r\n')}`;
    const { status, stdout } = run('scenario', '/dev/stdin', `cat "${fileOf(Buffer.from(text, 'utf16le'))}"`);
    expect([status, JSON.parse(stdout)[0].alive]).toEqual([0, ['ann', 'bob']]);
  });

  test.each([
    ['a list of a million lists', () => `[${'[],'.repeat(1_300_000)}[]]`, 'more than 300,000 JSON values'],
    ['a huge table', () => JSON.stringify({ ...GAME, seats: seats(250_000) }), 'at most 100 names, found 250000'],
  ])('%s is refused', (_, text, cause) => {
    expect(run('scenario', fileOf(text()))).toMatchObject(refusal(1, cause));
  });
});

describe('a small file that would be costly is told the limit', () => {
  const play = (scenario) => playFile('f.json', JSON.stringify(scenario), () => {});
  const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
  const nestedTo = (depth) => ({ ...GAME, phases: [{ phase: 'night', expect: { told: nested(depth - 4) } }] });

  test.each([
    ['nesting', 64, nestedTo, 'nested too deeply: more than 64 levels'],
    ['seats', 100, (count) => ({ ...GAME, seats: seats(count) }), '"seats": holds at most 100 names, found 101'],
    ['a name', 200, (length) => ({ ...GAME, seats: seats(2, 'x'.repeat(length - 1)) }), 'a name has at most 200'],
    ['a seed', 200, (length) => ({ ...GAME, seed: 'x'.repeat(length) }), 'a seed has at most 200'],
  ])('%s, up to %i', (_, limit, scenarioWith, cause) => {
    expect(play(scenarioWith(limit))[0]).toHaveLength(1);
    expect(() => play(scenarioWith(limit + 1))).toThrow(cause);
  });

  test('phases and moves, over all scenarios', () => {
    const moves = list(2500, () => ({ by: '1', vote: null }));
    const table = { ...GAME, seats: seats(100) };
    const file = [
      { ...table, phases: phases(2500) },
      { ...table, phases: [{ phase: 'night', moves }] },
    ];
    expect(() => play(file)).toThrow('seats × (phases + moves) comes to 500,100, and the limit is 500,000');
  });

  test('reports', () => {
    const scenario = { ...GAME, seats: seats(100, 'x'.repeat(190)), phases: phases(600) };
    expect(() => play(scenario)).toThrow('the reports take more than 20 MB');
  });
});
