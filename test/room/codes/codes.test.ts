import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { base32nopad } from '@scure/base';
import { beforeAll, describe, expect, test } from 'vitest';
import { concat, randomBytes } from '../../../src/crypto/bytes';
import { hash } from '../../../src/crypto/derive';
import { signerFrom } from '../../../src/crypto/keys';
import { fromCode, MAX_CODE_BYTES, MAX_CODE_TEXT, toCode } from '../../../src/room/codes/armor';
import { openBackup, sealBackup } from '../../../src/room/codes/backup';
import { MAX_UNPACKED_BYTES, pack, unpack } from '../../../src/room/codes/pack';
import { JOURNEYS } from './journeys';

const SEEDED = { seed: 4, numRuns: 500 };
const bytes = Uint8Array.from({ length: 700 }, (_, i) => (i * 37) % 251);
const code = toCode('parcel', bytes);
const START = code.indexOf('\n') + 1;
const END = code.lastIndexOf('\nEND');

describe('a code', () => {
  test('keeps the encoding that earlier releases gave it', () => {
    expect(toCode('backup', Uint8Array.of(1, 2, 3))).toMatchInlineSnapshot(`
      "BEGIN NIGHTWOOD BACKUP
      aeaaaaadjy3pndjxaebagaaa4qu5imbl
      END NIGHTWOOD BACKUP
      "
    `);
  });

  test('holds any bytes, and nothing that a messenger takes for markup', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 200 }), (any) => {
        expect(toCode('backup', any)).toMatch(/^[A-Za-z2-7 \n]+$/);
        expect(fromCode('backup', toCode('backup', any))).toEqual(any);
      }),
      SEEDED,
    );
  });

  test.each(Object.keys(JOURNEYS))('opens after %s', (name) => {
    expect(fromCode('parcel', JOURNEYS[name](code))).toEqual(bytes);
  });

  test('that is cut anywhere says so, whatever follows the cut', () => {
    for (let end = 'BEGIN NIGHTWOOD'.length; end < END; end++) {
      expect(fromCode('parcel', code.slice(0, end))).toBe('cut');
      expect(fromCode('parcel', `${code.slice(0, end)}… Читать далее`)).toBe('cut');
    }
    expect(fromCode('parcel', code.slice(100))).toBe('cut');
    expect(fromCode('parcel', code.split('\n').toSpliced(4, 1).join('\n'))).toBe('cut');
  });

  test('with any one letter changed says so', () => {
    for (let at = START; at < END; at++) {
      for (const letter of code[at] === '\n' ? [] : [code[at] === 'a' ? 'b' : 'a', '0', 'ж']) {
        expect(fromCode('parcel', code.slice(0, at) + letter + code.slice(at + 1))).toBe('mangled');
      }
    }
  });

  test('is found after a cut copy of itself', () => {
    expect(fromCode('parcel', `${code.slice(0, 300)}\nSorry, again:\n${code}`)).toEqual(bytes);
  });

  test('that is absent, of another kind, newer or too large says which', () => {
    const withHeader = (...header) =>
      `BEGIN NIGHTWOOD PARCEL ${base32nopad.encode(concat(Uint8Array.from(header), hash(Uint8Array.from(header)).subarray(0, 5)))}`;
    expect(fromCode('parcel', '\ufeff \r\n')).toBe('empty');
    expect(fromCode('parcel', 'See you at eight!')).toBe('no-code');
    expect(fromCode('parcel', new TextDecoder().decode(randomBytes(5000)))).toBe('no-code');
    expect(fromCode('backup', code)).toBe('other-kind');
    expect(fromCode('parcel', withHeader(2, 0, 0, 0, 1))).toBe('newer');
    expect(fromCode('parcel', withHeader(1, 255, 0, 0, 0))).toBe('too-large');
    expect(fromCode('parcel', 'a'.repeat(MAX_CODE_TEXT + 1))).toBe('too-large');
    expect(() => toCode('parcel', new Uint8Array(MAX_CODE_BYTES + 1))).toThrow(RangeError);
  });

  test('gives its own bytes or a problem after any edits, never other bytes', () => {
    const edit = fc.tuple(fc.nat(code.length), fc.nat(30), fc.string({ unit: 'binary', maxLength: 6 }));
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
        const text = edits.reduce((text, [at, drop, put]) => text.slice(0, at) + put + text.slice(at + drop), code);
        const read = fromCode('parcel', text);
        if (typeof read !== 'string') expect(read).toEqual(bytes);
      }),
      SEEDED,
    );
  });
});

describe('packed bytes', () => {
  test('come back as they were', () => {
    const parts = fc.array(fc.uint8Array({ maxLength: 9000, size: 'max' }), { maxLength: 4 });
    fc.assert(
      fc.property(parts, (any) => void expect(unpack(pack(any))).toEqual(any)),
      { ...SEEDED, numRuns: 20 },
    );
  });

  test('that are made up give parts that fit in them, or a problem', () => {
    fc.assert(
      fc.property(fc.uint8Array({ max: 3, maxLength: 30 }), fc.uint8Array(), (plain, noise) => {
        expect(() => unpack(noise)).not.toThrow();
        const parts = unpack(deflateSync(plain));
        if (parts !== 'mangled') expect(parts.reduce((sum, { length }) => sum + 4 + length, 0)).toBe(plain.length);
      }),
      SEEDED,
    );
  });

  test('are not inflated without bound', () => {
    expect(unpack(deflateSync(new Uint8Array(MAX_UNPACKED_BYTES + 1).fill(255), { level: 1 }))).toBe('too-large');
    expect(unpack(deflateSync(new Uint8Array(1_000_000)))).toBe('too-large');
  });
});

describe('a backup', () => {
  const PASSPHRASE = 'Ёжик’s café – 7';
  const network = { relays: ['wss://relay.example/'], iceServers: [], mailbox: false };
  const backup = {
    invitation: { secret: randomBytes(16), host: signerFrom(randomBytes(32)).key, network },
    seed: randomBytes(32),
    entries: [randomBytes(900), randomBytes(5000)],
  };
  let sealed;
  beforeAll(async () => void (sealed = await sealBackup(backup, PASSPHRASE)));

  const withByte = (place, value) => toCode('backup', fromCode('backup', sealed).with(place, value));

  test('opens after a messenger and an editor, under its passphrase as another keyboard types it', async () => {
    const travelled = ['wrapped lines', 'quoting', 'CRLF', 'a BOM'].reduce(
      (text, name) => JOURNEYS[name](text),
      sealed,
    );
    expect(await openBackup(travelled, " Ёжик's  café - 7 ".normalize('NFD'))).toEqual(backup);
  });

  test('tells a wrong passphrase from a cut or changed code', async () => {
    expect(await openBackup(sealed, PASSPHRASE.toLowerCase())).toBe('wrong-passphrase');
    expect(await openBackup(sealed.slice(0, 4096), PASSPHRASE)).toBe('cut');
    expect(await openBackup(sealed.replace(/(?<=^.{200}\s*)\w/s, '9'), PASSPHRASE)).toBe('mangled');
    expect(await openBackup(code, PASSPHRASE)).toBe('other-kind');
  });

  test('is refused before any work if it is newer, or asks for too much memory', async () => {
    expect(await openBackup(withByte(0, 2), PASSPHRASE)).toBe('newer');
    expect(await openBackup(withByte(1, 30), PASSPHRASE)).toBe('mangled');
    expect(await openBackup(withByte(1, 0), PASSPHRASE)).toBe('mangled');
  });

  test('that is made up gives a problem', async () => {
    await fc.assert(
      fc.asyncProperty(fc.uint8Array({ maxLength: 90, size: 'max' }), async (rest) => {
        const text = toCode('backup', concat(Uint8Array.of(1, 10), rest));
        expect(['mangled', 'wrong-passphrase']).toContain(await openBackup(text, PASSPHRASE));
      }),
      { ...SEEDED, numRuns: 30 },
    );
  });
});
