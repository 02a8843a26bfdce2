import * as v from 'valibot';
import type { Envelope } from '../../crypto/envelope';
import { readEntry } from './entry';
import { decode, Key } from './fields';
import { LIMITS } from './limits';

/** The fields that every format keeps, so that an older app can tell a newer entry from junk. */
const HeaderSchema = v.object({ kind: v.string(), room: v.string(), prev: v.optional(v.nullable(Key)) });

/** An entry that this release can't read. It has a `prev` if it belongs in the host's chain. */
export type Unreadable = v.InferOutput<typeof HeaderSchema> & { signer: string };

/**
 * Reads the header of an entry in a newer format. Null if this release can read the entry, or if it is no entry at all.
 */
export function readUnreadable(envelope: Envelope): Unreadable | null {
  if (envelope.bytes.length > LIMITS.hostEntryBytes || readEntry(envelope)) return null;
  const header = decode(HeaderSchema, envelope.body);
  return header && { ...header, signer: envelope.signer };
}
