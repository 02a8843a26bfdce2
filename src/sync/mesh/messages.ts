// The messages between two peers, and their encoding. On the wire a heartbeat is `beat`, and a flooded broadcast
// `shout`.

import * as v from 'valibot';
import { concat, fromJson, fromBase64Url, randomBytes, toJson, toBase64Url } from '../../crypto/bytes';
import { MAX_LISTED, WIDTH } from '../doc/id-tree';
import { LIMITS } from '../limits';

/** No set of real hashes makes the tree deeper than this. */
export const LONGEST_PREFIX = 8;

const text = (least: number, most = least) => v.pipe(v.string(), v.regex(new RegExp(`^[\\w-]{${least},${most}}$`)));
const upTo = <Item extends v.GenericSchema>(most: number, item: Item) =>
  // The length comes first, so that a huge list is refused without a look at its items.
  v.pipe(v.array(v.unknown()), v.maxLength(most), v.array(item));

const Hash = text(43);
const Hashes = upTo(LIMITS.batchEntries, Hash);
/** A random id for one opening of a room on one device. It reveals nothing about the player. */
export const PeerId = text(11);
export const PeerIds = upTo(LIMITS.peers, PeerId);
const Listing = v.union([
  v.object({ ids: upTo(MAX_LISTED, Hash) }),
  v.object({ branches: upTo(WIDTH, v.tuple([text(1), Hash])) }),
]);

/** Whether a device is the hub, is connected directly to it (`near`), or is not (`far`). */
const Place = v.picklist(['hub', 'near', 'far']);
export type Place = v.InferOutput<typeof Place>;

const JsonHeader = v.variant('type', [
  // An app of format 1 sends no `place`, and doesn't know `peers`, `forward`, `forwarded` or the short messages.
  v.object({
    type: v.literal('beat'),
    digest: Hash,
    news: v.boolean(),
    place: v.optional(Place),
    deaf: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('peers'), ids: PeerIds }),
  v.object({ type: v.literal('forward'), to: PeerId }),
  v.object({ type: v.literal('forwarded'), from: PeerId }),
  // If `covered` is omitted, it is the same as in the previous push on this connection.
  v.object({ type: v.literal('push'), covered: v.optional(PeerIds) }),
  v.object({ type: v.literal('got'), ids: Hashes }),
  v.object({
    type: v.literal('shout'),
    hub: v.optional(v.boolean(), false),
    id: text(11),
    covered: upTo(4 * LIMITS.peers, PeerId),
  }),
  v.object({ type: v.literal('list'), prefixes: upTo(WIDTH, text(0, LONGEST_PREFIX)) }),
  v.object({ type: v.literal('listed'), listings: upTo(WIDTH, Listing) }),
  v.object({ type: v.literal('fetch'), ids: Hashes }),
  v.object({ type: v.literal('fetched') }),
]);

/** Compact forms of the messages that an idle room sends. Each starts with a byte that can't start JSON. */
type ShortHeader = { type: 'short-heartbeat'; digest?: string } | { type: 'from-hub'; id: string } | { type: 'to-hub' };
const [SHORT_HEARTBEAT, FROM_HUB, TO_HUB] = [1, 2, 3];
const ID_BYTES = 8;
const DIGEST_BYTES = 32;

/** A random id for a broadcast or a peer. */
export const randomId = (): string => toBase64Url(randomBytes(ID_BYTES));

export type Header = v.InferOutput<typeof JsonHeader> | ShortHeader;
export type Message<Type extends Header['type'] = Header['type']> = Extract<Header, { type: Type }> & {
  body: Uint8Array;
};

const NEWLINE = 10;

function encodeHeader(header: Header): Uint8Array {
  switch (header.type) {
    case 'short-heartbeat':
      return concat(Uint8Array.of(SHORT_HEARTBEAT), fromBase64Url(header.digest ?? ''));
    case 'from-hub':
      return concat(Uint8Array.of(FROM_HUB), fromBase64Url(header.id));
    case 'to-hub':
      return Uint8Array.of(TO_HUB);
    default:
      return concat(toJson(header), Uint8Array.of(NEWLINE));
  }
}

/** The header, and then the body: a Yjs update for `push` and `fetched`, or the bytes of a broadcast or a handshake. */
export const encodeMessage = (header: Header, body: Uint8Array = new Uint8Array()): Uint8Array =>
  concat(encodeHeader(header), body);

export function decodeMessage(bytes: Uint8Array): Message | null {
  const rest = bytes.subarray(1);
  if (bytes[0] === SHORT_HEARTBEAT) {
    if (rest.length < DIGEST_BYTES) return { type: 'short-heartbeat', body: rest };
    return {
      type: 'short-heartbeat',
      digest: toBase64Url(rest.subarray(0, DIGEST_BYTES)),
      body: rest.subarray(DIGEST_BYTES),
    };
  }
  if (bytes[0] === TO_HUB) return { type: 'to-hub', body: rest };
  if (bytes[0] === FROM_HUB) {
    if (rest.length < ID_BYTES) return null;
    return { type: 'from-hub', id: toBase64Url(rest.subarray(0, ID_BYTES)), body: rest.subarray(ID_BYTES) };
  }
  const end = bytes.indexOf(NEWLINE);
  if (end < 0) return null;
  const header = v.safeParse(JsonHeader, fromJson(bytes.subarray(0, end)), { abortEarly: true });
  return header.success ? { ...header.output, body: bytes.subarray(end + 1) } : null;
}
