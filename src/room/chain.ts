import { emptyRecord, extend, type RoomRecord } from './record';
import { mayFollow } from './succession';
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

/**
 * The host's entries, each of which cites the one before.
 * Invariant: after `settle`, `record` is the best valid branch, whatever the order in which the entries came.
 */
export class Chain {
  record: RoomRecord;
  /** The ends of the other valid branches. */
  private rivals: RoomRecord[] = [];
  private readonly citing = new Map<string | null, HostEntry[]>();
  /** Keys that may have been the host's. An entry by any other can only matter if it is a succession. */
  private readonly hosts: Set<string>;
  private mayHaveForked = false;

  constructor(
    private readonly founder: string,
    private readonly get: (id: string) => Entry | undefined,
  ) {
    this.record = emptyRecord(founder);
    this.hosts = new Set([founder]);
  }

  get fork(): Fork {
    const rivals = this.rivals.filter(({ rounds }) => rounds.length >= this.record.rounds.length);
    if (rivals.length === 0) return null;
    const partsBySuccession = (one: RoomRecord, other: RoomRecord) =>
      this.get([...one.chain].find((id) => !other.chain.has(id)) ?? '')?.kind === 'succession';
    const isOverruled = (rival: RoomRecord) =>
      partsBySuccession(rival, this.record) || partsBySuccession(this.record, rival);
    return rivals.every(isOverruled) ? 'overruled' : 'conflict';
  }

  /** The ids of each other valid branch's entries, from where it parts from the record. */
  get rivalIds(): string[][] {
    return this.rivals.map(({ chain }) => [...chain].filter((id) => !this.record.chain.has(id)));
  }

  /** Takes any entry: an endorsement may be what a succession was missing. */
  note(entry: Entry): void {
    if (entry.kind === 'succession') this.hosts.add(entry.host.key);
    if (entry.kind === 'succession' || entry.kind === 'endorse') this.mayHaveForked = true;
    if (!('prev' in entry)) return;
    this.citing.set(entry.prev, [...(this.citing.get(entry.prev) ?? []), entry]);
    const { prev } = entry;
    const isOnABranch = [this.record, ...this.rivals].some(({ chain }) => prev === null || chain.has(prev));
    if (prev !== this.record.head && isOnABranch && this.hosts.has(entry.signer)) this.mayHaveForked = true;
  }

  settle(): void {
    if (this.advance(this.record).length === 0 && !this.mayHaveForked) return;
    this.mayHaveForked = false;
    const ends = this.branches([]);
    const best = ends.reduce((a, b) => (outranks(b, a) ? b : a));
    this.rivals = ends.filter((end) => end !== best);
    if (best.head !== this.record.head) this.record = best;
  }

  /** Follows the chain for as long as it doesn't split. Gives the entries into which it splits, if it does. */
  private advance(record: RoomRecord, path?: HostEntry[]): HostEntry[] {
    for (;;) {
      const next = (this.citing.get(record.head) ?? []).filter((entry) => mayFollow(record, entry, this.get));
      if (!next[0] || next.length > 1) return next;
      extend(record, next[0]);
      path?.push(next[0]);
    }
  }

  /** The record at the end of every valid branch that starts with `path`. */
  private branches(path: HostEntry[]): RoomRecord[] {
    const record = emptyRecord(this.founder);
    for (const entry of path) extend(record, entry);
    const split = this.advance(record, path);
    return split.length === 0 ? [record] : split.flatMap((entry) => this.branches([...path, entry]));
  }
}
