import type { Event } from 'nostr-tools/core';
import type { Store } from '../../doc/store';
import { LIMITS } from '../../limits';
import type { Clock } from '../../relay/clock';
import { dayOf, packEntries, shortId, unpackEntries, type Cursor } from './cursor';
import type { Payload, SeriesCodec } from '../format/codec';
import { Buckets } from './buckets';

const DAY = 86_400;
/** In days. An older letter is about to expire: what it holds is posted again, and its going is no loss. */
const REPOST_AGE = 40;
/** A relay that loses everything more often than this in a day is not filled again. */
const MAX_WIPES = 3;
/** In seconds. For this long after a relay has lost some letters, it is taken to be short of room. */
const EVICTION_MEMORY = 7 * DAY;
/** Each may take a subscription, and some relays allow ten in all. */
const MAX_SOURCES = 4;
/** About as many letters as lie from a bookmark on. */
const MAX_LATEST = 24;

interface Position {
  bucket: number;
  date: number;
}

type Known = [id: string, position: Position & { weight?: number }];

/**
 * What one relay is known to hold of one series. Letters lie on numbered shelves, which everyone fills in order, so a
 * reader that comes back asks for the last shelves and never has to trust a date.
 */
export class Inventory {
  readonly buckets: Buckets;
  /** The first shelf that may hold something unread. Null until the relay has been read to the end. */
  from: number | null = null;
  /** If letters have gone that this device may never have seen: the first shelf on which they can have lain. */
  lostFrom: number | null = null;
  /** Entries by their id, and markers by the relay that they name, each with the day of its newest letter. */
  readonly #entries = new Map<string, number>();
  readonly #sources = new Map<string, number>();
  /** The bookmark's sample, which no shelf counts, and all that has been read since. */
  readonly #restored = new Map<string, Known[1]>();
  readonly #events = new Map<string, Known[1]>();
  readonly #clock: Clock;
  #losses: Cursor['losses'] = [];

  constructor({ bucketing }: SeriesCodec, clock: Clock) {
    this.buckets = new Buckets(bucketing);
    this.#clock = clock;
  }

  /** A bookmark counts only if the device still has every entry that it says was read. */
  restore({ from, sample, entries, homes, losses }: Cursor, store: Store): void {
    this.#losses = losses;
    const days = unpackEntries(entries);
    const held = days.size > 0 ? store.entries().filter(({ id }) => days.has(shortId(id))) : [];
    if (held.length < days.size) return;
    this.skipTo(from);
    for (const { id } of held) this.#entries.set(id, days.get(shortId(id)) ?? 0);
    for (const [id, { shelf, date }] of sample) this.#restored.set(id, { bucket: shelf, date });
    for (const [name, day] of homes) this.#sources.set(name, day);
  }

  cursor(volume: number, store: Store): Cursor | null {
    const { from } = this;
    if (from === null) return null;
    const entries = packEntries([...this.#entries].filter(([id]) => store.has(id)));
    const sample = this.sampleWithLatest().map(([id, { bucket, date }]): Cursor['sample'][number] => [
      id,
      { shelf: bucket, date },
    ]);
    return { version: 2, volume, from, sample, entries, homes: [...this.#sources], losses: this.#losses };
  }

  /** All that lies before this shelf has been read, here or elsewhere. */
  skipTo(bucket: number): void {
    if (bucket < (this.from ?? 0)) return;
    this.from = bucket;
    this.buckets.startAt(bucket);
  }

  forget(): void {
    this.from = null;
    for (const each of [this.#entries, this.#sources, this.#restored, this.#events, this.buckets]) each.clear();
  }

  noteEvent({ id, created_at: date, content }: Event, { bucket, source }: Payload): void {
    if (this.#events.has(id) || this.#events.size >= LIMITS.roomEntries) return;
    const weight = this.buckets.weightOf(content.length);
    this.#events.set(id, { bucket, date, weight });
    this.buckets.add(bucket, weight);
    if (source && this.hasRoomFor(source))
      this.#sources.set(source, Math.max(dayOf(date), this.#sources.get(source) ?? 0));
  }

  noteEntry(id: string, date: number): void {
    this.#entries.set(id, Math.max(dayOf(date), this.#entries.get(id) ?? 0));
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  /** Whether it has the entry in a letter that is not about to expire. */
  keeps(id: string): boolean {
    return this.#isFresh(this.#entries.get(id));
  }

  /** The relays of whose letters this one has copies. */
  sources(): string[] {
    return [...this.#sources.keys()];
  }

  hasPointer(source: string): boolean {
    return this.#isFresh(this.#sources.get(source));
  }

  hasRoomFor(source: string): boolean {
    return this.#sources.has(source) || this.#sources.size < MAX_SOURCES;
  }

  /**
   * Letters whose absence shows a loss. The first is from the last shelf. The others are those that a relay short of room
   * would drop first, and are small if that can be, since they are fetched at every opening.
   */
  sample(): Known[] {
    const all = [...new Map([...this.#restored, ...this.#events])];
    const fresh = all.filter(([, { date }]) => this.#isFresh(dayOf(date)));
    const small = fresh.filter(([, { weight = 1 }]) => weight === 1);
    const least = (among: Known[], rank: (position: Position) => number) =>
      among.length > 0 ? [among.reduce((best, each) => (rank(each[1]) < rank(best[1]) ? each : best))] : [];
    if (fresh.length === 0) return least(all, ({ date }) => -date);
    const among = small.length > 0 ? small : fresh;
    const ranks = [({ bucket }: Position) => -bucket, ({ bucket }: Position) => bucket, ({ date }: Position) => date];
    return [...new Map(ranks.flatMap((rank) => least(among, rank)))];
  }

  /**
   * The sample and the latest letters, which a relay loses when it crashes or goes back to a backup. A reading from the
   * bookmark on brings them anyway, but for the very last if that has filled its shelf.
   */
  sampleWithLatest(): Known[] {
    const all = [...new Map([...this.#restored, ...this.#events])];
    const latest = all.filter(([, { bucket }], i) => bucket >= (this.from ?? 0) || i === all.length - 1);
    return [...new Map([...this.sample(), ...latest.slice(-MAX_LATEST)])];
  }

  /** Takes note that these letters of the sample have gone, and tells whether everything has to be read again. */
  lose(missing: Known[], isLastMissing: boolean): boolean {
    const hasExpired = missing.every(([, { date }]) => !this.#isFresh(dayOf(date)));
    const wasEvicting = this.isEvicting();
    if (!hasExpired) {
      this.lostFrom ??= this.from ?? 0;
      this.noteLoss(!isLastMissing);
    }
    if (isLastMissing || !wasEvicting) return true;
    for (const [id] of missing) for (const each of [this.#restored, this.#events]) each.delete(id);
    return false;
  }

  noteLoss(isPartial: boolean): void {
    this.#losses = [...this.#losses.slice(-MAX_WIPES), { at: this.#clock.now(), isPartial }];
  }

  /** Whether it has dropped old letters of late, as a relay that is short of room does. */
  isEvicting(): boolean {
    return this.#lossesWithin(EVICTION_MEMORY).some(({ isPartial }) => isPartial);
  }

  /** Whether it loses letters so often that putting them back would never end. */
  isLossy(): boolean {
    const evictions = this.#lossesWithin(EVICTION_MEMORY).filter(({ isPartial }) => isPartial);
    return evictions.length > 1 || this.#lossesWithin(DAY).length > MAX_WIPES;
  }

  #lossesWithin(seconds: number): Cursor['losses'] {
    return this.#losses.filter(({ at }) => Math.abs(this.#clock.now() - at) < seconds);
  }

  #isFresh(day: number | undefined): boolean {
    return day !== undefined && dayOf(this.#clock.now()) - day < REPOST_AGE;
  }
}
