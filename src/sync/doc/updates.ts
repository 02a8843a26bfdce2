import { createDecoder, readVarUint, readVarUint8Array } from 'lib0/decoding';
import { writeVarUint } from 'lib0/encoding';
import * as Y from 'yjs';
import { fromBase64Url, utf8 } from '../../crypto/bytes';
import { hash } from '../../crypto/derive';
import { readEnvelope, type Envelope } from '../../crypto/envelope';
import { LIMITS } from '../limits';

/** The document's only shared type: a map from an entry's id to its bytes. The digit is the layout's version. */
export const MAP_NAME = 'entries1';

/** 48 bits of the entry's hash. If those are taken, 48 bits of the hash of its id and a counter. */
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

/**
 * The entries in a peer's update, unverified, up to the first thing that `encodeUpdate` would not have written. Client
 * ids, keys and deletions are ignored. Yjs's own decoder would build whatever the update describes, whole documents
 * included.
 */
export function entriesIn(update: Uint8Array): Envelope[] {
  const decoder = createDecoder(update);
  const [number, bytes] = [() => readVarUint(decoder), () => readVarUint8Array(decoder)];
  const entries: Envelope[] = [];
  try {
    for (let left = Math.min(number(), LIMITS.batchEntries); left > 0; left--) {
      // Between these stand the client and its clock; after them, the map's name and the key.
      const [items, , , kind, isInRoot] = [number(), number(), number(), number(), number()];
      if (items !== 1 || kind !== LONE_BINARY_ITEM || isInRoot !== 1) break;
      const [, , content] = [bytes(), bytes(), bytes()];
      // A view would keep the whole message alive.
      const entry = content.length <= LIMITS.entryBytes && readEnvelope(content.slice());
      if (entry) entries.push(entry);
    }
  } catch {
    // It is cut short.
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
