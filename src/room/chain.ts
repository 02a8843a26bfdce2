import { emptyRecord, extend, firstAttemptAt, type RoomRecord } from './record';
import { mayBeElected, mayFollow } from './succession';
import type { Entry, HostEntry } from './wire/entry';

/**
 * What else was signed for this game. `overruled`: two devices hosted at once, around a change of host. `conflict`: one
 * host signed two versions.
 */
export type Fork = 'overruled' | 'conflict' | null;

const resultsIn = (record: RoomRecord) => record.rounds.reduce((sum, round) => sum + round.phases.length, 0);

/**
 * A host chosen by the players outranks all, and then a later host whom they have played under. One that nobody has
 * followed, such as a stale backup, loses to the branch that was played further.
 */
const outranks = (a: RoomRecord, b: RoomRecord) =>
  (a.elections - b.elections ||
    a.followed - b.followed ||
    resultsIn(a) - resultsIn(b) ||
    a.term - b.term ||
    a.chain.size - b.chain.size ||
    Number((a.head ?? '') < (b.head ?? ''))) > 0;

function push<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/**
 * The host's entries, each of which cites the one before.
 * Invariant: after `settle`, `record` is the best valid branch, whatever the order in which the entries came.
 * An entry is looked at when the last thing that it needs arrives, and only a new branch replays the chain.
 */
export class Chain {
  record: RoomRecord;
  /** The end of each valid branch, the record's included. */
  private readonly ends: RoomRecord[];
  /** For each entry on a valid branch, and for the start, the key of the host who may follow it. */
  private readonly hostAfter = new Map<string | null, string>();
  /** Entries that are on no branch yet, by the id of an entry that they need. */
  private readonly needing = new Map<string | null, HostEntry[]>();
  private readonly toTry: HostEntry[] = [];
  private knownFork: Fork | undefined;

  constructor(
    private readonly founder: string,
    private readonly get: (id: string) => Entry | undefined,
    /** Told of each entry that takes its place, and of the branch that it ends. */
    private readonly onPlaced: (entry: HostEntry, branch: RoomRecord) => void,
  ) {
    this.record = emptyRecord(founder);
    this.ends = [this.record];
    this.hostAfter.set(null, founder);
  }

  get fork(): Fork {
    if (this.knownFork === undefined) this.knownFork = this.findFork();
    return this.knownFork;
  }

  /** The ids of each other valid branch's entries, from where it parts from the record. */
  get rivalIds(): string[][] {
    return this.rivals.map(({ chain }) => [...chain].filter((id) => !this.record.chain.has(id)));
  }

  /** Takes any entry: an endorsement may be what a succession was missing. */
  note(entry: Entry): void {
    if (entry.kind === 'endorse') this.release(entry.id);
    if (!('prev' in entry)) return;
    if (entry.kind === 'succession') {
      for (const id of new Set(entry.endorsements)) if (!this.get(id)) push(this.needing, id, entry);
    }
    if (this.hostAfter.has(entry.prev)) this.toTry.push(entry);
    else push(this.needing, entry.prev, entry);
  }

  settle(): void {
    if (this.toTry.length === 0) return;
    for (let entry; (entry = this.toTry.pop());) this.place(entry);
    this.record = this.ends.reduce((a, b) => (outranks(b, a) ? b : a));
    this.knownFork = undefined;
  }

  private get rivals(): RoomRecord[] {
    return this.ends.filter((end) => end !== this.record).sort((a, b) => (outranks(a, b) ? -1 : 1));
  }

  private findFork(): Fork {
    const { rounds, chain } = this.record;
    const first = firstAttemptAt(this.record, rounds.length - 1);
    const hidesATable = (rival: RoomRecord) =>
      rival.rounds.slice(first).some(({ table }) => table && !chain.has(table.id));
    const rivals = this.rivals.filter((rival) => rival.rounds.length >= rounds.length || hidesATable(rival));
    if (rivals.length === 0) return null;
    const partsBySuccession = (one: RoomRecord, other: RoomRecord) =>
      this.get([...one.chain].find((id) => !other.chain.has(id)) ?? '')?.kind === 'succession';
    const isOverruled = (rival: RoomRecord) =>
      partsBySuccession(rival, this.record) || partsBySuccession(this.record, rival);
    return rivals.every(isOverruled) ? 'overruled' : 'conflict';
  }

  private release(id: string): void {
    for (const entry of this.needing.get(id) ?? []) this.toTry.push(entry);
    this.needing.delete(id);
  }

  private place(entry: HostEntry): void {
    const host = this.hostAfter.get(entry.prev);
    if (!host || this.hostAfter.has(entry.id) || (entry.signer !== host && !mayBeElected(entry, this.get))) return;
    const end = this.ends.find(({ head }) => head === entry.prev);
    const branch = end ?? this.replayTo(entry.prev);
    if (!mayFollow(branch, entry, this.get)) return;
    if (!end) this.ends.push(branch);
    extend(branch, entry);
    this.hostAfter.set(entry.id, branch.host.key);
    this.onPlaced(entry, branch);
    this.release(entry.id);
  }

  private replayTo(head: string | null): RoomRecord {
    const path: HostEntry[] = [];
    for (let entry = this.get(head ?? ''); entry && 'prev' in entry; entry = this.get(entry.prev ?? ''))
      path.push(entry);
    const record = emptyRecord(this.founder);
    for (const entry of path.reverse()) extend(record, entry);
    return record;
  }
}
