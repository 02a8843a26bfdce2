/**
 * Turns bytes into a text code that survives being pasted through a messenger, and back. Parcels and backups use it.
 */
import { base32nopad } from '@scure/base';
import { concat, toBase64Url } from '../../crypto/bytes';
import { hash } from '../../crypto/derive';

const KINDS = ['backup', 'parcel'] as const;
export type CodeKind = (typeof KINDS)[number];
export type CodeProblem = 'empty' | 'no-code' | 'other-kind' | 'cut' | 'mangled' | 'newer' | 'too-large';

export const MAX_CODE_BYTES = 16_000_000;
/** Enough for the longest code after it has been quoted and wrapped. */
export const MAX_CODE_TEXT = 2 * MAX_CODE_BYTES;

const VERSION = 1;
/** Base32 encodes five bytes as eight letters. */
const GROUP = 5;
const HEADER_LETTERS = 16;
const ROW = /.{1,72}/g;
const MAX_CODES = 16;

/** The line that Telegram and WhatsApp put before each message when several are copied, as happens with a long code. */
const BYLINE = /^(?:.{1,80}, \[\d[^\]\n]{4,30}\]\s*?$|\u200e?\[\d[^\]\n]{4,30}\] [^:\n]{1,80}:)/gm;

const marker = (edge: 'BEGIN' | 'END', kind: CodeKind) => `${edge} NIGHTWOOD ${kind.toUpperCase()}`;
/** Only letters and digits count, so no wrapping, quoting or markup can change a code. */
const squeeze = (text: string) => text.replace(/[^\p{L}\p{N}]+/gu, '').toUpperCase();
const filled = (length: number) => Math.ceil(length / GROUP) * GROUP;
const withChecksum = (bytes: Uint8Array) => concat(bytes, hash(bytes).subarray(0, GROUP));

/** Decodes the letters and strips the checksum. Null if the checksum doesn't match. */
function checked(letters: string): Uint8Array | null {
  if (/[^A-Z2-7]/.test(letters)) return null;
  const bytes = base32nopad.decode(letters);
  const content = bytes.subarray(0, -GROUP);
  return toBase64Url(hash(content).subarray(0, GROUP)) === toBase64Url(bytes.subarray(-GROUP)) ? content : null;
}

/**
 * Writes base32, which no messenger mistakes for markup, between two marker lines. It encodes a header (version: 1
 * byte, length: 4, checksum: 5), then the bytes, zero padding and their checksum (5). The header has its own checksum,
 * so that a corrupted length or version is not reported as a cut or a newer code.
 */
export function toCode(kind: CodeKind, bytes: Uint8Array): string {
  if (bytes.length > MAX_CODE_BYTES) throw new RangeError(`${bytes.length} bytes are too many for a code`);
  const header = Uint8Array.of(VERSION, 0, 0, 0, 0);
  new DataView(header.buffer).setUint32(1, bytes.length);
  const body = new Uint8Array(filled(bytes.length));
  body.set(bytes);
  const letters = base32nopad.encode(concat(withChecksum(header), withChecksum(body))).toLowerCase();
  return `${marker('BEGIN', kind)}\n${letters.replace(ROW, '$&\n')}${marker('END', kind)}\n`;
}

function readCode(letters: string): Uint8Array | CodeProblem {
  if (letters.length < HEADER_LETTERS) return 'cut';
  const header = checked(letters.slice(0, HEADER_LETTERS));
  if (!header) return 'mangled';
  if (header[0] !== VERSION) return 'newer';
  const length = new DataView(header.buffer, header.byteOffset).getUint32(1);
  if (length > MAX_CODE_BYTES) return 'too-large';
  const end = HEADER_LETTERS + (filled(length) / GROUP + 1) * 8;
  if (letters.length < end) return 'cut';
  return checked(letters.slice(HEADER_LETTERS, end))?.subarray(0, length) ?? 'mangled';
}

/** Every code of this kind in the text, each as its bytes or its problem. If there is none, the one item says why. */
export function readCodes(kind: CodeKind, text: string): (Uint8Array | CodeProblem)[] {
  if (text.length > MAX_CODE_TEXT) return ['too-large'];
  const letters = squeeze(text.replace(BYLINE, ''));
  const [begin, end] = [squeeze(marker('BEGIN', kind)), squeeze(marker('END', kind))];

  const readings = letters
    .split(begin, MAX_CODES + 1)
    .slice(1)
    .map((rest) => {
      const [code = '', after] = rest.split(end, 2);
      const reading = readCode(code);
      // With no end marker, the code was most likely cut, and the bad letters are the text that follows it.
      return reading === 'mangled' && after === undefined ? 'cut' : reading;
    });
  if (readings.length > 0) return readings;

  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(text)) return ['empty'];
  if (letters.includes(end)) return ['cut'];
  if (KINDS.some((other) => letters.includes(squeeze(marker('BEGIN', other))))) return ['other-kind'];
  return [letters.includes('BEGINNIGHTWOOD') ? 'cut' : 'no-code'];
}

/** The first whole code of this kind in whatever was pasted. */
export function fromCode(kind: CodeKind, text: string): Uint8Array | CodeProblem {
  const readings = readCodes(kind, text);
  return readings.find((reading) => typeof reading !== 'string') ?? readings[0] ?? 'no-code';
}
