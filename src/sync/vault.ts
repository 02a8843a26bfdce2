import { randomBytes, toText } from '../crypto/bytes';
import { committed, StorageError, withDatabase, type RoomSummary, type SavedRoom } from './vault-db';

export { SAVED_ROOM_VERSION, StorageError } from './vault-db';
export type { RoomSummary, SavedRoom, StorageProblem } from './vault-db';

const STRICT = { durability: 'strict' } as const;
const BOTH = ['rooms', 'entries'] as const;
const entriesOf = (room: string) => IDBKeyRange.bound([room], [room, []]);

/** A room's keys and the entries that this device can't afford to lose, held by one tab. */
export interface Vault {
  room: SavedRoom;
  /** What had been kept when the room was claimed. */
  kept: Uint8Array[];
  /** Resolves once all of `entries` are on disk. Rejects with a `StorageError`, having written none. */
  keep(entries: { id: string; bytes: Uint8Array }[]): Promise<void>;
  describe(summary: RoomSummary): Promise<void>;
  close(): void;
}

/** Most recent first. */
export async function savedRooms(): Promise<SavedRoom[]> {
  const rooms = await withDatabase((db) => db.getAll('rooms'));
  return rooms.sort((a, b) => b.openedAt - a.openedAt);
}

export function forgetRoom(id: string): Promise<unknown> {
  return withDatabase((db) => {
    const transaction = db.transaction(BOTH, 'readwrite', STRICT);
    const deletions = [
      transaction.objectStore('rooms').delete(id),
      transaction.objectStore('entries').delete(entriesOf(id)),
    ];
    return committed(transaction, Promise.all(deletions));
  });
}

/**
 * Saves a room whose seed came from elsewhere. Tells whether it did: if this browser is in that room under another
 * seed, nothing changes unless `replace` is set.
 */
export function adoptRoom(
  room: Omit<SavedRoom, 'owner'>,
  entries: { id: string; bytes: Uint8Array }[],
  replace: boolean,
): Promise<boolean> {
  return withDatabase((db) => {
    const transaction = db.transaction(BOTH, 'readwrite', STRICT);
    const work = async () => {
      const rooms = transaction.objectStore('rooms');
      const saved = await rooms.get(room.id);
      const isSame = saved && toText(saved.seed) === toText(room.seed);
      if (saved && !isSame && !replace) return false;
      if (!isSame) await rooms.put({ ...room, owner: '' });
      const store = transaction.objectStore('entries');
      await Promise.all(entries.map(({ id, bytes }) => store.put(bytes.slice(), [room.id, id])));
      return true;
    };
    return committed(transaction, work());
  });
}

/**
 * Makes this tab the device's only writer in a room, saving `fresh` if the room is new here.
 *
 * The newest claim wins. Every write checks the claim inside its own transaction, so two tabs can never both sign as
 * one device. That needs no Web Lock, which plain http lacks, and no waiting for a frozen tab.
 */
export async function claimRoom(fresh: Omit<SavedRoom, 'owner'>, onDisplaced: () => void): Promise<Vault> {
  const { id } = fresh;
  const owner = toText(randomBytes(16));

  const { room, kept } = await withDatabase((db) => {
    const transaction = db.transaction(BOTH, 'readwrite', STRICT);
    const claim = async () => {
      const rooms = transaction.objectStore('rooms');
      const claimed = { ...((await rooms.get(id)) ?? fresh), owner, openedAt: fresh.openedAt };
      await rooms.put(claimed);
      return { room: claimed, kept: await transaction.objectStore('entries').getAll(entriesOf(id)) };
    };
    return committed(transaction, claim());
  });

  /**
   * New entries of writes that were reported as failed. One may have reached the disk all the same, and must not come
   * back after a reload to contradict what was signed in its place: the next write removes it.
   */
  const doubtful = new Set<string>();

  async function write(entries: { id: string; bytes: Uint8Array }[], summary?: RoomSummary): Promise<void> {
    const isOwner = await withDatabase((db) => {
      const transaction = db.transaction(BOTH, 'readwrite', STRICT);
      const work = async () => {
        const rooms = transaction.objectStore('rooms');
        const saved = await rooms.get(id);
        if (saved?.owner !== owner) return false;
        if (summary) await rooms.put({ ...saved, summary });
        if (entries.length === 0) return true;
        const store = transaction.objectStore('entries');
        await Promise.all([...doubtful].map((entry) => store.delete([id, entry])));
        await Promise.all(
          entries.map(async (entry) => {
            if (await store.getKey([id, entry.id])) return;
            doubtful.add(entry.id);
            // A view would be stored with the whole buffer behind it.
            await store.put(entry.bytes.slice(), [id, entry.id]);
          }),
        );
        return true;
      };
      return committed(transaction, work());
    });
    if (isOwner && entries.length > 0) doubtful.clear();
    if (isOwner) return;
    onDisplaced();
    throw new StorageError('displaced');
  }

  // Only a courtesy: it makes the older tab check its claim now, not at its next write.
  const tabs = new BroadcastChannel(`nightwood:${id}`);
  tabs.onmessage = () => void write([]).catch(() => undefined);
  tabs.postMessage('claimed');

  return {
    room,
    kept,
    keep: (entries) => write(entries),
    describe: (summary) => write([], summary),
    close: () => tabs.close(),
  };
}

/** For a player who has chosen to go on where nothing can be stored. It lasts as long as the page. */
export function unsavedVault(fresh: Omit<SavedRoom, 'owner'>): Vault {
  const nothing = () => Promise.resolve();
  return { room: { ...fresh, owner: '' }, kept: [], keep: nothing, describe: nothing, close: () => undefined };
}
