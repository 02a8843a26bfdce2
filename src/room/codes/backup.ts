/** A backup is a text code, encrypted under a passphrase, from which a member can restore their place in a room. */
import { scryptAsync } from '@noble/hashes/scrypt.js';
import { concat, randomBytes, utf8 } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { open, seal } from '../../crypto/seal';
import { fragmentOf, readLink, type Invitation } from '../link';
import { fromCode, toCode, type CodeProblem } from './armor';
import { pack, unpack } from './pack';

/** All that a device needs to rejoin a room as the same member. */
export interface Backup {
  invitation: Invitation;
  seed: Uint8Array;
  /** The bytes of envelopes. Opening a backup does not check their signatures. */
  entries: Uint8Array[];
}

const VERSION = 1;
const SALT = 16;
const SEED = 32;
const HEADER = 2 + SALT;
/**
 * The exponent of scrypt's N. Ours takes 64 MB, and the maximum keeps a backup from asking for more than a phone has.
 */
const COST = { min: 10, ours: 16, max: 17 };

/** Keyboards differ in how they write accents, quotes and dashes, and some add spaces. Case is kept. */
const normalised = (passphrase: string) =>
  passphrase
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/\p{Pd}+/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();

async function keyFor(passphrase: string, cost: number, salt: Uint8Array): Promise<Uint8Array> {
  const stretched = await scryptAsync(utf8(normalised(passphrase)), salt, { N: 2 ** cost, r: 8, p: 2, asyncTick: 40 });
  return derive(stretched, 'backup', VERSION);
}

/**
 * The code holds: version (1 byte), cost (1), salt (16), and then, encrypted, the room's link, the seed and the
 * entries.
 */
export async function sealBackup({ invitation, seed, entries }: Backup, passphrase: string): Promise<string> {
  const packed = pack([utf8(fragmentOf(invitation)), seed, ...entries]);
  const salt = randomBytes(SALT);
  const key = await keyFor(passphrase, COST.ours, salt);
  return toCode('backup', concat(Uint8Array.of(VERSION, COST.ours), salt, seal(key, packed)));
}

export async function openBackup(text: string, passphrase: string): Promise<Backup | CodeProblem | 'wrong-passphrase'> {
  const bytes = fromCode('backup', text);
  if (typeof bytes === 'string') return bytes;
  const [version = 0, cost = 0] = bytes;
  if (version > VERSION) return 'newer';
  if (version < VERSION || bytes.length <= HEADER || cost < COST.min || cost > COST.max) return 'mangled';

  // The code's checksum matched, so if this fails the passphrase is wrong.
  const packed = open(await keyFor(passphrase, cost, bytes.subarray(2, HEADER)), bytes.subarray(HEADER));
  if (!packed) return 'wrong-passphrase';
  const items = unpack(packed);
  if (typeof items === 'string') return items;
  const [link, seed, ...entries] = items;
  const invitation = readLink(new TextDecoder().decode(link));
  if (invitation === 'newer') return 'newer';
  return typeof invitation === 'string' || seed?.length !== SEED ? 'mangled' : { invitation, seed, entries };
}
