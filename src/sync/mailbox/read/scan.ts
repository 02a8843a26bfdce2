import type { Event } from 'nostr-tools/core';
import type { Filter } from 'nostr-tools/filter';
import { LIMITS } from '../../limits';
import type { Relay } from '../../relay/relay';
import type { Inventory } from '../inventory/inventory';
import type { SeriesCodec } from '../format/codec';
import { query } from './query';
import type { Unpacker } from './unpacker';

const PAGE = 500;
/** A newcomer's first page is short, as it may turn out to be of a volume that is over. */
const NEWCOMER_PAGE = 64;
/** No relay is expected to cut an answer below both of these. */
const SMALLEST_PAGE = { events: 20, characters: 64 * 1024 };
/** A reading stops after this many, so a relay that makes up history can't hold it for ever. */
const MAX_QUERIES = 2000;
/** It also stops after a room's worth of bytes, of which an event that brings no further entry counts this many times. */
const JUNK_FACTOR = 8;
const LEAST_EVENT_BYTES = 1024;
/** Honest letters are dated at random, so only junk crowds a second on more shelves than this. */
const MAX_CROWDED_QUERIES = 64;

export interface ScanOptions {
  relay: Relay;
  codec: SeriesCodec;
  inventory: Inventory;
  unpacker: Unpacker;
  /** For a newcomer: resolves once it is known that this series is wanted. Only the first page is read before then. */
  volumeKnown?: Promise<void> | undefined;
  /** An event has come after the stored ones. */
  heard(event: Event): void;
  ended(): void;
}

/** One reading of a series from some shelf on, and the subscription that goes on after it. */
export interface Scan {
  /** Resolves when all is gathered, with false if the reading was cut short. Rejects if the relay doesn't answer. */
  finished: Promise<boolean>;
  /** The ids of the letters that the relay has given from its store. */
  found: ReadonlySet<string>;
  close(): void;
}

interface Page {
  dates: number[];
  characters: number;
}

const newPage = (): Page => ({ dates: [], characters: 0 });

export function startScan(from: number, options: ScanOptions): Scan {
  const { relay, codec, inventory, unpacker, volumeKnown } = options;
  const [found, entries] = [new Set<string>(), new Set<string>()];
  const filter = codec.filter(from);
  let [queries, bytes] = [0, 0];
  let isClosed = false;

  const isOverBudget = () => queries >= MAX_QUERIES || bytes > LIMITS.roomBytes;

  function take(page: Page, event: Event) {
    page.dates.push(event.created_at);
    // Nothing has checked the event's shape.
    const length = typeof event.content === 'string' ? event.content.length : 0;
    page.characters += length;
    if (isClosed || found.has(event.id)) return;
    const payload = codec.read(event);
    const before = entries.size;
    if (payload) found.add(event.id);
    for (const { id } of payload ? unpacker.add(event, payload) : []) entries.add(id);
    const isOfUse = entries.size > before || (payload?.count ?? 0) > 1;
    bytes += Math.max(LEAST_EVENT_BYTES, length) * (isOfUse ? 1 : JUNK_FACTOR);
    if (unpacker.isFull()) void unpacker.release();
  }

  async function ask(conditions: Filter): Promise<Page> {
    if (isClosed) throw new Error('The reading was given up');
    const page = newPage();
    queries++;
    await query(relay, { ...conditions, limit: PAGE }, (event) => take(page, event));
    return page;
  }

  // The subscription gives the first page, so nothing falls between the history and what comes live.
  const firstPage = newPage();
  let cutShort = () => {};
  const endless = new Promise<void>((resolve) => (cutShort = resolve));
  const subscription = relay.subscribe(
    { ...filter, limit: volumeKnown ? NEWCOMER_PAGE : PAGE },
    {
      event(event, isLive) {
        if (isLive) return options.heard(event);
        take(firstPage, event);
        if (isOverBudget()) cutShort();
      },
      ended: options.ended,
    },
  );

  /** Pages back from the newest. A relay may cut any answer, so only a very short one is taken for the last. */
  async function readAll(): Promise<boolean> {
    await Promise.race([subscription.stored, endless]);
    await volumeKnown;
    const crowded: number[] = [];
    let [page, until] = [firstPage, Infinity];
    while (page.dates.length >= SMALLEST_PAGE.events || page.characters >= SMALLEST_PAGE.characters) {
      const oldest = page.dates.reduce((least, date) => Math.min(least, date));
      if (oldest === until && page.dates.length > 1) crowded.push(until);
      // The page may have ended in the middle of its last second, so that is asked for again.
      until = oldest < until ? oldest : until - 1;
      if (isOverBudget()) return false;
      page = until >= 0 ? await ask({ ...filter, until }) : newPage();
    }
    // Dates can't page through a second that fills a page by itself, but shelves can.
    const lastQuery = queries + MAX_CROWDED_QUERIES;
    for (const second of crowded) {
      for (let bucket = from; bucket <= inventory.buckets.top() + 1 && queries < lastQuery; bucket++) {
        if (isOverBudget()) return false;
        await ask({ ...codec.inBucket(bucket), since: second, until: second });
      }
    }
    return true;
  }

  return {
    finished: readAll(),
    found,
    close() {
      isClosed = true;
      subscription.close();
    },
  };
}
