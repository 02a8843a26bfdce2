import { writeVarUint } from 'lib0/encoding';
import * as Y from 'yjs';
import { fromText, utf8 } from '../../crypto/bytes';
import { hash } from '../../crypto/derive';
import { readEnvelope, type Envelope } from '../../crypto/envelope';
import { LIMITS } from '../limits';

/** The document's only shared type: a map from an entry's id to its bytes. The digit is the layout's version. */
export const MAP_NAME = 'entries1';

/** 48 bits of the entry's hash. If those are taken, 48 bits of the hash of its id and a counter. */
export function clientFor(id: string, isTaken: (client: number) => boolean): number {
  for (let attempt = 0; ; attempt++) {
    const bytes = attempt === 0 ? fromText(id) : hash(utf8(`${id}/${attempt}`));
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

/** The entries in a peer's update, unverified. Its client ids, keys, deletions and all else are ignored. */
export function entriesIn(update: Uint8Array): Envelope[] {
  try {
    return Y.decodeUpdate(update)
      .structs.slice(0, LIMITS.batchEntries)
      .flatMap((item) => (item instanceof Y.Item && item.content instanceof Y.ContentBinary ? [item.content] : []))
      .filter(({ content }) => content.length <= LIMITS.entryBytes)
      .flatMap(({ content }) => readEnvelope(content.slice()) ?? []); // A view would keep the whole message alive.
  } catch {
    return [];
  }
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
