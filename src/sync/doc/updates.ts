import { createDecoder, readVarUint, readVarUint8Array, type Decoder } from 'lib0/decoding';
import { writeVarUint } from 'lib0/encoding';
import * as Y from 'yjs';
import { fromBase64Url, utf8 } from '../../crypto/bytes';
import { hash } from '../../crypto/derive';
import { readEnvelope, type Envelope } from '../../crypto/envelope';
import { LIMITS } from '../limits';

/** The document's only shared type: a map from an entry's id to its bytes. The digit is the layout's version. */
export const MAP_NAME = 'entries1';

/** An entry's Yjs client id: 48 bits of its hash. If those are taken, 48 bits of the hash of its id and a counter. */
export function clientFor(id: string, isTaken: (client: number) => boolean): number {
  for (let attempt = 0; ; attempt++) {
    const bytes = attempt === 0 ? fromBase64Url(id.slice(0, 8)) : hash(utf8(`${id}/${attempt}`));
    const client = bytes.subarray(0, 6).reduce((sum, byte) => sum * 256 + byte, 0);
    if (!isTaken(client)) return client;
  }
}

/**
 * A Yjs update in which each entry is the first and only item of a client of its own. So it depends on no other update,
 * and tells nothing of the device that made it.
 *
 * `Y.Map.set` can't make this: it would mark every entry with the document's `clientID`, which is read-only, and so
 * show which anonymous entries came from one device. The update is written with low-level classes that Yjs exports.
 */
export function encodeUpdate(entries: Envelope[], isTaken: (client: number) => boolean = () => false): Uint8Array {
  const encoder = new Y.UpdateEncoderV1();
  const count = (value: number) => writeVarUint(encoder.restEncoder, value);
  const used = new Set<number>();
  count(entries.length);
  for (const { id, bytes } of entries) {
    const client = clientFor(id, (each) => used.has(each) || isTaken(each));
    used.add(client);
    count(1); // items
    encoder.writeClient(client);
    count(0); // clock
    // Yjs takes the name of a root type for a parent, though its typings don't say so.
    const parent = MAP_NAME as unknown as Y.ID;
    new Y.Item(Y.createID(client, 0), null, null, null, null, parent, id, new Y.ContentBinary(bytes)).write(encoder, 0);
  }
  count(0); // deletions
  return encoder.toUint8Array();
}

/** Yjs's first byte of a map's item that holds bytes and has no neighbours. */
const LONE_BINARY_ITEM = 0x23;

/** Reads one client's part of an update, and gives its item's bytes, or null if `encodeUpdate` wouldn't write it. */
function readLoneItem(decoder: Decoder): Uint8Array | null {
  const items = readVarUint(decoder);
  readVarUint(decoder); // client
  readVarUint(decoder); // clock
  const kind = readVarUint(decoder);
  const hasRootParent = readVarUint(decoder) === 1;
  if (items !== 1 || kind !== LONE_BINARY_ITEM || !hasRootParent) return null;
  readVarUint8Array(decoder); // the map's name
  readVarUint8Array(decoder); // the key
  return readVarUint8Array(decoder);
}

/**
 * The entries in a peer's update, unverified, up to the first thing that `encodeUpdate` would not have written. Client
 * ids, keys and deletions are ignored.
 *
 * Yjs's own functions can't be given a peer's bytes. `Y.applyUpdate` would let the peer delete or overwrite entries,
 * and `Y.decodeUpdate` builds whatever the update describes, subdocuments included, with no limit on how much.
 */
export function entriesIn(update: Uint8Array): Envelope[] {
  const decoder = createDecoder(update);
  const entries: Envelope[] = [];
  try {
    const clients = Math.min(readVarUint(decoder), LIMITS.batchEntries);
    for (let i = 0; i < clients; i++) {
      const content = readLoneItem(decoder);
      if (!content) break;
      // A view would keep the whole message alive.
      const entry = content.length <= LIMITS.entryBytes && readEnvelope(content.slice());
      if (entry) entries.push(entry);
    }
  } catch {
    // The update is truncated. The entries before that point still count.
  }
  return entries;
}

/** Splits entries into runs that each fit one message. */
export function* batches(entries: Envelope[]): Generator<Envelope[], void> {
  let batch: Envelope[] = [];
  let bytes = 0;
  for (const entry of entries) {
    if (batch.length === LIMITS.batchEntries || (batch.length > 0 && bytes + entry.bytes.length > LIMITS.batchBytes)) {
      yield batch;
      batch = [];
      bytes = 0;
    }
    batch.push(entry);
    bytes += entry.bytes.length;
  }
  if (batch.length > 0) yield batch;
}
