import { openDB, unwrap, wrap } from 'idb';
import pTimeout from 'p-timeout';
import { clearDocument, fetchUpdates, PREFERRED_TRIM_SIZE, type IndexeddbPersistence } from 'y-indexeddb';
import * as Y from 'yjs';
import type { CacheState } from '../types';
import { backOff, timer } from '../util/timing';
import type { Store } from './store';

/** A browser may never answer a request, above all around the time that it closes a database. */
const PATIENCE = 5000;
const LONGEST_TRANSACTION = 20_000;

const databaseName = (room: string) => `nightwood-cache-1-${room}`;

/** Settles with the transaction, not with its requests: those succeed even when storage then turns out to be full. */
function commit(db: IDBDatabase, updates: Uint8Array[], replacing: boolean): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const transaction = db.transaction('updates', 'readwrite');
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error('The write was aborted'));
    // Chromium may never settle a transaction that began just as it was closing the database.
    db.onclose = () => reject(new Error('The database was closed'));
    const rows = transaction.objectStore('updates');
    try {
      if (replacing) rows.clear();
      for (const update of updates) rows.add(update);
    } catch (error) {
      transaction.abort();
      throw error;
    }
  });
}

/** Values kept beside the document. Any of them may be lost, so neither call ever rejects. */
export interface KeyValueCache {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<void>;
}

export interface Cache extends KeyValueCache {
  state(): CacheState;
  /** Tries now to write whatever is waiting. */
  retry(): void;
  close(): Promise<void>;
}

/**
 * Keeps the store's document in a y-indexeddb database. That library's provider drops the promises of its requests and
 * writes from inside the document's own event, where a closed database throws. So it only does the reading here, on a
 * connection that we hold, and each write is watched until it commits. Resolves once loaded or known to be unusable.
 */
export async function openCache(room: string, store: Store, onChange: () => void): Promise<Cache> {
  const later = timer();
  let db: IDBDatabase | null = null;
  let state: CacheState = 'ok';
  let unwritten: Uint8Array[] = [];
  /** Whether to replace the database's rows with the whole document. */
  let rewrite = false;
  let isLoaded = false;
  let isClosed = false;
  let failures = 0;
  let working: Promise<void> | null = null;

  function report(next: CacheState) {
    if (state === next) return;
    state = next;
    onChange();
  }

  async function connect(): Promise<IDBDatabase> {
    const opening = openDB(databaseName(room), undefined, {
      upgrade(fresh) {
        fresh.createObjectStore('updates', { autoIncrement: true });
        fresh.createObjectStore('custom');
        // The browser may have thrown away what was written before.
        rewrite = true;
      },
      blocking: () => void opening.then((opened) => opened.close()),
    });
    try {
      const opened = await pTimeout(opening, { milliseconds: PATIENCE });
      return unwrap(opened);
    } catch (error) {
      opening.then((late) => late.close()).catch(() => {});
      throw error;
    }
  }

  async function load(from: IDBDatabase) {
    const reader = { db: from, doc: store.doc, _dbref: 0, _dbsize: 0, _destroyed: isClosed };
    let isApplying = false;
    try {
      const [before, after] = [() => (isApplying = true), () => (isApplying = false)];
      await fetchUpdates(reader as IndexeddbPersistence, before, after);
      rewrite ||= reader._dbsize >= PREFERRED_TRIM_SIZE;
    } catch (error) {
      if (!isApplying) throw error;
      // A row is damaged. Keep what came before it; the peers have the rest.
      rewrite = true;
    }
    isLoaded = true;
  }

  async function write(to: IDBDatabase) {
    const [count, { doc }] = [unwritten.length, store];
    await pTimeout(commit(to, rewrite ? [Y.encodeStateAsUpdate(doc)] : unwritten, rewrite), {
      milliseconds: LONGEST_TRANSACTION,
    });
    unwritten = unwritten.slice(count);
    rewrite = doc !== store.doc;
  }

  async function work(): Promise<void> {
    const wasConnected = db !== null;
    try {
      db ??= await connect();
      if (!isLoaded) await pTimeout(load(db), { milliseconds: LONGEST_TRANSACTION });
      while (rewrite || unwritten.length > 0) await write(db);
      failures = 0;
      report('ok');
    } catch (error) {
      db?.close();
      db = null;
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      // The likeliest cause is that the browser closed the connection, which a new one mends.
      if (wasConnected && !isFull) return work();
      report(isFull ? 'full' : 'blocked');
      if (!isClosed) later.set(backOff(failures++, 2000, 60_000), () => void flush());
    }
  }

  /** Never rejects. */
  async function flush(): Promise<void> {
    if (isClosed || working) return working ?? undefined;
    later.clear();
    await (working = work());
    working = null;
    if ((rewrite || unwritten.length > 0) && !later.isSet()) await flush();
  }

  store.onInsert((update) => {
    unwritten.push(update);
    if (!later.isSet()) void flush();
  });

  store.onRemove(() => {
    rewrite = true;
    if (!later.isSet()) void flush();
  });

  await flush();

  async function ifPossible(use: (from: IDBDatabase) => Promise<unknown>): Promise<unknown> {
    try {
      return db ? await pTimeout(use(db), { milliseconds: PATIENCE }) : undefined;
    } catch {
      return undefined;
    }
  }

  return {
    get: (key) => ifPossible((from) => wrap(from).get('custom', key)),
    set: async (key, value) => void (await ifPossible((to) => wrap(to).put('custom', value, key))),
    state: () => state,
    retry: () => void flush(),
    async close() {
      const flushed = flush();
      isClosed = true;
      later.clear();
      await pTimeout(
        flushed.then(() => db?.close()),
        { milliseconds: 2 * PATIENCE, message: false },
      );
    },
  };
}

/** Where storage is blocked there is nothing to forget, so this never rejects. */
export const forgetCache = (room: string): Promise<void> =>
  pTimeout(Promise.resolve(databaseName(room)).then(clearDocument), { milliseconds: PATIENCE }).catch(() => {});
