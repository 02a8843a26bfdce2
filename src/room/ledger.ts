import type { Envelope } from '../crypto/envelope';
import { isArchived, splitAt, strayEntries, type PastGames, type StoredGames } from './checkpoints/archive';
import { nextStart, type Skip } from './checkpoints/skipping';
import { volumeOf, type Volume } from './checkpoints/volume';
import { roomId } from './link';
import { AdmissionControl, type Admission } from './log/admission';
import { Chain, type Fork } from './log/chain';
import type { Split } from './log/fork-choice';
import { isVote, type Vote } from './record/branch-votes';
import { latest } from './record/memo';
import { isKeyRotation, type RoomRecord, type RotatingRoster } from './record/record';
import {
  isHostEntry,
  readEntry,
  type Checkpoint,
  type Entry,
  type Format,
  type HostEntry,
  type PlayerDraft,
} from './wire/entry';
import { readUnreadable, type Unreadable } from './wire/unreadable';

type PlayerKind = PlayerDraft['kind'];

/** Joins and votes outlast rounds, so each kind is kept together. */
const bucketOf = (kind: PlayerKind, round: number, phase: number | null) =>
  kind === 'join' ? kind : `${kind}/${round}/${phase}`;

export interface LedgerOptions {
  /** The last change of host that this device's link, or its memory, knows of. */
  hostPin?: string | undefined;
  /** Makes it a ledger of games that were put away, which puts nothing away itself. Its chain starts at `base`. */
  past?: { base: Checkpoint | null; pin: string };
}

/**
 * The entries that a device holds, sorted for reading. Only the pin depends on the order in which they came. When a
 * deal says so, it starts afresh at a checkpoint, and what lay before goes to `toArchive`.
 */
export class Ledger {
  readonly room: string;
  /** What a carrier asks before it takes an entry from another device. */
  readonly admission: Admission = {
    judge: (entry) => this.admissionControl.judge(entry),
    ration: (entries) => this.admissionControl.ration(entries),
    version: () => this.earlierVersions + this.admissionControl.version(),
    volume: () =>
      this.latestVolume([this.record.checkpoints[0], this.base], () =>
        volumeOf(this.record, this.base, () => this.backbone()),
      ),
  };
  /** The tables of every valid branch. */
  tables: Entry<'table'>[] = [];
  /** Oldest first, for the session to store and take off. */
  readonly toArchive: PastGames[] = [];
  /** The latest games put away among which one had a winner, so that its ending can still be shown. */
  lastArchived: PastGames | null = null;
  /** Set while the room is at a checkpoint that this device's chain doesn't reach. */
  skip: Skip | null = null;
  private readonly byId = new Map<string, Entry>();
  private readonly buckets = new Map<string, Entry[]>();
  private readonly unreadable = new Map<string, Unreadable>();
  /** The chains that start at checkpoints which are on no branch of `chain`. */
  private readonly detached = new Map<Checkpoint, Chain>();
  private readonly latestVolume = latest<Volume>();
  private readonly isPast: boolean;
  private checkpoints: Checkpoint[] = [];
  private heldTables: Entry<'table'>[] = [];
  private keyRotations: RotatingRoster[] = [];
  private chain!: Chain;
  private admissionControl!: AdmissionControl;
  private earlierVersions = 0;
  private hostPin: string | undefined;

  /** `founder` is the key in the room's link: its first host's. */
  constructor(
    private readonly founder: string,
    { hostPin, past }: LedgerOptions = {},
  ) {
    this.room = roomId(founder);
    this.hostPin = hostPin;
    this.isPast = past !== undefined;
    this.startAt(past?.base ?? null, past?.base ? [past.base] : [], past ? [past.pin] : []);
  }

  /** The checkpoint at which the chain starts, once earlier games have been put away. */
  get base(): Checkpoint | null {
    return this.chain.base;
  }

  /** @deprecated Use `admission`. */
  get gate(): Admission {
    return this.admission;
  }

  get format(): Format {
    return this.record.checkpoints.length > 0 ? 2 : 1;
  }

  /** Whether it is still waiting for the change of host that it was told to expect. */
  get awaitsHost(): boolean {
    return this.hostPin !== undefined;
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

  /** Whether an envelope holds an entry of this room, in any format. Whether its signer may send it is for `admission` to say. */
  admits(envelope: Envelope): boolean {
    return (readEntry(envelope) ?? readUnreadable(envelope))?.room === this.room;
  }

  /** Takes envelopes whose signatures hold. */
  add(envelopes: readonly Envelope[]): void {
    const fresh: Entry[] = [];
    const stale: Entry[] = [];
    for (const envelope of envelopes) {
      if (this.byId.has(envelope.id) || this.unreadable.has(envelope.id)) continue;
      const entry = readEntry(envelope);
      if (!entry) this.noteUnreadable(envelope);
      if (entry?.room !== this.room) continue;
      if (this.base && isArchived(entry, this.base)) {
        stale.push(entry);
      } else {
        this.hold(entry);
        fresh.push(entry);
      }
    }
    if (stale.length > 0) this.toArchive.push(strayEntries(stale));
    this.settle(fresh);
  }

  /** Another ledger, of games that were put away. */
  reopen({ base, pin, entries, copies = [] }: StoredGames): Ledger {
    const first = entries.find(({ id }) => id === base);
    const checkpoint = first && readEntry(first);
    const ledger = new Ledger(this.founder, {
      past: { base: checkpoint?.kind === 'checkpoint' ? checkpoint : null, pin },
    });
    ledger.add([...entries, ...copies]);
    return ledger;
  }

  /** Goes on to where the room is now, past the games that this device missed. */
  skipAhead(): void {
    if (!this.skip) return;
    this.hostPin = undefined;
    this.archiveBefore(this.skip.to, this.skip.record);
  }

  /** Where the table is divided, gives up what this device has shown and follows the others. */
  changeSides(): void {
    if (this.skip) this.skipAhead();
    else if (this.split) this.pin(this.split.pin);
  }

  /** The present host's renewals of the secret in games that this device hasn't reached, the latest first. */
  keyRotationsAhead(): RotatingRoster[] {
    const { rounds } = this.record;
    const isAhead = ({ id, signer, round }: Entry) =>
      signer === this.host && round >= rounds.length - 1 && !this.chain.has(id);
    return (this.hostPin ? [] : this.keyRotations).filter(isAhead).sort((a, b) => b.round - a.round);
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
    return this.chain.turningPoints.some((id) => !vote || !this.isAtOrAfter(vote.head, id));
  }

  get(id: string): Entry | undefined {
    return this.byId.get(id);
  }

  /** The host's chain, from its first entry or from `base`. */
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

  /** The least of the backbone from which a device can start at `base`: up to the deal that keeps from it. */
  startingEntries(): Entry[] {
    const backbone = this.base ? this.backbone() : [];
    return backbone.slice(0, backbone.findIndex((one) => one.kind === 'result' && one.keepFrom === this.base?.id) + 1);
  }

  /** Tables that the host of `base` drew on a branch whose start was put away. */
  strayTables(): Entry<'table'>[] {
    return this.heldTables.filter((table) => table.signer === this.base?.signer && !this.tables.includes(table));
  }

  /** Players' entries of one kind and place, in no set order. Who may have signed them is the reader's to check. */
  find<K extends PlayerKind>(kind: K, round = 0, phase: number | null = null): readonly Entry<K>[] {
    return (this.buckets.get(bucketOf(kind, round, phase)) ?? []) as Entry<K>[];
  }

  private settle(fresh: Entry[]): void {
    this.chain.settle();
    if (this.isPast) return;
    const { record, hostPin } = this;
    if (hostPin && (this.chain.has(hostPin) || record.lineage.includes(hostPin))) this.hostPin = undefined;
    const next = nextStart(this, this.settleDetached(), this.hostPin);
    if ('from' in next) return this.archiveBefore(next.from, next.record);
    this.skip = next.skip;
    this.admissionControl.charge(fresh);
  }

  /** Gives the record of each. */
  private settleDetached(): RoomRecord[] {
    for (const checkpoint of this.checkpoints) {
      if (this.chain.has(checkpoint.id)) this.detached.delete(checkpoint);
      else if (!this.detached.has(checkpoint)) this.detached.set(checkpoint, this.chainFrom(checkpoint));
    }
    for (const chain of this.detached.values()) chain.settle();
    return [...this.detached.values()].map(({ record }) => record);
  }

  /** A chain over all that is held. */
  private chainFrom(base: Checkpoint | null): Chain {
    const chain = new Chain(
      this.founder,
      (id) => this.get(id),
      (entry, branch) => {
        if (entry === branch.rounds.at(-1)?.table && !this.tables.includes(entry)) this.tables.push(entry);
        this.admissionControl.learn(entry, branch);
      },
      base,
    );
    for (const entry of this.byId.values()) chain.note(entry);
    return chain;
  }

  private archiveBefore(base: Checkpoint, ahead: RoomRecord): void {
    const { past, kept } = splitAt(base, ahead, this, [...this.byId.values()]);
    if (past.entries.length > 0) this.toArchive.push(past);
    if (past.games.length > 0) this.lastArchived = past;
    const pins = this.pins.filter((id) => ahead.chain.has(id) || !this.byId.has(id));
    this.earlierVersions = this.admission.version() + 1;
    this.startAt(base, kept, pins);
  }

  private startAt(base: Checkpoint | null, entries: Entry[], pins: string[] = []): void {
    for (const index of [this.byId, this.buckets, this.detached]) index.clear();
    [this.tables, this.heldTables, this.checkpoints, this.keyRotations] = [[], [], [], []];
    this.admissionControl = new AdmissionControl(this.room, this.founder, this);
    this.chain = this.chainFrom(base);
    for (const entry of entries) this.hold(entry);
    this.chain.remember(pins);
    this.settle(entries);
  }

  private hold(entry: Entry): void {
    this.byId.set(entry.id, entry);
    this.chain.note(entry);
    for (const chain of this.detached.values()) chain.note(entry);
    if (entry.kind === 'checkpoint') this.checkpoints.push(entry);
    if (entry.kind === 'table') this.heldTables.push(entry);
    if (isKeyRotation(entry)) this.keyRotations.push(entry);
    if (isHostEntry(entry)) return;
    this.addToBucket(
      bucketOf(entry.kind, isVote(entry) ? 0 : entry.round, 'phase' in entry ? entry.phase : null),
      entry,
    );
  }

  private noteUnreadable(envelope: Envelope): void {
    const entry = readUnreadable(envelope);
    if (entry?.room !== this.room) return;
    this.unreadable.set(envelope.id, entry);
    this.admissionControl.chargeUnreadable(envelope);
  }

  private hostEntries(ids: string[]): HostEntry[] {
    return ids.flatMap((id) => this.get(id) ?? []).filter(isHostEntry);
  }

  private addToBucket(name: string, entry: Entry): void {
    const bucket = this.buckets.get(name);
    if (bucket) bucket.push(entry);
    else this.buckets.set(name, [entry]);
  }
}
