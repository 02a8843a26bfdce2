/** What a device stops carrying once its chain starts at a checkpoint. */
import type { Envelope } from '../../crypto/envelope';
import { isLeave } from '../record/joins';
import { finalResult, heldRounds, type RoomRecord } from '../record/record';
import { fitsDoor } from '../record/key-rotation';
import { shownNames } from '../wire/text';
import type { Checkpoint, Entry } from '../wire/entry';

/** The last rosters that renewed the secret are kept, for members who slept through them. */
const RENEWALS_KEPT = 3;

/** What a list of earlier games shows of one. */
export interface GameSummary {
  round: number;
  game: string;
  names: string[];
  /** By the host's clock. Format 1 may not say. */
  dealtAt: number | null;
}

/** Entries that were put away together. A ledger that starts at `base` reads them again. */
export interface PastGames {
  /** The first round among them. */
  volume: number;
  base: string | null;
  /** The last game's last result, which tells the branch that stood. */
  pin: string;
  /** Those that have a winner. */
  games: GameSummary[];
  entries: Envelope[];
  /** What it takes besides to read them, though it is still in use. */
  copies: Envelope[];
}

/** The same as it is read back. */
export type StoredGames = Pick<PastGames, 'base' | 'pin' | 'entries'> & Partial<PastGames>;

/** Joins belong to no round. Each is kept until the checkpoint shows a later one to have been taken in. */
export function isPutAway(entry: Entry, base: Checkpoint): boolean {
  if (entry.kind === 'join')
    return [...base.members, ...base.left].some(({ key, order }) => key === entry.signer && order > entry.order);
  return entry.round < base.round && !base.renewals.slice(-RENEWALS_KEPT).some(({ id }) => id === entry.id);
}

/** The last word of someone whom the room no longer lists. */
export const isSpentJoin = (entry: Entry, record: RoomRecord) =>
  entry.kind === 'join' &&
  ![...record.members, ...record.left].some(({ key }) => key === entry.signer) &&
  (isLeave(entry) || (record.removed.includes(entry.signer) && !fitsDoor(record, entry)));

export const gamesBefore = (record: RoomRecord, round: number): GameSummary[] =>
  heldRounds(record).flatMap((one) =>
    one.table && one.table.round < round && finalResult(one)
      ? {
          round: one.table.round,
          game: one.table.game,
          names: shownNames(one.table.seats),
          dealtAt: one.phases[0]?.result.opened ?? null,
        }
      : [],
  );
