/**
 * Encrypts and opens notes. A note carries private talk: a faction's, the dead's, or a thread with the game master.
 * All notes look alike from outside, and only the key that opens one tells which it is.
 */
import * as v from 'valibot';
import { fromBase64Url, randomBytes, toBase64Url, toJson } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import type { Signer } from '../../crypto/keys';
import { open, seal } from '../../crypto/seal';
import { SeatSchema } from '../../engine/core';
import { Count, Key, PostTimeSchema, text } from './fields';
import { PredictionSchema } from './scores';
import { openSigned, readSigned, roomForJson, sealSigned, type Signed } from './signed-value';

const NOTE_BYTES = 768;
const MAX_JSON_BYTES = roomForJson(NOTE_BYTES);

const NoteSchema = v.object({
  /** The author's; or in a thread, the player's, whoever writes. */
  seat: SeatSchema,
  order: Count,
  text: text(MAX_JSON_BYTES),
  again: v.optional(Key),
  reply: v.optional(Key),
  time: v.optional(PostTimeSchema),
  /** Set on the game master's side of a thread. A warning is about missed moves, and has no text. */
  master: v.optional(v.picklist(['says', 'warns'])),
  /** Sent in the channel of the dead, with no text. It is not shown as talk. */
  prediction: v.optional(PredictionSchema),
  /** Set if the text is spread over several notes: a tag that they share, this one's index, and their number. */
  part: v.optional(v.tuple([text(12), Count, Count])),
});
export type Note = v.InferOutput<typeof NoteSchema>;

/** Spreads a text that doesn't fit one note over as many as it needs. */
export function splitNote(note: Note): Note[] {
  if (toJson(note).length <= MAX_JSON_BYTES) return [note];
  const tag = toBase64Url(randomBytes(6));
  const room = MAX_JSON_BYTES - toJson({ ...note, text: '', part: [tag, 99, 99] }).length;
  const texts: string[] = [];
  let [last, left] = ['', room];
  for (const character of note.text) {
    const bytes = toJson(character).length - '""'.length;
    if (bytes > left) {
      texts.push(last);
      [last, left] = ['', room];
    }
    last += character;
    left -= bytes;
  }
  return [...texts, last].map((piece, index, { length }) => ({ ...note, text: piece, part: [tag, index, length] }));
}

export const noteKeyFor = (readers: Uint8Array) => derive(readers, 'note');

/** The author signs inside the encryption. The entry itself is signed by a key that all seats share, which hides them. */
export const sealNote = (readers: Uint8Array, result: string, author: Signer, note: Note): Promise<string> =>
  sealSigned(noteKeyFor(readers), NOTE_BYTES, author, ['note', result], note);

export const openNote = (readers: Uint8Array, result: string, sealed: string): Signed<Note> | null =>
  openSigned(NoteSchema, noteKeyFor(readers), NOTE_BYTES, ['note', result], sealed);

/** Reads a note's signature and JSON, as a score sheet cites them. */
export const readNote = (result: string, plain: Uint8Array): Signed<Note> | null =>
  readSigned(NoteSchema, ['note', result], plain);

/** A decoy is noise to everyone but its author, who can recognise their own to count them after a reload. */
export const decoyNote = (key: Uint8Array): string => toBase64Url(seal(key, new Uint8Array(), NOTE_BYTES));

export const isDecoyNote = (key: Uint8Array, sealed: string) => open(key, fromBase64Url(sealed)) !== null;
