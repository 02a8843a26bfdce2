import * as Y from 'yjs';
import { recallEnvelope, type Envelope } from '../../crypto/envelope';
import { listeners } from '../listeners';
import { IdTree } from './id-tree';
import { encodeUpdate, MAP_NAME } from './updates';

/** A room's Y.Doc, with an index. Only `insert` and the cache ever write to the document. */
export interface Store {
  doc: Y.Doc;
  /** Brought up to date when it is asked for, so that a room opens without it. */
  readonly tree: IdTree;
  get(id: string): Envelope | undefined;
  has(id: string): boolean;
  entries(): Envelope[];
  size(): { entries: number; bytes: number };
  /** Takes entries on trust, and returns those that were new. */
  insert(entries: Envelope[]): Envelope[];
  onEntries(listener: (entries: Envelope[]) => void): void;
  /** Reports the update that each `insert` applied. */
  onInsert(listener: (update: Uint8Array) => void): void;
}

export function createStore(): Store {
  const doc = new Y.Doc();
  const map = doc.getMap<unknown>(MAP_NAME);
  const held = new Map<string, Envelope>();
  const tree = new IdTree();
  const arrived = listeners<[Envelope[]]>();
  const inserted = listeners<[Uint8Array]>();
  const unlisted: string[] = [];
  let bytes = 0;

  const unheld = (entries: Envelope[]) => [
    ...new Map(entries.filter(({ id }) => !held.has(id)).map((entry) => [entry.id, entry])).values(),
  ];

  function index(entries: Envelope[]) {
    for (const entry of entries) {
      held.set(entry.id, entry);
      unlisted.push(entry.id);
      bytes += entry.bytes.length;
    }
    if (entries.length > 0) arrived.emit(entries);
  }

  map.observe(({ keysChanged }, { origin }) => {
    if (origin === held) return;
    const recalled: Envelope[] = [];
    for (const id of keysChanged as Set<string>) {
      const value = map.get(id);
      const entry = value instanceof Uint8Array && !held.has(id) && recallEnvelope(id, value);
      if (entry) recalled.push(entry);
    }
    index(recalled);
  });

  return {
    doc,
    get tree() {
      for (const id of unlisted.splice(0)) tree.add(id);
      return tree;
    },
    get: (id) => held.get(id),
    has: (id) => held.has(id),
    entries: () => [...held.values()],
    size: () => ({ entries: held.size, bytes }),
    insert(entries) {
      const fresh = unheld(entries);
      if (fresh.length === 0) return fresh;
      const update = encodeUpdate(fresh, (client) => doc.store.clients.has(client));
      Y.applyUpdate(doc, update, held);
      inserted.emit(update);
      index([...fresh]);
      return fresh;
    },
    onEntries: arrived.add,
    onInsert: inserted.add,
  };
}
