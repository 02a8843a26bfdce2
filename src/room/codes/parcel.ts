/** Encrypts and opens parcels: text codes in which entries are carried by hand when there is no network. */
import * as v from 'valibot';
import { concat, fromBase64Url, randomBytes, toBase64Url, toJson } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { isAuthentic, readEnvelope, type Envelope } from '../../crypto/envelope';
import { boxFrom } from '../../crypto/keys';
import { open, paddedSize, seal } from '../../crypto/seal';
import type { Access } from '../device/access';
import type { Ledger } from '../ledger';
import { Count, decode, Key } from '../wire/fields';
import { readCodes, toCode, type CodeProblem } from './armor';
import { pack, unpack } from './pack';
import { SHORT_ID, shortId } from './short-id';

const VERSION = 1;
const FOR_ROOM = 0;
const FOR_ONE = 1;
const KEY = 32;
/** An addressed parcel is padded to a multiple of this. The code for one block fits a message of 4,096 letters. */
const BLOCK = 2300;

/** Enough for the short ids of all the talk that two phases may hold. */
const MAX_LABEL_BYTES = 1_000_000;

const AskSchema = v.object({
  /** The sender's box key, to which the answer is encrypted. */
  box: Key,
  /** The last entry of the host's chain that the sender has, and the round and phase at that point. */
  head: v.nullable(Key),
  round: Count,
  phase: Count,
  /** The short ids of the recent players' entries that the sender has. */
  holds: v.array(v.string()),
});
/** What a player's parcel says about its sender, so that the host's answer can leave out what they already have. */
export type Ask = v.InferOutput<typeof AskSchema>;
const LabelSchema = v.object({ ask: v.nullable(AskSchema), got: v.optional(v.array(v.string())) });

export interface Parcel {
  /** Null in a parcel from the host. */
  ask: Ask | null;
  /** The short ids of entries that the sender holds, and that are not among `entries`. */
  got?: string[];
  entries: Envelope[];
}

export type ParcelProblem = CodeProblem | 'other-room' | 'not-yours';

const roomKey = (secret: Uint8Array) => derive(secret, 'parcel', VERSION);

/**
 * The code holds a version byte and a body encrypted under the room's secret. If `to` is a box key, the contents are
 * first encrypted to it from a one-time key: which entries travel together shows who wrote them, so only the addressee
 * may see that.
 */
export function sealParcel(secret: Uint8Array, to: string | null, { ask, got, entries }: Parcel): string {
  // Sorted, because the order in which a device got its entries would show which of them are its own.
  const sorted = entries.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const packed = pack([toJson({ ask, got }), ...sorted.map(({ bytes }) => bytes)]);
  const inside = to === null ? concat(Uint8Array.of(FOR_ROOM), packed) : addressed(to, packed);
  return toCode('parcel', concat(Uint8Array.of(VERSION), seal(roomKey(secret), inside)));
}

function addressed(to: string, packed: Uint8Array): Uint8Array {
  const oneTimeKey = boxFrom(randomBytes(KEY));
  const sealed = seal(derive(oneTimeKey.sharedWith(to), 'parcel'), packed, paddedSize(packed.length, BLOCK));
  return concat(Uint8Array.of(FOR_ONE), fromBase64Url(oneTimeKey.key), sealed);
}

/** The keys that a device opens parcels with. */
export interface Addressee {
  secret: Uint8Array;
  /**
   * The room's earlier secrets. A player who has only parcels keeps using one until an answer brings the new secret.
   */
  former?: Access['former'];
  seed: Uint8Array;
  ledger: Ledger;
}

function unseal({ secret, former = [], seed }: Addressee, bytes: Uint8Array): Uint8Array | ParcelProblem {
  if (bytes[0] !== VERSION) return bytes[0] ? 'newer' : 'mangled';
  // The code's checksum matched, so if no key fits, the parcel is from another room.
  const keys = [secret, ...former.map((one) => one.secret)].map(roomKey);
  const inside = keys.reduce<Uint8Array | null>((found, key) => found ?? open(key, bytes.subarray(1)), null);
  if (!inside) return 'other-room';
  if (inside[0] === FOR_ROOM) return inside.subarray(1);
  if (inside[0] !== FOR_ONE || inside.length <= 1 + KEY) return 'mangled';
  const shared = boxFrom(seed).sharedWith(toBase64Url(inside.subarray(1, 1 + KEY)));
  return open(derive(shared, 'parcel'), inside.subarray(1 + KEY)) ?? 'not-yours';
}

async function readParcel(device: Addressee, bytes: Uint8Array): Promise<Parcel | ParcelProblem> {
  const packed = unseal(device, bytes);
  const items = typeof packed === 'string' ? packed : unpack(packed);
  if (typeof items === 'string') return items;
  const label = items[0] && items[0].length <= MAX_LABEL_BYTES && decode(LabelSchema, items[0]);
  if (!label) return 'mangled';

  const entries: Envelope[] = [];
  const got = [...(label.got ?? []), ...(label.ask?.holds ?? [])].filter((id) => id.length === SHORT_ID);
  for (const item of items.slice(1)) {
    const envelope = readEnvelope(item);
    if (!envelope) return 'mangled';
    if (device.ledger.get(envelope.id)) got.push(shortId(envelope));
    else if (device.ledger.admits(envelope) && (await isAuthentic(envelope))) entries.push(envelope);
    else return 'mangled';
  }
  return { ask: label.ask, got, entries };
}

/**
 * Opens the first parcel in the text that is for this device, and returns the entries that are new here, verified. One
 * bad entry rejects the whole parcel. The ledger is not changed.
 */
export async function openParcel(device: Addressee, text: string): Promise<Parcel | ParcelProblem> {
  const problems: ParcelProblem[] = [];
  for (const code of readCodes('parcel', text)) {
    const parcel = typeof code === 'string' ? code : await readParcel(device, code);
    if (typeof parcel !== 'string') return parcel;
    problems.push(parcel);
  }
  // A message may also quote the parcel that it answers, which is for the other side, so other problems come first.
  return problems.find((problem) => problem !== 'not-yours') ?? 'not-yours';
}
