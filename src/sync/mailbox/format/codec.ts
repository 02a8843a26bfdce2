// Encrypts chunks into mail events, the Nostr events that relays store for a room, and decrypts them again.
//
// Events are grouped in series. Each volume has a primary series, and a series of copies for each source relay. Within
// a series, events go into numbered buckets, which writers fill in order.

import type { Event } from 'nostr-tools/core';
import type { Filter } from 'nostr-tools/filter';
import { finalizeEvent } from 'nostr-tools/pure';
import { concat, fromBase64Url, toBase64Url, utf8 } from '../../../crypto/bytes';
import { derive, hash } from '../../../crypto/derive';
import { open, paddedSize, seal } from '../../../crypto/seal';
import type { Chunk } from './bundle';
import { NUMBER_LIMIT, tagsFrom, tagsOf } from './tags';
import { LEGACY_KIND, MAILBOX_KIND } from '../../relay/kinds';

/** How long relays are asked to keep a mail event, in seconds. */
export const LIFETIME = 45 * 86_400;
/** The most that a relay is sent in one message. */
export const LARGEST_MESSAGE = 64 * 1024;

/** An upper bound, in characters, on what the event's JSON and the encryption add to a chunk. */
const OVERHEAD = 1100;
const SOURCE_NAME_BYTES = 6;
/** How many buckets one query of format 1's mailbox names. */
const LEGACY_WINDOW = 64;

/** How many bytes of a bundle fit in a message of this length. */
export const chunkSize = (messageLength: number): number => Math.floor((messageLength - OVERHEAD) * 0.75);

/** The short name by which pointers and series of copies refer to the relay at this address. */
export const sourceName = (url: string): string => toBase64Url(hash(utf8(url)).subarray(0, SOURCE_NAME_BYTES));

/** The decrypted content of a mail event. */
export interface Payload extends Chunk {
  bucket: number;
  /** Set only on a pointer: an event with no entries, which says that this relay has copies from the relay so named. */
  source?: string | undefined;
}

/** The rules for filling the buckets of a series. */
export interface Bucketing {
  /** A bucket is full at this many events. */
  size: number;
  /** Once this many events lie beyond a bucket, readers may skip it, so an event that lands in it is posted again. */
  margin: number;
  /** A large event counts as one event for each this many characters. */
  unit: number;
  /** A bucket further than this beyond the previous one is ignored when finding the last bucket. */
  widestGap: number;
  /** The highest bucket number. */
  last: number;
}

/** Encodes, decodes and finds the mail events of one series. Each series numbers its own buckets. */
export interface SeriesCodec {
  kind: number;
  bucketing: Bucketing;
  /** Matches the buckets from `from` up to `reach(from)`. */
  filter(from: number): Filter;
  /** The first bucket that `filter(from)` doesn't match. */
  reach(from: number): number;
  inBucket(bucket: number): Filter;
  write(payload: Payload, date: number, author: Uint8Array): Event;
  /** Null if the event was not written with the room's secret, or has been retagged for another bucket or series. */
  read(event: Event): Payload | null;
}

/** The codecs for all the series under one room secret. */
export interface Codecs {
  /** A volume's primary series or, given a name, that series of copies. */
  volume(number: number, series?: string): SeriesCodec;
  /** The primary events of all later volumes, as one series with no buckets. It is only for reading. */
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

/** Decrypts and parses an event. Returns null if either fails, or if it has another version. */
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
    // Volume tags are for finding later volumes. Nobody searches for volume 0, and copies are found through pointers.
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
