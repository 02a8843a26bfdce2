import { openDB, unwrap, wrap } from 'idb';
import pTimeout from 'p-timeout';
import { clearDocument, fetchUpdates, PREFERRED_TRIM_SIZE, type IndexeddbPersistence } from 'y-indexeddb';
import * as Y from 'yjs';
import type { CacheState } from '../types';
import { backOff, timer } from '../util/timing';
import type { Store } from './store';

/** A browser may never answer a request, above all while it is closing a database. */
const REQUEST_TIMEOUT = 5000;
const TRANSACTION_TIMEOUT = 20_000;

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

/**
 * Applies the database's rows to `doc`, and tells whether they should be replaced: because there are many, or because
 * one is damaged. The rows before a damaged one are kept, and peers have the rest.
 *
 * y-indexeddb's public `IndexeddbPersistence` can't be used. It drops the promises of its requests, so with blocked
 * storage or a damaged row `whenSynced` never settles, and a write that fails goes unreported. It also writes from
 * inside the document's `update` event, where a closed database throws. So we call the exported function that it loads
 * with, and pass the fields that the function uses. Two are private, which is why the library's version is pinned.
 */
async function loadRows(db: IDBDatabase, doc: Y.Doc): Promise<{ needsRewrite: boolean }> {
  const provider = { db, doc, _dbref: 0, _dbsize: 0 };
  let isApplying = false;
  const beforeApplying = () => (isApplying = true);
  const afterApplying = () => (isApplying = false);
  try {
    await fetchUpdates(provider as IndexeddbPersistence, beforeApplying, afterApplying);
    return { needsRewrite: provider._dbsize >= PREFERRED_TRIM_SIZE };
  } catch (error) {
    if (isApplying) return { needsRewrite: true };
    throw error;
  }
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
 * Keeps the store's document in a y-indexeddb database. The connection and the writes are our own (`loadRows` says
 * why), and a write is retried until it commits. Resolves once the cache is loaded or known to be unusable.
 */
export async function openCache(room: string, store: Store, onChange: () => void): Promise<Cache> {
  const retryTimer = timer();
  let db: IDBDatabase | null = null;
  let state: CacheState = 'ok';
  let unwritten: Uint8Array[] = [];
  /** Whether to replace the database's rows with the whole document. */
  let needsRewrite = false;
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
        // y-indexeddb's layout.
        fresh.createObjectStore('updates', { autoIncrement: true });
        fresh.createObjectStore('custom');
        // The browser may have thrown away what was written before.
        needsRewrite = true;
      },
      blocking: () => void opening.then((opened) => opened.close()),
    });
    try {
      const opened = await pTimeout(opening, { milliseconds: REQUEST_TIMEOUT });
      return unwrap(opened);
    } catch (error) {
      opening.then((late) => late.close()).catch(() => {});
      throw error;
    }
  }

  async function load(from: IDBDatabase) {
    const loaded = await loadRows(from, store.doc);
    needsRewrite ||= loaded.needsRewrite;
    isLoaded = true;
  }

  async function write(to: IDBDatabase) {
    const { doc } = store;
    const count = unwritten.length;
    const rows = needsRewrite ? [Y.encodeStateAsUpdate(doc)] : unwritten;
    await pTimeout(commit(to, rows, needsRewrite), {
      milliseconds: TRANSACTION_TIMEOUT,
    });
    unwritten = unwritten.slice(count);
    // If entries were removed during the write, the store has a new document by now.
    needsRewrite = doc !== store.doc;
  }

  async function work(): Promise<void> {
    const wasConnected = db !== null;
    try {
      db ??= await connect();
      if (!isLoaded) await pTimeout(load(db), { milliseconds: TRANSACTION_TIMEOUT });
      while (needsRewrite || unwritten.length > 0) await write(db);
      failures = 0;
      report('ok');
    } catch (error) {
      db?.close();
      db = null;
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      // The likeliest cause is that the browser closed the connection, so try a new one at once.
      if (wasConnected && !isFull) return work();
      report(isFull ? 'full' : 'blocked');
      if (!isClosed) retryTimer.set(backOff(failures++, 2000, 60_000), () => void flush());
    }
  }

  /** Never rejects. */
  async function flush(): Promise<void> {
    if (isClosed || working) return working ?? undefined;
    retryTimer.clear();
    await (working = work());
    working = null;
    if ((needsRewrite || unwritten.length > 0) && !retryTimer.isSet()) await flush();
  }

  store.onInsert((update) => {
    unwritten.push(update);
    if (!retryTimer.isSet()) void flush();
  });

  store.onRemove(() => {
    needsRewrite = true;
    if (!retryTimer.isSet()) void flush();
  });

  await flush();

  async function ifPossible(use: (from: IDBDatabase) => Promise<unknown>): Promise<unknown> {
    try {
      return db ? await pTimeout(use(db), { milliseconds: REQUEST_TIMEOUT }) : undefined;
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
      retryTimer.clear();
      await pTimeout(
        flushed.then(() => db?.close()),
        { milliseconds: 2 * REQUEST_TIMEOUT, message: false },
      );
    },
  };
}

/** Where storage is blocked there is nothing to forget, so this never rejects. */
export const forgetCache = (room: string): Promise<void> =>
  pTimeout(Promise.resolve(databaseName(room)).then(clearDocument), { milliseconds: REQUEST_TIMEOUT }).catch(() => {});
