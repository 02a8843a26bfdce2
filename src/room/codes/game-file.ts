/**
 * Writes and reads one game's evidence as a `.nightwood` file: the magic bytes, a version, the length of the rest, and
 * then, packed, a JSON summary (the term and the chain's length) and the envelopes of the table, the chain and the
 * others.
 */
import * as v from 'valibot';
import { concat, toJson, utf8 } from '../../crypto/bytes';
import { isAuthentic, readEnvelope } from '../../crypto/envelope';
import type { Evidence } from '../device/evidence';
import { isHostEntry, readEntry, type Entry } from '../wire/entry';
import { Count, decode } from '../wire/fields';
import { readUnreadable } from '../wire/unreadable';
import { MAX_UNPACKED_BYTES, pack, unpack } from './pack';

export const GAME_FILE_EXTENSION = '.nightwood';
export const MAX_GAME_FILE_BYTES = MAX_UNPACKED_BYTES;

const MAGIC = utf8('nightwood game\n');
const VERSION = 1;
const HEADER = MAGIC.length + 1 + 4;
/** How many signatures are checked at once. */
const BATCH = 256;

/** Parsing JSON can take many times its size in memory, so the size is checked first. */
const MAX_SUMMARY_BYTES = 1024;
const SummarySchema = v.object({ term: Count, chain: Count });

export type GameFileProblem = 'not-a-game' | 'newer' | 'cut' | 'mangled' | 'too-large';

export function writeGameFile({ table, term, chain, others }: Evidence): Uint8Array {
  const envelopes = [table, ...chain, ...others].map(({ envelope }) => envelope.bytes);
  const packed = pack([toJson({ term, chain: chain.length }), ...envelopes]);
  const length = new Uint8Array(4);
  new DataView(length.buffer).setUint32(0, packed.length);
  return concat(MAGIC, Uint8Array.of(VERSION), length, packed);
}

function itemsOf(file: Uint8Array): Uint8Array[] | GameFileProblem {
  if (file.length === 0 || file.subarray(0, MAGIC.length).some((byte, i) => byte !== MAGIC[i])) return 'not-a-game';
  if (file.length > MAX_GAME_FILE_BYTES) return 'too-large';
  if (file.length < HEADER) return 'cut';
  const version = file[MAGIC.length] ?? 0;
  if (version !== VERSION) return version > VERSION ? 'newer' : 'mangled';
  const length = new DataView(file.buffer, file.byteOffset).getUint32(HEADER - 4);
  return file.length < HEADER + length ? 'cut' : unpack(file.subarray(HEADER, HEADER + length));
}

async function areAuthentic(entries: readonly Entry[]): Promise<boolean> {
  for (let at = 0; at < entries.length; at += BATCH) {
    const batch = entries.slice(at, at + BATCH).map(({ envelope }) => isAuthentic(envelope));
    if ((await Promise.all(batch)).includes(false)) return false;
  }
  return true;
}

/** Returns evidence only if all of its signatures are valid and its chain is unbroken. */
export async function readGameFile(file: Uint8Array): Promise<Evidence | GameFileProblem> {
  const items = itemsOf(file);
  if (typeof items === 'string') return items;
  const summary = items[0] && items[0].length <= MAX_SUMMARY_BYTES && decode(SummarySchema, items[0]);
  const entries: Entry[] = [];
  for (const bytes of items.slice(1)) {
    const envelope = readEnvelope(bytes);
    const entry = envelope && readEntry(envelope);
    if (!entry) return envelope && readUnreadable(envelope) && (await isAuthentic(envelope)) ? 'newer' : 'mangled';
    entries.push(entry);
  }

  const [table] = entries;
  if (!summary || table?.kind !== 'table') return 'mangled';
  const chain = entries.slice(1, 1 + summary.chain).filter(isHostEntry);
  const isWhole =
    chain.length === summary.chain &&
    chain.every(({ prev }, i) => prev === entries[i]?.id) &&
    entries.every(({ room }) => room === table.room) &&
    new Set(entries.map(({ id }) => id)).size === entries.length;
  if (!isWhole || !(await areAuthentic(entries))) return 'mangled';
  return { table, term: summary.term, chain, others: entries.slice(1 + chain.length) };
}
