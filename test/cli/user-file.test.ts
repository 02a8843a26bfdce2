import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { playFile } from '../../src/cli/scenario/play';
import { readUserText } from '../../src/cli/user-file';

const folder = mkdtempSync(join(tmpdir(), 'user-file-'));
afterAll(() => rmSync(folder, { recursive: true }));

function textOf(bytes) {
  writeFileSync(join(folder, 'file'), bytes);
  return readUserText(join(folder, 'file'), 1000);
}

const text = '{"Аня 🐺":\r\n1}';

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
  ['UTF-16LE with a BOM', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE with a BOM', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a file in %s is read', (_, bytes) => {
  expect(textOf(bytes)).toBe(text);
});

test('a scenario in UTF-16 with no BOM is refused', () => {
  expect(() => playFile('f.json', textOf(Buffer.from(text, 'utf16le')), expect.fail)).toThrow('not valid JSON');
});

test('bytes of a legacy code page become replacement characters', () => {
  expect(textOf(Uint8Array.of(0x22, 0xc0, 0xed, 0xff, 0x22))).toBe('"\ufffd\ufffd\ufffd"');
});
