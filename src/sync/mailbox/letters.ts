import type { Event } from 'nostr-tools/core';
import type { Filter } from 'nostr-tools/filter';
import { finalizeEvent } from 'nostr-tools/pure';
import { concat, fromText, toText } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { open, paddedSize, seal } from '../../crypto/seal';
import type { Piece } from './parcel';

/** NIP-78's kind for an app's own data, of which a relay keeps every event. */
export const MAILBOX_KIND = 78;
/** In seconds. */
export const LIFETIME = 45 * 86_400;
/** The most that a relay is sent in one message. */
export const LARGEST_MESSAGE = 64 * 1024;

const VERSION = 1;
const HEADER = 7;
const BLOCK = 256;
/** More than an event's JSON adds to its content, and sealing to a piece, in characters. */
const WRAPPING = 1100;

/** How many bytes of a parcel fit a message of this length. */
export const pieceSize = (messageLength: number): number => Math.floor((messageLength - WRAPPING) * 0.75);

export interface Letter extends Piece {
  shelf: number;
}

/** How one room's pieces are written as Nostr events. */
export interface Letters {
  /** Matches the letters on these shelves, or on all. */
  filter(shelves?: number[]): Filter;
  write(letter: Letter, date: number, author: Uint8Array): Event;
  /** Null for whatever was not written with the room's secret, or was moved to another shelf. */
  read(event: Event): Letter | null;
}

export function lettersOf(room: string, secret: Uint8Array): Letters {
  const key = derive(secret, 'mailbox-key', room);
  const topic = toText(derive(secret, 'mailbox-topic', room).subarray(0, 16));
  const tagOf = (shelf: number) => `${topic}/${shelf}`;

  return {
    filter: (shelves) => ({ kinds: [MAILBOX_KIND], '#t': shelves?.map(tagOf) ?? [topic] }),
    write({ shelf, index, count, bytes }, date, author) {
      const header = Uint8Array.of(VERSION, ...[shelf, index, count].flatMap((value) => [value >> 8, value & 0xff]));
      const content = toText(seal(key, concat(header, bytes), paddedSize(HEADER + bytes.length, BLOCK)));
      const tags = [
        ['t', topic],
        ['t', tagOf(shelf)],
        ['expiration', String(date + LIFETIME)],
      ];
      return finalizeEvent({ kind: MAILBOX_KIND, created_at: date, tags, content }, author);
    },
    read({ content, tags }) {
      try {
        const plain = content.length <= LARGEST_MESSAGE ? open(key, fromText(content)) : null;
        if (plain?.[0] !== VERSION) return null;
        const header = new DataView(plain.slice(0, HEADER).buffer);
        const shelf = header.getUint16(1);
        if (!tags.some(([name, value]) => name === 't' && value === tagOf(shelf))) return null;
        return { shelf, index: header.getUint16(3), count: header.getUint16(5), bytes: plain.subarray(HEADER) };
      } catch {
        return null;
      }
    },
  };
}
