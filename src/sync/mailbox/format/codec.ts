import type { Event } from 'nostr-tools/core';
import type { Filter } from 'nostr-tools/filter';
import { finalizeEvent } from 'nostr-tools/pure';
import { concat, fromBase64Url, toBase64Url, utf8 } from '../../../crypto/bytes';
import { derive, hash } from '../../../crypto/derive';
import { open, paddedSize, seal } from '../../../crypto/seal';
import type { Chunk } from './bundle';
import { NUMBER_LIMIT, tagsFrom, tagsOf } from './tags';
import { LEGACY_KIND, MAILBOX_KIND } from '../../relay/kinds';

/** In seconds. */
export const LIFETIME = 45 * 86_400;
/** The most that a relay is sent in one message. */
export const LARGEST_MESSAGE = 64 * 1024;

/** More than an event's JSON adds to its content, and sealing to a piece, in characters. */
const OVERHEAD = 1100;
const SOURCE_NAME_BYTES = 6;
/** How many shelves one query of format 1's mailbox names. */
const LEGACY_WINDOW = 64;

/** How many bytes of a parcel fit a message of this length. */
export const chunkSize = (messageLength: number): number => Math.floor((messageLength - OVERHEAD) * 0.75);

/** What letters call the relay at this address. */
export const sourceName = (url: string): string => toBase64Url(hash(utf8(url)).subarray(0, SOURCE_NAME_BYTES));

export interface Payload extends Chunk {
  bucket: number;
  /** Only on a marker, which says that this relay has copies of the letters of the relay so named. */
  source?: string | undefined;
}

/** When writers move to the next shelf. */
export interface Bucketing {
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
export interface SeriesCodec {
  kind: number;
  bucketing: Bucketing;
  /** Matches the shelves from this one up to `reach`. */
  filter(from: number): Filter;
  reach(from: number): number;
  inBucket(bucket: number): Filter;
  write(payload: Payload, date: number, author: Uint8Array): Event;
  /** Null for whatever was not written with the room's secret, or was moved to another shelf or series. */
  read(event: Event): Payload | null;
}

/** The mailbox's series under one secret. */
export interface Codecs {
  /** A volume's original letters or, with a name, that series of its copies. */
  volume(number: number, series?: string): SeriesCodec;
  /** The original letters of all later volumes, as one series with no shelves. It is only for reading. */
  above(number: number): SeriesCodec;
  volumeOf(event: Event): number | null;
  legacy: SeriesCodec;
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

function legacyCodec(key: Uint8Array, topic: string): SeriesCodec {
  const tagOf = (bucket: number) => `${topic}/${bucket}`;
  const matching = (tags: string[]) => ({ kinds: [LEGACY_KIND], '#t': tags });
  return {
    kind: LEGACY_KIND,
    bucketing: { size: 64, margin: 32, unit: Infinity, widestGap: 8, last: 0xffff },
    filter: (from) => matching(from ? Array.from({ length: LEGACY_WINDOW }, (_, i) => tagOf(from + i)) : [topic]),
    reach: (from) => (from ? from + LEGACY_WINDOW : Infinity),
    inBucket: (bucket) => matching([tagOf(bucket)]),
    write({ bucket, index, count, bytes }, date, author) {
      const plain = concat(pack(1, bucket, index, count), bytes);
      return sign(LEGACY_KIND, seal(key, plain, paddedSize(plain.length, 256)), [topic, tagOf(bucket)], date, author);
    },
    read: (event) =>
      unseal(key, 1, event, (field, plain) =>
        hasTag(event, tagOf(field(0)))
          ? { bucket: field(0), index: field(1), count: field(2), bytes: plain.subarray(7) }
          : null,
      ),
  };
}

export function codecsOf(room: string, secret: Uint8Array): Codecs {
  const key = derive(secret, 'mailbox-key', room);
  const prefixOf = (...context: (string | number)[]) =>
    toBase64Url(derive(secret, 'mailbox-tag', room, ...context).subarray(0, 6));
  const volumePrefix = prefixOf();
  const matching = (tags: string[]) => ({ kinds: [MAILBOX_KIND], '#t': tags });

  const readAny = (event: Event) =>
    unseal(key, 2, event, (field, plain) => {
      const [volume, bucket, index, count, bytes] = [field(0), field(1), field(2), field(3), plain.subarray(9)];
      if (Math.max(volume, bucket) >= NUMBER_LIMIT) return null;
      const source = count === 0 ? toBase64Url(bytes.subarray(0, SOURCE_NAME_BYTES)) : undefined;
      return { volume, bucket, index, count, bytes, source };
    });

  function volume(number: number, series = ''): SeriesCodec {
    const prefix = prefixOf(number, series);
    const bucketTag = (bucket: number) => tagsOf(prefix, bucket).slice(0, 1);
    // Nobody looks for volume 0 from below, and a marker stands for the copies.
    const volumeTags = number > 0 && !series ? tagsOf(volumePrefix, number) : [];
    return {
      kind: MAILBOX_KIND,
      bucketing: { size: 12, margin: 12, unit: 2048, widestGap: Infinity, last: NUMBER_LIMIT - 1 },
      filter: (from) => matching(tagsFrom(prefix, from)),
      reach: () => Infinity,
      inBucket: (bucket) => matching(bucketTag(bucket)),
      write({ bucket, index, count, bytes, source }, date, author) {
        const plain = concat(
          pack(2, number, bucket, index, source ? 0 : count),
          source ? fromBase64Url(source) : bytes,
        );
        const content = seal(key, plain, paddedSize(plain.length, 64));
        return sign(MAILBOX_KIND, content, [...tagsOf(prefix, bucket), ...volumeTags], date, author);
      },
      read(event) {
        const payload = readAny(event);
        return payload?.volume === number && hasTag(event, bucketTag(payload.bucket)[0]) ? payload : null;
      },
    };
  }

  return {
    volume,
    above(number) {
      const filter = () => matching(tagsFrom(volumePrefix, number + 1));
      function read(event: Event) {
        const payload = readAny(event);
        return payload && { ...payload, bucket: 0, source: undefined };
      }
      return { ...volume(number), filter, inBucket: filter, read };
    },
    volumeOf: (event) => readAny(event)?.volume ?? null,
    legacy: legacyCodec(key, toBase64Url(derive(secret, 'mailbox-topic', room).subarray(0, 16))),
  };
}
