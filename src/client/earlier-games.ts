import { readEnvelope } from '../crypto/envelope';
import { gamesBefore, type GameSummary } from '../room/checkpoints/archive';
import type { Ending } from '../room/view/types';
import type { RoomClient } from './room-client';

export interface EarlierGame extends GameSummary {
  /** Null if it is no longer on this device. */
  open(): Promise<Ending | null>;
}

/** The finished games that this device has seen, the latest first. */
export async function earlierGames({ platform, store, ledger, session }: RoomClient): Promise<EarlierGame[]> {
  const { storage, modules } = platform;
  const room = store.room.id;

  async function open({ game, round }: GameSummary): Promise<Ending | null> {
    await modules.load({ games: [game], hosting: false });
    if (ledger.record.rounds[round]) return session.pastGame(null, round);
    // Read again, since the game may have been archived while the list was open.
    const past = (await storage.pastGames(room)).find((one) => one.round === round);
    const volume = past && (await storage.readVolume(room, past.volume));
    if (!volume) return session.pastGame(ledger.lastArchived, round);
    const entries = volume.entries.flatMap((bytes) => readEnvelope(bytes) ?? []);
    return session.pastGame({ ...volume, entries }, round);
  }

  // Where storage is blocked, only the games that are in memory can be read.
  const stored = await storage.pastGames(room).catch(() => []);
  const held = [...gamesBefore(ledger.record, ledger.record.rounds.length), ...(ledger.lastArchived?.games ?? [])];
  return [...new Map([...held, ...stored].map((game) => [game.round, game])).values()]
    .sort((a, b) => b.round - a.round)
    .map((game) => ({ ...game, open: () => open(game).catch(() => null) }));
}
