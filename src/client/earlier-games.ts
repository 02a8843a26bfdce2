import { readEnvelope } from '../crypto/envelope';
import { gamesBefore, type GameSummary } from '../room/checkpoints/archive';
import type { Ledger } from '../room/ledger';
import type { Session } from '../room/session';
import type { Ending } from '../room/view/types';
import { pastGames, readVolume } from '../sync/storage/room-store';

export interface EarlierGame extends GameSummary {
  /** Null if it is no longer in this browser. */
  open(): Promise<Ending | null>;
}

/** The finished games before the present one that this browser has seen, the latest first. */
export async function earlierGames(room: string, ledger: Ledger, session: Session): Promise<EarlierGame[]> {
  async function open(round: number): Promise<Ending | null> {
    if (ledger.record.rounds[round]) return session.pastGame(null, round);
    // Read again, since the game may have been put away while the list was open.
    const game = (await pastGames(room)).find((one) => one.round === round);
    const volume = game && (await readVolume(room, game.volume));
    if (!volume) return session.pastGame(ledger.lastArchived, round);
    const entries = volume.entries.flatMap((bytes) => readEnvelope(bytes) ?? []);
    return session.pastGame({ ...volume, entries }, round);
  }

  // Where storage is blocked, only the games that are in memory can be read.
  const stored = await pastGames(room).catch(() => []);
  const held = [...gamesBefore(ledger.record, ledger.record.rounds.length - 1), ...(ledger.lastArchived?.games ?? [])];
  return [...new Map([...held, ...stored].map((game) => [game.round, game])).values()]
    .sort((a, b) => b.round - a.round)
    .map((game) => ({ ...game, open: () => open(game.round).catch(() => null) }));
}
