/** Writes a room's links. The home screen loads this file, so it imports little; `link.ts` reads them. */
import { base32nopad } from '@scure/base';
import { concat, fromBase64Url, toJson } from '../crypto/bytes';
import { hash } from '../crypto/derive';
import type { RoomNetwork } from './wire/network';

/** All that a guest needs to find a room and to know its host. */
export interface Invitation {
  secret: Uint8Array;
  /** The first host's signing key. It vouches for every later one. */
  host: string;
  network: RoomNetwork;
  /** The id of the last succession to another member. It lets a newcomer reject a branch that a former host forged. */
  pin?: string | undefined;
  /** Set once the room has left format 1. Its link then has version 2, at which an older app asks for an update. */
  format?: 2 | undefined;
}

/**
 * A link with a `seed` is private: it carries one member's keys to another browser. With `table` it opens a public
 * screen. With `local` it is the address of a solo or one-phone room, which only the browser that made it can open.
 */
export type Link = Invitation & { seed?: Uint8Array; table?: true; local?: true };

export const HEADER = 3;
export const CHECKSUM = 4;
export const MAX_PAYLOAD = 4096;

/** Base32 encodes five bytes as eight letters, so a code is padded to a multiple of five bytes. */
export const codeBytes = (payload: number) => Math.ceil((HEADER + payload + CHECKSUM) / 5) * 5;

/**
 * The link's URL fragment. Its code is base32, which no messenger mistakes for markup, of: version (1 byte), the
 * payload's length (2), the payload, zero padding, checksum (4). The length shows where the code ends, and tells a cut
 * code from a corrupted one.
 */
export function fragmentOf({ secret, host, network, pin, format, seed, table, local }: Link): string {
  const isDefault = !pin && network.mailbox && network.relays.length + network.iceServers.length === 0;
  const payload = concat(
    ...(seed ? [seed] : []),
    secret,
    fromBase64Url(host),
    ...(isDefault ? [] : [toJson({ ...network, pin })]),
  );
  if (payload.length > MAX_PAYLOAD) throw new RangeError('The network settings are too long for a link');
  const checked = new Uint8Array(codeBytes(payload.length) - CHECKSUM);
  checked.set([format ?? 1, payload.length >> 8, payload.length & 0xff, ...payload]);
  const code = base32nopad.encode(concat(checked, hash(checked).subarray(0, CHECKSUM))).toLowerCase();
  return `#/${seed ? 'seat' : table ? 'table' : local ? 'local' : 'room'}/${code}`;
}
