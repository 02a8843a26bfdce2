import type { Event } from 'nostr-tools/core';
import type { Filter } from 'nostr-tools/filter';
import type { Envelope } from '../../crypto/envelope';
import type { Intake } from '../doc/intake';
import type { Store } from '../doc/store';
import { copyOf } from '../doc/waiting-room';
import { LIMITS } from '../limits';
import type { Relay } from '../relay/relay';
import { WIDEST_GAP, type Inventory } from './inventory';
import type { Letters } from './letters';
import { Assembler } from './parcel';

const PAGE = 500;
/** No relay is expected to cut an answer shorter than this. */
const SMALLEST_PAGE = 20;
/** A reading ends after this many, so a relay that makes up history can't hold it for ever. */
const MOST_QUERIES = 2000;
/** How many shelves a returning reader asks for at once. */
const WINDOW = 3 * WIDEST_GAP;

/** Beyond so many deferred entries, only the first shelf that holds one is remembered. */
const MOST_DEFERRED = 30_000;

/** An entry, and the shelf on which its parcel begins. */
interface Found {
  entry: Envelope;
  shelf: number;
}

const range = (from: number, length: number) => Array.from({ length }, (_, i) => from + i);

export interface ReaderOptions {
  relay: Relay;
  letters: Letters;
  inventory: Inventory;
  store: Store;
  intake: Intake;
  /** A letter has been dealt with. */
  took(): void;
}

export interface Reader {
  take(event: Event): void;
  /** Whether letters have come whose entries are not yet verified and inserted. */
  isBusy(): boolean;
  /** Reads to the end: from the bookmark on, or everything if the relay has lost something. Rejects if it can't. */
  catchUp(subscribed: Promise<void>): Promise<void>;
  /** Whether the relay still has a sample of what it had. Rejects if it doesn't answer. */
  isIntact(): Promise<boolean>;
  /** Notes that the relay holds those of its deferred entries that have gone in since. */
  recount(): void;
  /** Whether some deferred entry can be had only by reading it again. */
  hasLostSome(): boolean;
  /** Moves the bookmark up, but not past a deferred entry. Only for when all that the relay holds has been taken. */
  advance(): void;
}

export function createReader({ relay, letters, inventory, store, intake, took }: ReaderOptions): Reader {
  const assembler = new Assembler();
  const verifying = new Set<Promise<void>>();
  // What a reading finds goes in together, since the order in which it is found means nothing.
  const gathered: Found[] = [];
  const deferred = new Map<string, { id: string; shelf: number }>();
  let firstUnlisted = Infinity;
  let gatheredBytes = 0;
  let readings = 0;
  let queries = 0;

  /** An id doesn't cover the signature, so a spoilt copy must not pass for the entry. */
  function noteIfHeld(id: string, copy: string): boolean {
    const held = store.get(id);
    if (held && copyOf(held) === copy) inventory.entries.add(id);
    return held !== undefined;
  }

  function recount() {
    for (const [copy, { id }] of deferred) if (noteIfHeld(id, copy)) deferred.delete(copy);
  }

  function admit(found: Found[]) {
    const work = intake.take(found.map(({ entry }) => entry)).then(() => {
      for (const { entry, shelf } of found) {
        const copy = copyOf(entry);
        if (noteIfHeld(entry.id, copy) || !intake.isDeferred(entry)) continue;
        if (deferred.size < MOST_DEFERRED) deferred.set(copy, { id: entry.id, shelf });
        else firstUnlisted = Math.min(firstUnlisted, shelf);
        if (inventory.from !== null) inventory.from = Math.min(inventory.from, shelf);
      }
      verifying.delete(work);
      took();
    });
    verifying.add(work);
  }

  function release() {
    gatheredBytes = 0;
    admit(gathered.splice(0));
  }

  function take(event: Event) {
    const letter = letters.read(event);
    if (!letter) return;
    inventory.note(event.id, letter.shelf, event.created_at);
    // The pieces of one parcel may lie on shelves a little apart.
    const shelf = letter.count > 1 ? Math.max(0, letter.shelf - WIDEST_GAP) : letter.shelf;
    for (const entry of assembler.add(event.pubkey, letter.shelf, letter)) gathered.push({ entry, shelf });
    gatheredBytes += letter.bytes.length;
    if (readings === 0 || gatheredBytes > LIMITS.queueBytes) release();
  }

  /** Takes the answer's letters, adds their ids to `seen`, and gives their dates. */
  async function query(filter: Filter, seen: Set<string>): Promise<number[]> {
    if (++queries > MOST_QUERIES) throw new Error('The history has no end');
    const dates: number[] = [];
    const subscription = relay.subscribe(
      { ...filter, limit: PAGE },
      {
        event(event) {
          if (dates.push(event.created_at) > 10 * PAGE) return subscription.close();
          if (!seen.has(event.id)) take(event);
          seen.add(event.id);
        },
      },
    );
    await subscription.stored.finally(subscription.close);
    return dates;
  }

  /** Pages back from the newest. A short page proves nothing, as a relay may cut any answer, so only an empty one ends it. */
  async function read(shelves?: number[]): Promise<Set<string>> {
    const seen = new Set<string>();
    const crowded: number[] = [];
    let longest = SMALLEST_PAGE;
    for (let until = Infinity; until >= 0;) {
      const dates = await query({ ...letters.filter(shelves), ...(until < Infinity && { until }) }, seen);
      const oldest = Math.min(...dates);
      if (!Number.isFinite(oldest)) break;
      longest = Math.max(longest, dates.length);
      if (oldest === until && dates.length === longest) crowded.push(until);
      // The page may have ended in the middle of its last second, so that is asked for again.
      until = oldest < until ? oldest : until - 1;
    }
    // Dates can't page through a second that fills a page by itself, but shelves can.
    for (const second of crowded) {
      for (let shelf = shelves?.[0] ?? 0; shelf <= inventory.top() + WIDEST_GAP; shelf++) {
        await query({ ...letters.filter([shelf]), since: second, until: second }, seen);
      }
    }
    return seen;
  }

  async function isIntact(): Promise<boolean> {
    const [ids, seen] = [inventory.sample(), new Set<string>()];
    queries = 0;
    // Even with nothing to ask for, the answer shows that the connection is alive.
    await query(ids.length > 0 ? { ids } : letters.filter([0]), seen);
    return ids.every((id) => seen.has(id));
  }

  /** Tells whether all that was known to be on those shelves still is. */
  async function readOn(from: number): Promise<boolean> {
    for (; from <= inventory.top() + WIDEST_GAP; from += WINDOW) {
      const shelves = range(from, WINDOW);
      const expected = inventory.lettersOn(shelves);
      const seen = await read(shelves);
      if (!expected.every((id) => seen.has(id))) return false;
    }
    return true;
  }

  return {
    take,
    isBusy: () => verifying.size > 0,
    isIntact,
    recount,
    hasLostSome: () =>
      firstUnlisted < Infinity || [...deferred.values()].some(({ id }) => !store.has(id) && !intake.isWaiting(id)),
    async catchUp(subscribed) {
      readings++;
      queries = 0;
      try {
        await subscribed;
        // The bookmark stands before all of these, so they are about to be found again.
        deferred.clear();
        firstUnlisted = Infinity;
        const { from } = inventory;
        if (from !== null && (await isIntact()) && (await readOn(from))) return;
        await Promise.all(verifying);
        inventory.forget();
        await read();
      } finally {
        readings--;
        release();
        await Promise.all(verifying);
      }
    },
    advance() {
      recount();
      const floor = inventory.floor();
      const first = [...deferred.values()].reduce((least, { shelf }) => Math.min(least, shelf), firstUnlisted);
      // The rest of a parcel may be yet to come, unless its writer gave up long ago.
      inventory.from = Math.min(floor, first, ...assembler.unfinished().filter((shelf) => shelf >= floor - WIDEST_GAP));
    },
  };
}
