import type { Envelope } from '../crypto/envelope';
import { roomId } from './link';
import { LIMITS } from './limits';
import { emptyRecord, extend, type RoomRecord } from './record';
import { isHostEntry, readEntry, type Entry, type HostEntry, type PlayerDraft } from './wire/entry';

type PlayerKind = PlayerDraft['kind'];

/** Joins outlast rounds, so they share one shelf. */
const shelfOf = (kind: PlayerKind, round: number, phase: number | null) =>
  kind === 'join' ? kind : `${kind}/${round}/${phase}`;

/**
 * The entries that a device holds, sorted for reading.
 * Invariant: `record` depends only on which entries are held, never on the order in which they came.
 */
export class Ledger {
  readonly room: string;
  record: RoomRecord = emptyRecord();
  /** Whether the host has signed two different entries for one place in its chain. */
  forked = false;

  private readonly byId = new Map<string, Entry>();
  private readonly shelves = new Map<string, Entry[]>();
  private readonly successors = new Map<string | null, HostEntry>();

  constructor(readonly host: string) {
    this.room = roomId(host);
  }

  /** Whether an envelope is worth verifying and keeping. It asks nothing of the other entries. */
  admits(envelope: Envelope): boolean {
    if (envelope.signer !== this.host && envelope.bytes.length > LIMITS.playerEntryBytes) return false;
    const entry = readEntry(envelope);
    return entry?.room === this.room && (!isHostEntry(entry) || entry.signer === this.host);
  }

  /** Takes envelopes whose signatures hold. */
  add(envelopes: readonly Envelope[]): void {
    for (const envelope of envelopes) {
      const entry = !this.byId.has(envelope.id) && this.admits(envelope) && readEntry(envelope);
      if (!entry) continue;
      this.byId.set(entry.id, entry);
      if (isHostEntry(entry)) this.link(entry);
      else this.shelve(shelfOf(entry.kind, entry.round, 'phase' in entry ? entry.phase : null), entry);
    }
    for (let next; (next = this.successors.get(this.record.head));) extend(this.record, next);
  }

  get(id: string): Entry | undefined {
    return this.byId.get(id);
  }

  /** Players' entries of one kind and place, in no set order. Who may have signed them is the reader's to check. */
  find<K extends PlayerKind>(kind: K, round = 0, phase: number | null = null): readonly Entry<K>[] {
    return (this.shelves.get(shelfOf(kind, round, phase)) ?? []) as Entry<K>[];
  }

  private shelve(name: string, entry: Entry): void {
    const shelf = this.shelves.get(name);
    if (shelf) shelf.push(entry);
    else this.shelves.set(name, [entry]);
  }

  /** At a fork every device follows the lower id, so all of them still see one game. */
  private link(entry: HostEntry): void {
    const rival = this.successors.get(entry.prev);
    this.forked ||= rival !== undefined;
    if (rival && rival.id < entry.id) return;
    this.successors.set(entry.prev, entry);
    if (rival) this.record = emptyRecord();
  }
}
