import type { PastGame, SavedRoom, StoredVolume } from '../../sync/storage/room-store';
import type { PlatformStorage } from '../platform';

interface HeldRoom {
  saved: SavedRoom;
  entries: Map<string, Uint8Array>;
  games: PastGame[];
  volumes: Map<number, StoredVolume>;
}

/** Storage that lasts as long as the object does. A room that is closed and opened again finds all that it kept. */
export function memoryStorage(): PlatformStorage {
  const rooms = new Map<string, HeldRoom>();
  const preferences = new Map<string, string>();
  const now = (write: () => unknown) => Promise.resolve(void write());

  return {
    claim(fresh) {
      const held: HeldRoom = rooms.get(fresh.id) ?? {
        saved: { ...fresh, owner: '' },
        entries: new Map(),
        games: [],
        volumes: new Map(),
      };
      rooms.set(fresh.id, held);
      return Promise.resolve({
        room: held.saved,
        kept: [...held.entries.values()],
        keep: (entries) => now(() => entries.forEach(({ id, bytes }) => held.entries.set(id, bytes))),
        keepPins: (pins) => now(() => (held.saved.pins = pins)),
        archive: ({ volume, base, pin, games, entries, copies }) =>
          now(() => {
            for (const { id } of entries) held.entries.delete(id);
            if (games.length === 0 || held.volumes.has(volume)) return;
            held.games.push(...games.map((game) => ({ ...game, volume })));
            held.volumes.set(volume, { base, pin, entries: [...entries, ...copies].map(({ bytes }) => bytes) });
          }),
        describe: (summary) => now(() => (held.saved.summary = summary)),
        renew: (changes) => now(() => Object.assign(held.saved, changes)),
        close: () => undefined,
      });
    },
    pastGames: (room) => Promise.resolve(rooms.get(room)?.games ?? []),
    readVolume: (room, volume) => Promise.resolve(rooms.get(room)?.volumes.get(volume)),
    preferences: {
      recall: (name) => preferences.get(name) ?? null,
      remember: (name, value) => preferences.set(name, value),
    },
  };
}
