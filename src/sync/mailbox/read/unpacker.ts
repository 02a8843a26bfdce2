import type { Event } from 'nostr-tools/core';
import type { Envelope } from '../../../crypto/envelope';
import type { Intake } from '../../doc/intake';
import type { Store } from '../../doc/store';
import { copyKey } from '../../doc/pending-entries';
import { LIMITS } from '../../limits';
import type { Inventory } from '../inventory/inventory';
import type { Payload } from '../format/codec';
import { Assembler } from '../format/bundle';

/** Beyond so many deferred entries, only the first shelf that holds one is remembered. */
const MAX_DEFERRED = 30_000;
/** How many shelves a parcel's pieces may leave between them before their writer is taken to have given up. */
const CHUNK_GAP = 16;

/** An entry, the shelf on which its parcel begins, and the date of its letter, unless the relay won't keep that. */
interface Found {
  entry: Envelope;
  bucket: number;
  date: number | null;
}

export interface UnpackerOptions {
  inventory: Inventory;
  store: Store;
  intake: Intake;
  /** Some letters have been dealt with. */
  took(): void;
}

/** Takes the entries out of one series' letters, passes them to the intake, and notes what the relay holds. */
export interface Unpacker {
  /** Gathers the entries that this letter completes, and returns them. */
  add(event: Event, payload: Payload, isKept?: boolean): Envelope[];
  /** Whether so much is gathered that it should not wait for the end of the reading. */
  isFull(): boolean;
  /** Passes on all that is gathered. Resolves once nothing is being verified. */
  release(): Promise<unknown>;
  /** Whether entries have been passed on that are not yet verified and inserted. */
  isBusy(): boolean;
  /** Notes that the relay holds those of its deferred entries that have gone in since. */
  recount(): void;
  /** Whether some deferred entry can be had only by reading it again. */
  hasLostSome(): boolean;
  /** For the start of a reading, which finds them all again. */
  forgetDeferred(): void;
  /** The first shelf, up to this one, that has an entry still deferred or a parcel still unfinished. */
  firstOpen(upTo: number): number;
}

export function createUnpacker({ inventory, store, intake, took }: UnpackerOptions): Unpacker {
  const assembler = new Assembler();
  const verifying = new Set<Promise<void>>();
  const gathered: Found[] = [];
  const deferred = new Map<string, Omit<Found, 'entry'> & { id: string }>();
  let firstUnlisted = Infinity;
  let gatheredBytes = 0;

  /** An id doesn't cover the signature, so a spoilt copy must not pass for the entry. */
  function noteIfHeld(id: string, copy: string, date: number | null): boolean {
    const held = store.get(id);
    if (date !== null && held && copyKey(held) === copy) inventory.noteEntry(id, date);
    return held !== undefined;
  }

  function recount() {
    for (const [copy, { id, date }] of deferred) if (noteIfHeld(id, copy, date)) deferred.delete(copy);
  }

  function admit(found: Found[]) {
    const work = intake.take(found.map(({ entry }) => entry)).then(() => {
      for (const { entry, bucket, date } of found) {
        const copy = copyKey(entry);
        if (noteIfHeld(entry.id, copy, date) || !intake.isDeferred(entry)) continue;
        if (deferred.size < MAX_DEFERRED) deferred.set(copy, { id: entry.id, bucket, date });
        else firstUnlisted = Math.min(firstUnlisted, bucket);
        if (inventory.from !== null) inventory.from = Math.min(inventory.from, bucket);
      }
      verifying.delete(work);
      took();
    });
    verifying.add(work);
  }

  return {
    add(event, payload, isKept = true) {
      if (isKept) inventory.noteEvent(event, payload);
      const { entries, bucket } = assembler.add(event.pubkey, payload.bucket, payload);
      for (const entry of entries) gathered.push({ entry, bucket, date: isKept ? event.created_at : null });
      gatheredBytes += payload.bytes.length;
      return entries;
    },
    isFull: () => gatheredBytes > LIMITS.queueBytes,
    release() {
      gatheredBytes = 0;
      if (gathered.length > 0) admit(gathered.splice(0));
      return Promise.all(verifying);
    },
    isBusy: () => verifying.size > 0,
    recount,
    hasLostSome: () =>
      firstUnlisted < Infinity || [...deferred.values()].some(({ id }) => !store.has(id) && !intake.isWaiting(id)),
    forgetDeferred() {
      deferred.clear();
      firstUnlisted = Infinity;
    },
    firstOpen(upTo) {
      recount();
      const first = [...deferred.values()].reduce((least, { bucket }) => Math.min(least, bucket), firstUnlisted);
      const unfinished = assembler.unfinished().filter(({ last }) => last >= upTo - CHUNK_GAP);
      return Math.min(upTo, first, ...unfinished.map((bundle) => bundle.first));
    },
  };
}
