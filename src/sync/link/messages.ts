import * as v from 'valibot';
import { concat, fromJson, toJson } from '../../crypto/bytes';
import { MOST_LISTED, WIDTH } from '../doc/id-tree';
import { LIMITS } from '../limits';

/** No set of real hashes makes the tree deeper than this. */
export const LONGEST_PREFIX = 8;

const text = (least: number, most = least) => v.pipe(v.string(), v.regex(new RegExp(`^[\\w-]{${least},${most}}$`)));
const upTo = <Item extends v.GenericSchema>(most: number, item: Item) =>
  // The length comes first, so that a huge list is refused without a look at its items.
  v.pipe(v.array(v.unknown()), v.maxLength(most), v.array(item));

const Hash = text(43);
const Hashes = upTo(LIMITS.batchEntries, Hash);
/** A random name for one opening of a room on one device. It says nothing of the player. */
export const PeerId = text(11);
export const PeerIds = upTo(LIMITS.peers, PeerId);
const Listing = v.union([
  v.object({ ids: upTo(MOST_LISTED, Hash) }),
  v.object({ branches: upTo(WIDTH, v.tuple([text(1), Hash])) }),
]);

const Header = v.variant('type', [
  v.object({ type: v.literal('beat'), digest: Hash, news: v.boolean() }),
  v.object({ type: v.literal('push'), covered: PeerIds }),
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

export type Header = v.InferOutput<typeof Header>;
export type Message<Type extends Header['type'] = Header['type']> = Extract<Header, { type: Type }> & {
  body: Uint8Array;
};

const NEWLINE = 10;

/** A line of JSON, and then the body: a Yjs update for `push` and `fetched`, and the bytes of a `shout`. */
export const encodeMessage = (header: Header, body: Uint8Array = new Uint8Array()): Uint8Array =>
  concat(toJson(header), Uint8Array.of(NEWLINE), body);

export function decodeMessage(bytes: Uint8Array): Message | null {
  const end = bytes.indexOf(NEWLINE);
  if (end < 0) return null;
  const header = v.safeParse(Header, fromJson(bytes.subarray(0, end)), { abortEarly: true });
  return header.success ? { ...header.output, body: bytes.subarray(end + 1) } : null;
}
