import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixturesOf } from './fixtures';

/** The SHA-256 of each folder's SHA256SUMS. It is kept outside the folder, so that recording one again shows too. */
const RELEASED = {
  'format-1': 'ff14732f2c1e41cf4b941e77155099221db386523d607d17698869ee68ec5dbe',
};

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

test('every folder of fixtures is listed here', () => {
  const folders = readdirSync(new URL('.', import.meta.url)).filter((name) => /^format-\d+$/.test(name));
  expect(folders.sort()).toEqual(Object.keys(RELEASED).sort());
});

test.each(Object.keys(RELEASED))('no file of %s has been changed, added or removed', (format) => {
  const { path, bytes, text } = fixturesOf(format);
  const files = readdirSync(path('')).filter((file) => file !== 'SHA256SUMS' && !file.startsWith('.'));
  expect(
    files
      .sort()
      .map((file) => `${sha256(bytes(file))}  ${file}\n`)
      .join(''),
  ).toBe(text('SHA256SUMS'));
  expect(sha256(bytes('SHA256SUMS'))).toBe(RELEASED[format]);
});
