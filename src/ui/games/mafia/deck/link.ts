/** A deck as a link: `#/deck/mafia?d=DATA&version=1`. The data is a checksum and then deflated JSON, in base64url. */
import { sha256 } from '@noble/hashes/sha2.js';
import { deflateSync } from 'fflate';
import { concat, fromBase64Url, toBase64Url, toJson } from '../../../../crypto/bytes';
import type { Deck } from '../../../../engine/mafia/deck';
import { inflate } from '../../../../room/wire/inflate';
import { MAX_SIZE } from '../../../setup-files/json';
import { findLink, queryText } from '../../../setup-files/link';
import { GAME, refuse, VERSION, type Reading } from './format';
import { readJson } from './read';
import { written } from './tidy';

export const LINK_KIND = 'deck';
/** Deflate has no checksum, so without this one a changed letter could give another deck. */
const CHECK_BYTES = 3;
/** A longer link makes a code of more than 125 modules a side, too fine to scan from a phone's screen. */
export const MAX_QR_LENGTH = 1465;

/** Whether a whole link, with the site's address, is to be shown as a QR code. */
export const fitsQr = (link: string) => new TextEncoder().encode(link).length <= MAX_QR_LENGTH;

const checksumOf = (packed: Uint8Array) => sha256(packed).subarray(0, CHECK_BYTES);

export function fragmentOf(deck: Deck): string {
  const packed = deflateSync(toJson(written(deck)), { level: 9 });
  const query = new URLSearchParams({ d: toBase64Url(concat(checksumOf(packed), packed)), version: String(VERSION) });
  // Messengers turn two hyphens into a dash.
  return `#/${LINK_KIND}/${GAME}?${queryText(query).replace(/(?<=-)-/g, '%2D')}`;
}

function packedIn(data: string): Uint8Array | null {
  try {
    // Forums break a long word with spaces.
    const bytes = fromBase64Url(data.replace(/\s/g, ''));
    const packed = bytes.subarray(CHECK_BYTES);
    return checksumOf(packed).every((byte, at) => byte === bytes[at]) ? packed : null;
  } catch {
    return null;
  }
}

/** Finds a deck's link in whatever was pasted, and reads it. */
export function readLink(pasted: string): Reading {
  if (pasted.length > MAX_SIZE) return refuse({ is: 'too-large', max: MAX_SIZE });
  const link = findLink(pasted, LINK_KIND);
  if (!link) return refuse({ is: 'not-a-deck' });
  if ('cut' in link) return refuse({ is: 'cut-link' });
  if (link.game !== GAME) return refuse({ is: 'other-game' });
  const query = new URLSearchParams(link.query);
  const version = Number(query.get('version'));
  if (version > VERSION) return refuse({ is: 'newer', version });

  const packed = version >= 1 && packedIn(query.get('d') ?? '');
  const json = packed ? inflate(packed, MAX_SIZE) : 'mangled';
  if (json === 'mangled') return refuse({ is: 'damaged-link' });
  if (json === 'too-large') return refuse({ is: 'too-large', max: MAX_SIZE });
  const reading = readJson(new TextDecoder().decode(json));
  if ('deck' in reading) return reading;
  // Nobody has seen the lines of a link's JSON.
  const { at, offset, ...refusal } = reading.refusal;
  return { refusal };
}
