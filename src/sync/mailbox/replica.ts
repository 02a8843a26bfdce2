import type { KeyValueCache } from '../doc/cache';
import type { Intake } from '../doc/intake';
import type { Store } from '../doc/store';
import type { Clock } from '../relay/clock';
import type { Relay } from '../relay/relay';
import { readCursor } from './inventory/cursor';
import { openFeed, type Feed } from './read/feed';
import { Inventory } from './inventory/inventory';
import { sourceName, type SeriesCodec } from './format/codec';
import { LEGACY_KIND } from '../relay/kinds';

/** The series of the copies that are made late, by a device that found them lacking. Other copies go by their home. */
export const REPAIRS = 'mended';

/** A series on the writer's relay. */
export interface Target {
  codec: SeriesCodec;
  inventory: Inventory;
  /** For copies, which lie no lower than their originals. Any other letter goes on its own series' last shelf. */
  bucket?: (() => number) | undefined;
}

export interface ReplicaOptions {
  relay: Relay;
  volume: number;
  /** The original letters or, with a name, a series of copies. */
  codecOf(series?: string): SeriesCodec;
  store: Store;
  intake: Intake;
  clock: Clock;
  keyValues: KeyValueCache | null;
  volumeKnown?: Promise<void> | undefined;
  /** Whether bookmarks are written. All volumes share their keys, so a new one drops the old. */
  savesCursors(): boolean;
  wasRead(): void;
  changed(): void;
}

/** The series of copies to read, each with the shelf to begin on. With null, it is read whole. */
export type Wanted = ReadonlyMap<string, number | null>;

/** One relay's part of a volume: its original letters, which are always read, and its copies, which seldom are. */
export interface Replica {
  relay: Relay;
  name: string;
  primary: Feed;
  /** All that are open, the originals first. */
  feeds(): Feed[];
  /** Opens and closes boxes of copies. */
  readCopies(wanted: Wanted): void;
  target(series?: string): Target;
  /** The last shelf that is known to have copies of this series. */
  topOf(series: string): number;
  /** Whether some series of copies, or one that `counts`, is known to keep an entry. */
  hasCopy(id: string, counts?: (series: string) => boolean): boolean;
  close(): void;
}

export function openReplica(options: ReplicaOptions): Replica {
  const { relay, volume, store, clock, keyValues } = options;
  const targets = new Map<string, Target>();
  const copies = new Map<string, { feed: Feed; isWhole: boolean }>();

  function target(series = ''): Target {
    let known = targets.get(series);
    if (!known) {
      const codec = options.codecOf(series);
      targets.set(series, (known = { codec, inventory: new Inventory(codec, clock) }));
    }
    return known;
  }

  function open(series: string, start: number | null): Feed {
    const { codec, inventory } = target(series);
    // A bookmark of a series that was begun in the middle doesn't tell all that the relay holds.
    const suffix = codec.kind === LEGACY_KIND ? '' : ` ${start === null ? 'whole' : 'part'} ${series}`;
    const key = `mailbox ${relay.url}${suffix}`;
    async function restore() {
      const cursor = readCursor(await keyValues?.get(key));
      if (cursor?.volume === volume) inventory.restore(cursor, store);
      if (start) inventory.skipTo(start);
    }
    function saveCursor() {
      if (!options.savesCursors() || feed.isUnconfirmed()) return;
      void keyValues?.set(key, inventory.cursor(volume, store));
    }
    const feed = openFeed({
      ...options,
      codec,
      inventory,
      hasOwnBuckets: !series || series === REPAIRS,
      restored: restore(),
      volumeKnown: series ? undefined : options.volumeKnown,
      saveCursor,
    });
    return feed;
  }

  const primary = open('', null);
  const feeds = () => [primary, ...[...copies.values()].map(({ feed }) => feed)];

  return {
    relay,
    name: sourceName(relay.url),
    primary,
    feeds,
    readCopies(wanted) {
      for (const [series, { feed, isWhole }] of copies) {
        const start = wanted.get(series);
        if (start !== undefined && (isWhole || start !== null)) continue;
        feed.close();
        copies.delete(series);
        if (!isWhole) targets.delete(series);
      }
      for (const [series, start] of wanted) {
        if (!copies.has(series)) copies.set(series, { feed: open(series, start), isWhole: start === null });
      }
    },
    target,
    topOf: (series) => targets.get(series)?.inventory.buckets.top() ?? 0,
    hasCopy(id, counts) {
      for (const [series, { inventory }] of targets)
        if (series && inventory.keeps(id) && (counts?.(series) ?? true)) return true;
      return false;
    },
    close: () => feeds().forEach((feed) => feed.close()),
  };
}
