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

/** Its author's seat key signs it inside. Outside, every note is signed by a key that the whole table shares. */
export const sealNote = (readers: Uint8Array, result: string, author: Signer, note: Note): Promise<string> =>
  sealSigned(derive(readers, 'note'), NOTE_BYTES, author, ['note', result], note);

export const openNote = (readers: Uint8Array, result: string, sealed: string): Signed<Note> | null =>
  openSigned(NoteSchema, derive(readers, 'note'), NOTE_BYTES, ['note', result], sealed);

/** It is noise to all but its author, who can count their own after a reload. */
export const decoyNote = (key: Uint8Array): string => toBase64Url(seal(key, new Uint8Array(), NOTE_BYTES));

export const isDecoyNote = (key: Uint8Array, sealed: string) => open(key, fromBase64Url(sealed)) !== null;
