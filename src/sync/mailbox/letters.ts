import type { Event } from 'nostr-tools/core';
import type { Filter } from 'nostr-tools/filter';
import { finalizeEvent } from 'nostr-tools/pure';
import { concat, fromBase64Url, toBase64Url, utf8 } from '../../crypto/bytes';
import { derive, hash } from '../../crypto/derive';
import { open, paddedSize, seal } from '../../crypto/seal';
import type { Piece } from './parcel';
import { NUMBERS, tagsFrom, tagsOf } from './tags';

/** A regular kind that no NIP assigns. */
export const MAILBOX_KIND = 4817;
/** Format 1's kind. A relay that follows NIP-78 shows it only to its author. */
export const LEGACY_KIND = 78;
/** In seconds. */
export const LIFETIME = 45 * 86_400;
/** The most that a relay is sent in one message. */
export const LARGEST_MESSAGE = 64 * 1024;

/** More than an event's JSON adds to its content, and sealing to a piece, in characters. */
const WRAPPING = 1100;
const HOME_BYTES = 6;
/** How many shelves one query of format 1's mailbox names. */
const LEGACY_WINDOW = 64;

/** How many bytes of a parcel fit a message of this length. */
export const pieceSize = (messageLength: number): number => Math.floor((messageLength - WRAPPING) * 0.75);

/** What letters call the relay at this address. */
export const homeName = (url: string): string => toBase64Url(hash(utf8(url)).subarray(0, HOME_BYTES));

export interface Letter extends Piece {
  shelf: number;
  /** Only on a marker, which says that this relay has copies of the letters of the relay so named. */
  home?: string | undefined;
}

/** When writers move to the next shelf. */
export interface Shelving {
  /** A shelf is full at this many letters. */
  size: number;
  /** Once so many letters lie beyond a shelf, one that lands on it is posted again. */
  margin: number;
  /** A letter counts once for every so many characters. */
  unit: number;
  /** A shelf this far beyond the one before it is not followed. */
  widestGap: number;
  last: number;
}

/** How one series of letters is written as Nostr events. Each series numbers its shelves by itself. */
export interface Letters {
  kind: number;
  shelving: Shelving;
  /** Matches the shelves from this one up to `reach`. */
  filter(from: number): Filter;
  reach(from: number): number;
  onShelf(shelf: number): Filter;
  write(letter: Letter, date: number, author: Uint8Array): Event;
  /** Null for whatever was not written with the room's secret, or was moved to another shelf or series. */
  read(event: Event): Letter | null;
}

/** The mailbox's series under one secret. */
export interface Formats {
  /** A volume's original letters or, with a name, that series of its copies. */
  volume(number: number, series?: string): Letters;
  /** The original letters of all later volumes, as one series with no shelves. It is only for reading. */
  above(number: number): Letters;
  volumeOf(event: Event): number | null;
  legacy: Letters;
}

const pack = (version: number, ...fields: number[]) =>
  Uint8Array.of(version, ...fields.flatMap((value) => [value >> 8, value & 0xff]));

const hasTag = ({ tags }: Event, tag = '') =>
  Array.isArray(tags) && tags.some((each) => Array.isArray(each) && each[0] === 't' && each[1] === tag);

function sign(kind: number, content: Uint8Array, topics: string[], date: number, author: Uint8Array): Event {
  const tags = [...topics.map((topic) => ['t', topic]), ['expiration', String(date + LIFETIME)]];
  return finalizeEvent({ kind, created_at: date, tags, content: toBase64Url(content) }, author);
}

/** Opens an event of this version, and gives null if that or `parse` fails. */
function unseal<Value>(
  key: Uint8Array,
  version: number,
  { content }: Event,
  parse: (field: (index: number) => number, plain: Uint8Array) => Value | null,
): Value | null {
  try {
    const plain = content.length <= LARGEST_MESSAGE ? open(key, fromBase64Url(content)) : null;
    if (plain?.[0] !== version) return null;
    const view = new DataView(plain.buffer, plain.byteOffset, plain.length);
    return parse((index) => view.getUint16(1 + 2 * index), plain);
  } catch {
    return null;
  }
}

function legacyLetters(key: Uint8Array, topic: string): Letters {
  const tagOf = (shelf: number) => `${topic}/${shelf}`;
  const matching = (tags: string[]) => ({ kinds: [LEGACY_KIND], '#t': tags });
  return {
    kind: LEGACY_KIND,
    shelving: { size: 64, margin: 32, unit: Infinity, widestGap: 8, last: 0xffff },
    filter: (from) => matching(from ? Array.from({ length: LEGACY_WINDOW }, (_, i) => tagOf(from + i)) : [topic]),
    reach: (from) => (from ? from + LEGACY_WINDOW : Infinity),
    onShelf: (shelf) => matching([tagOf(shelf)]),
    write({ shelf, index, count, bytes }, date, author) {
      const plain = concat(pack(1, shelf, index, count), bytes);
      return sign(LEGACY_KIND, seal(key, plain, paddedSize(plain.length, 256)), [topic, tagOf(shelf)], date, author);
    },
    read: (event) =>
      unseal(key, 1, event, (field, plain) =>
        hasTag(event, tagOf(field(0)))
          ? { shelf: field(0), index: field(1), count: field(2), bytes: plain.subarray(7) }
          : null,
      ),
  };
}

export function formatsOf(room: string, secret: Uint8Array): Formats {
  const key = derive(secret, 'mailbox-key', room);
  const prefixOf = (...context: (string | number)[]) =>
    toBase64Url(derive(secret, 'mailbox-tag', room, ...context).subarray(0, 6));
  const volumePrefix = prefixOf();
  const matching = (tags: string[]) => ({ kinds: [MAILBOX_KIND], '#t': tags });

  const readAny = (event: Event) =>
    unseal(key, 2, event, (field, plain) => {
      const [volume, shelf, index, count, bytes] = [field(0), field(1), field(2), field(3), plain.subarray(9)];
      if (Math.max(volume, shelf) >= NUMBERS) return null;
      const home = count === 0 ? toBase64Url(bytes.subarray(0, HOME_BYTES)) : undefined;
      return { volume, shelf, index, count, bytes, home };
    });

  function volume(number: number, series = ''): Letters {
    const prefix = prefixOf(number, series);
    const shelfTag = (shelf: number) => tagsOf(prefix, shelf).slice(0, 1);
    // Nobody looks for volume 0 from below, and a marker stands for the copies.
    const volumeTags = number > 0 && !series ? tagsOf(volumePrefix, number) : [];
    return {
      kind: MAILBOX_KIND,
      shelving: { size: 12, margin: 12, unit: 2048, widestGap: Infinity, last: NUMBERS - 1 },
      filter: (from) => matching(tagsFrom(prefix, from)),
      reach: () => Infinity,
      onShelf: (shelf) => matching(shelfTag(shelf)),
      write({ shelf, index, count, bytes, home }, date, author) {
        const plain = concat(pack(2, number, shelf, index, home ? 0 : count), home ? fromBase64Url(home) : bytes);
        const content = seal(key, plain, paddedSize(plain.length, 64));
        return sign(MAILBOX_KIND, content, [...tagsOf(prefix, shelf), ...volumeTags], date, author);
      },
      read(event) {
        const letter = readAny(event);
        return letter?.volume === number && hasTag(event, shelfTag(letter.shelf)[0]) ? letter : null;
      },
    };
  }

  return {
    volume,
    above(number) {
      const filter = () => matching(tagsFrom(volumePrefix, number + 1));
      function read(event: Event) {
        const letter = readAny(event);
        return letter && { ...letter, shelf: 0, home: undefined };
      }
      return { ...volume(number), filter, onShelf: filter, read };
    },
    volumeOf: (event) => readAny(event)?.volume ?? null,
    legacy: legacyLetters(key, toBase64Url(derive(secret, 'mailbox-topic', room).subarray(0, 16))),
  };
}
