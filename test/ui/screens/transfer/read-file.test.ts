import { expect, test } from 'vitest';
import { fromCode, toCode } from '../../../../src/room/codes/armor';
import { readFile } from '../../../../src/ui/screens/transfer/read-file';

const bytes = Uint8Array.from({ length: 200 }, (_, i) => i);
const text = `Вот мой ход:\r\n${toCode('parcel', bytes)}`;

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
  ['UTF-16LE with a BOM', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE with a BOM', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a code opens from a file in %s', async (_, file) => {
  const read = await readFile(new Blob([file]));
  expect(read).toEqual({ text });
  expect(fromCode('parcel', read.text)).toEqual(bytes);
});
