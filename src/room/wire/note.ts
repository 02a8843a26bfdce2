/** Encrypts and opens notes: lines of talk that only a faction can read. */
import * as v from 'valibot';
import { fromBase64Url, toBase64Url } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import type { Signer } from '../../crypto/keys';
import { open, seal } from '../../crypto/seal';
import { SeatSchema } from '../../engine/core';
import { Count, Key, text } from './fields';
import { LIMITS } from './limits';
import { openSigned, sealSigned, type Signed } from './signed-value';

const NOTE_BYTES = 768;

const NoteSchema = v.object({ seat: SeatSchema, order: Count, text: text(LIMITS.noteLength), again: v.optional(Key) });
export type Note = v.InferOutput<typeof NoteSchema>;

/**
 * The author's seat key signs inside the encryption. The entry itself is signed by a key that all seats share, which
 * hides the author.
 */
export const sealNote = (readers: Uint8Array, result: string, author: Signer, note: Note): Promise<string> =>
  sealSigned(derive(readers, 'note'), NOTE_BYTES, author, ['note', result], note);

export const openNote = (readers: Uint8Array, result: string, sealed: string): Signed<Note> | null =>
  openSigned(NoteSchema, derive(readers, 'note'), NOTE_BYTES, ['note', result], sealed);

/** A decoy is noise to everyone but its author, who can recognise their own to count them after a reload. */
export const decoyNote = (key: Uint8Array): string => toBase64Url(seal(key, new Uint8Array(), NOTE_BYTES));

export const isDecoyNote = (key: Uint8Array, sealed: string) => open(key, fromBase64Url(sealed)) !== null;
