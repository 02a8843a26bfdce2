import type { Envelope } from '../crypto/envelope';
import { Chain, type Fork } from './chain';
import type { Vote } from './following';
import type { Split } from './fork-choice';
import { Gatekeeper } from './gate';
import { roomId } from './link';
import type { Gate } from './ports';
import type { RoomRecord } from './record';
import { isHostEntry, readEntry, type Entry, type HostEntry, type PlayerDraft } from './wire/entry';
import { readUnreadable, type Unreadable } from './wire/unreadable';

type PlayerKind = PlayerDraft['kind'];

/** Joins outlast rounds, so they share one shelf. */
const shelfOf = (kind: PlayerKind, round: number, phase: number | null) =>
  kind === 'join' ? kind : `${kind}/${round}/${phase}`;

/** The entries that a device holds, sorted for reading. Only the pin depends on the order in which they came. */
export class Ledger {
  readonly room: string;
  /** The tables of every valid branch. */
  readonly tables: Entry<'table'>[] = [];
  private readonly byId = new Map<string, Entry>();
  private readonly shelves = new Map<string, Entry[]>();
  private readonly unreadable = new Map<string, Unreadable>();
  private readonly chain: Chain;
  private readonly gatekeeper: Gatekeeper;

  /** `founder` is the key in the room's link: its first host's. */
  constructor(founder: string) {
    this.room = roomId(founder);
    this.chain = new Chain(
      founder,
      (id) => this.get(id),
      (entry, branch) => {
        if (entry === branch.rounds.at(-1)?.table) this.tables.push(entry);
        this.gatekeeper.learn(entry, branch);
      },
    );
    this.gatekeeper = new Gatekeeper(this.room, founder, this.chain);
  }

  /** What a carrier asks before it takes an entry from another device. */
  get gate(): Gate {
    return this.gatekeeper;
  }

  get record(): RoomRecord {
    return this.chain.record;
  }

  /** The present host's key. */
  get host(): string {
    return this.record.host.key;
  }

  /** How many entries it holds. */
  get size(): number {
    return this.byId.size;
  }

  get fork(): Fork {
    return this.chain.fork;
  }

  get split(): Split | null {
    return this.chain.split;
  }

  get olderAppsBranch(): RoomRecord | null {
    return this.chain.olderAppsBranch;
  }

  /** What this device won't go back behind, for `remember` to take after a reload. */
  get pins(): string[] {
    return this.chain.pins;
  }

  /**
   * Whether the host has signed what only a newer app can read. `chain`: the room can't be followed past it.
   * `entry`: something is missing here, but the game goes on.
   */
  get newerFormat(): 'chain' | 'entry' | null {
    const { head, chain } = this.record;
    const byHost = [...this.unreadable.values()].filter(({ signer }) => signer === this.host);
    // One that the chain has gone on without is on a branch that lost.
    const isAhead = ({ prev }: Unreadable) => prev === head || (typeof prev === 'string' && !chain.has(prev));
    if (byHost.some(isAhead)) return 'chain';
    return byHost.some(({ prev }) => prev === undefined) ? 'entry' : null;
  }

  /** Whether an envelope holds an entry of this room, in any format. Whether its signer may send it is for `gate` to say. */
  admits(envelope: Envelope): boolean {
    return (readEntry(envelope) ?? readUnreadable(envelope))?.room === this.room;
  }

  /** Takes envelopes whose signatures hold. */
  add(envelopes: readonly Envelope[]): void {
    const fresh: Entry[] = [];
    for (const envelope of envelopes) {
      if (this.byId.has(envelope.id) || this.unreadable.has(envelope.id)) continue;
      const entry = readEntry(envelope);
      if (!entry) this.noteUnreadable(envelope);
      if (entry?.room !== this.room) continue;
      this.byId.set(entry.id, entry);
      fresh.push(entry);
      this.chain.note(entry);
      if (!isHostEntry(entry))
        this.shelve(shelfOf(entry.kind, entry.round, 'phase' in entry ? entry.phase : null), entry);
    }
    this.settle(fresh);
  }

  remember(pins: readonly string[]): void {
    this.chain.remember(pins);
    this.settle([]);
  }

  /** Holds this device to a milestone: by default, the last one that it shows now. */
  pin(milestone = this.record.milestone): void {
    this.chain.pin(milestone);
    this.settle([]);
  }

  /** A member's latest vote, from any of their browsers. */
  voteOf(key: string): Vote | undefined {
    return this.chain.votes.get(key);
  }

  /** Whether both entries are on the trunk, and `id` is not the earlier. */
  isAtOrAfter(id: string, other: string): boolean {
    return this.chain.isAtOrAfter(id, other);
  }

  /** Whether a new vote would tell the others anything that this one doesn't. */
  isOutdated(vote: Vote | undefined): boolean {
    return this.chain.turnings.some((id) => !vote || !this.isAtOrAfter(vote.head, id));
  }

  get(id: string): Entry | undefined {
    return this.byId.get(id);
  }

  /** The host's chain, from its first entry. */
  trunk(): HostEntry[] {
    return this.hostEntries([...this.record.chain]);
  }

  /** Each valid branch that lost to the trunk, from where it parts from it. */
  branches(): HostEntry[][] {
    return this.chain.rivalIds.map((ids) => this.hostEntries(ids));
  }

  /** All that it takes to rebuild the record: the host's chain, and the endorsements that it cites. */
  backbone(): Entry[] {
    const chain = this.trunk();
    const cited = chain.flatMap((entry) => (entry.kind === 'succession' ? entry.endorsements : []));
    return [...cited.flatMap((id) => this.get(id) ?? []), ...chain];
  }

  /** Players' entries of one kind and place, in no set order. Who may have signed them is the reader's to check. */
  find<K extends PlayerKind>(kind: K, round = 0, phase: number | null = null): readonly Entry<K>[] {
    return (this.shelves.get(shelfOf(kind, round, phase)) ?? []) as Entry<K>[];
  }

  private settle(fresh: Entry[]): void {
    this.chain.settle();
    this.gatekeeper.book(fresh);
  }

  private noteUnreadable(envelope: Envelope): void {
    const entry = readUnreadable(envelope);
    if (entry?.room !== this.room) return;
    this.unreadable.set(envelope.id, entry);
    this.gatekeeper.bookUnreadable(envelope);
  }

  private hostEntries(ids: string[]): HostEntry[] {
    return ids.flatMap((id) => this.get(id) ?? []).filter(isHostEntry);
  }

  private shelve(name: string, entry: Entry): void {
    const shelf = this.shelves.get(name);
    if (shelf) shelf.push(entry);
    else this.shelves.set(name, [entry]);
  }
}
