/** Reads a room's links. */
import { base32nopad } from '@scure/base';
import * as v from 'valibot';
import { fromBase64Url, toBase64Url } from '../crypto/bytes';
import { derive, hash } from '../crypto/derive';
import { CHECKSUM, codeBytes, HEADER, MAX_PAYLOAD, type Link } from './invitation';
import { decode, Key } from './wire/fields';
import { DEFAULT_NETWORK, NetworkSchema } from './wire/network';

export { fragmentOf, type Invitation, type Link } from './invitation';

export type LinkProblem = 'empty' | 'no-link' | 'cut' | 'mangled' | 'newer';

export const SECRET_BYTES = 16;
const NEWEST_VERSION = 2;
const KEY_BYTES = 32;
const MAX_PASTED = 20_000;
const ROUTES = /#\/(room|seat|table|local)\//i;
/** The pin is stored in the JSON of the network settings, where an older app ignores it. */
const PinSchema = v.object({ pin: Key });

export const roomId = (host: string): string => toBase64Url(derive(fromBase64Url(host), 'room-id').subarray(0, 16));

function readCode(text: string, route: string): Link | LinkProblem {
  const isSeat = route === 'seat';
  const take = (bytes: number): Uint8Array | LinkProblem => {
    const letters = text.slice(0, (bytes / 5) * 8).toUpperCase();
    const stray = letters.search(/[^A-Z2-7]/);
    if (stray < 0 && letters.length === (bytes / 5) * 8) return base32nopad.decode(letters);
    // If valid letters follow the stray character, the code was corrupted. Otherwise it was cut there.
    return stray >= 0 && /^.[A-Z2-7]/.test(letters.slice(stray)) && letters.length === (bytes / 5) * 8
      ? 'mangled'
      : 'cut';
  };

  const header = take(5);
  if (typeof header === 'string') return header;
  const length = ((header[1] ?? 0) << 8) | (header[2] ?? 0);
  if (length > MAX_PAYLOAD) return 'mangled';
  const code = take(codeBytes(length));
  if (typeof code === 'string') return code;
  if (toBase64Url(hash(code.subarray(0, -CHECKSUM)).subarray(0, CHECKSUM)) !== toBase64Url(code.subarray(-CHECKSUM))) {
    return 'mangled';
  }
  if (code[0] !== 1 && code[0] !== NEWEST_VERSION) return 'newer';

  const start = HEADER + (isSeat ? KEY_BYTES : 0);
  const payload = code.subarray(start, HEADER + length);
  const settings = payload.subarray(SECRET_BYTES + KEY_BYTES);
  const network = settings.length > 0 ? decode(NetworkSchema, settings) : DEFAULT_NETWORK;
  if (payload.length < SECRET_BYTES + KEY_BYTES || !network) return 'mangled';
  return {
    secret: payload.slice(0, SECRET_BYTES),
    host: toBase64Url(payload.subarray(SECRET_BYTES, SECRET_BYTES + KEY_BYTES)),
    network,
    ...decode(PinSchema, settings),
    ...(code[0] === NEWEST_VERSION && { format: NEWEST_VERSION }),
    ...(isSeat && { seed: code.slice(HEADER, start) }),
    ...(route === 'table' && { table: true }),
    ...(route === 'local' && { local: true }),
  };
}

/** Finds an invitation in whatever was pasted: wrapped, quoted, percent-encoded, or with a message around it. */
export function readLink(pasted: string): Link | LinkProblem {
  const text = pasted
    .slice(0, MAX_PASTED)
    .replace(/%(?:25)*([0-7][0-9a-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/^[ \t]*>+/gm, '')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
  if (!text) return 'empty';

  // The pieces alternate: text, a route's name, text.
  const pieces = text.split(ROUTES);
  const readings = pieces.flatMap((route, i) => (i % 2 ? readCode(pieces[i + 1] ?? '', route.toLowerCase()) : []));
  if (readings.length > 0) return readings.find((reading) => typeof reading !== 'string') ?? readings[0] ?? 'cut';
  const bare = readCode(text, 'room');
  if (typeof bare !== 'string') return bare;
  return /#\/(r|ro|roo|room|s|se|sea|seat|t|ta|tab|tabl|table|l|lo|loc|loca|local)?$/i.test(text) ? 'cut' : 'no-link';
}
