import type { Entry, PlayerDraft } from '../wire/entry';
import type { RoomRecord } from './record';

/** The lookups that this folder needs of a `Ledger`: the record of the host's chain, and the players' entries. */
export interface LedgerQueries {
  readonly record: RoomRecord;
  /** Players' entries of one kind, round and phase, in no set order. The caller checks who signed them. */
  find<K extends PlayerDraft['kind']>(kind: K, round?: number, phase?: number | null): readonly Entry<K>[];
}
