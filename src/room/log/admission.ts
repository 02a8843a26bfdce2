import type { Envelope } from '../../crypto/envelope';
import { isArchived } from '../checkpoints/archive';
import { isProven, mayBeCheckpoint } from '../checkpoints/lineage';
import type { Volume } from '../checkpoints/volume';
import { isLeave } from '../record/joins';
import { hasCurrentJoinProof } from '../record/key-rotation';
import { openPhase, type PhaseRecord, type RoomRecord } from '../record/record';
import { isWayOut } from '../wire/command';
import { isHostEntry, readEntry, type Entry, type HostEntry } from '../wire/entry';
import { BUDGETS, LIMITS } from '../wire/limits';
import { isAdmissibleName } from '../wire/text';
import { readUnreadable } from '../wire/unreadable';
import type { Chain } from './chain';

/** What a carrier asks of the room before it keeps an entry from another device. */
export interface Admission {
  /** Cheap, and asked before the signature is checked. `later` may turn into `now` once `version` has changed. */
  judge(entry: Envelope): 'now' | 'later' | 'never';
  /** Those of `entries` that can be taken now, all together. */
  ration(entries: readonly Envelope[]): Envelope[];
  version(): number;
  /** The same object for as long as nothing in it changes. */
  volume(): Volume;
}

/** A cost to one named account, which may be charged `max` in all. */
type Charge = readonly [account: string, amount: number, max: number];
type Spent = (account: string) => number;
type PlayerEntry = Exclude<Entry, HostEntry>;

/** The phase and seat that a seat key or a note key is valid for. */
interface Grant {
  round: number;
  phase: number;
  seat: number | 'notes';
}

const weightOf = ({ envelope }: Pick<Entry, 'envelope'>) => Math.max(envelope.bytes.length, BUDGETS.minBytes);

const placeOf = ({ prev, signer }: HostEntry) => `after/${prev}/${signer}`;

const chargeForUnreadable = (envelope: Envelope): Charge => [
  'unreadable',
  weightOf({ envelope }),
  BUDGETS.unreadableBytes,
];

function chargesForCommand(entry: Entry<'command'>): Charge[] {
  const [account, bytes] = [`commands/${entry.round}/${entry.signer}`, weightOf(entry)];
  const count: Charge = [`${account}/${isWayOut(entry)}`, 1, LIMITS.commands];
  return bytes > LIMITS.commandBytes ? [count, [`${account}/large`, bytes, BUDGETS.largeCommandsBytes]] : [count];
}

const fits = (charges: Charge[], spent: Spent) =>
  charges.every(([account, amount, max]) => spent(account) + amount <= max);

/**
 * Decides which of other devices' entries are kept. An entry is admitted if the chain entitles its signer to send it,
 * and if its cost fits the budgets of the accounts that it is charged to. Accounts are separate, so that nobody can use
 * up the budget for another player's moves or for the host's results.
 * Which of a flooder's entries a device keeps depends on which arrived first. That can't change the game, which follows
 * the chain, since every entry that the chain cites is admitted.
 */
export class AdmissionControl implements Omit<Admission, 'volume'> {
  /** `hosts`, `organisers`, `masters`, `members`, `grants` and `cited` are gathered from every valid branch. */
  private readonly hosts: Set<string>;
  private readonly organisers = new Set<string>();
  /** Each as its round and its key. */
  private readonly masters = new Set<string>();
  private readonly members: Set<string>;
  private readonly grants = new Map<string, Grant>();
  private readonly cited = new Set<string>();
  private readonly spent = new Map<string, number>();
  private readonly stopped = new WeakSet<PhaseRecord>();
  private rounds = 1;
  private changes = 0;
  private lastRecord: RoomRecord | null = null;

  constructor(
    private readonly room: string,
    private readonly founder: string,
    private readonly chain: Pick<Chain, 'record' | 'base'>,
  ) {
    this.hosts = new Set([founder]);
    this.members = new Set([founder]);
  }

  version(): number {
    return this.changes;
  }

  judge(envelope: Envelope): 'now' | 'later' | 'never' {
    const price = this.price(envelope, (account) => this.spent.get(account) ?? 0);
    return typeof price === 'string' ? price : 'now';
  }

  ration(envelopes: readonly Envelope[]): Envelope[] {
    const planned = new Map<string, number>();
    const spent: Spent = (account) => planned.get(account) ?? this.spent.get(account) ?? 0;
    return envelopes.filter((envelope) => {
      const price = this.price(envelope, spent);
      if (typeof price === 'string') return false;
      for (const [account, amount] of price) planned.set(account, spent(account) + amount);
      return true;
    });
  }

  /** Learns whom an entry entitles, once it has been placed on a valid branch. */
  learn(entry: HostEntry, { rounds, organiser }: RoomRecord): void {
    if (organiser) this.organisers.add(organiser.key);
    this.rounds = Math.max(this.rounds, rounds.length);
    if (entry.kind !== 'receipt' && entry.kind !== 'timer' && entry.kind !== 'answer') this.changes++;
    if (entry.kind === 'succession') this.hosts.add(entry.host.key);
    if (entry.kind === 'checkpoint') {
      this.hosts.add(entry.signer);
      for (const { key } of [...entry.members, ...entry.left]) this.members.add(key);
    }
    if (entry.kind === 'roster') for (const { key } of entry.members) this.members.add(key);
    if (entry.kind === 'table') for (const { key } of entry.seats) this.members.add(key);
    if (entry.kind === 'table' && entry.master) this.masters.add(`${entry.round}/${entry.master.key}`);
    if (entry.kind === 'receipt') for (const { declaration } of entry.receipts) this.cited.add(declaration);
    if (entry.kind !== 'result' && entry.kind !== 'handover') return;
    const { round, phase } = entry;
    entry.seatKeys.forEach((key, seat) => this.grants.set(key, { round, phase, seat }));
    this.grants.set(entry.noteKey, { round, phase, seat: 'notes' });
    for (const id of entry.talk) this.cited.add(id);
  }

  /** Charges for entries that the device now holds, however they came. Call it after the chain has settled. */
  charge(entries: readonly Entry[]): void {
    const spent: Spent = (account) => this.spent.get(account) ?? 0;
    if (this.lastRecord !== this.chain.record) this.changes++;
    this.lastRecord = this.chain.record;
    for (const entry of entries) {
      for (const [account, amount] of this.charges(entry, spent) ?? [])
        this.spent.set(account, spent(account) + amount);
      if (entry.kind !== 'succession') continue;
      // A succession can't be placed on the chain without its endorsements, so they must be admitted.
      for (const id of entry.endorsements) this.cited.add(id);
      this.changes++;
    }
  }

  /** Admits nothing more of a closed phase, and so can forget which of its entries were cited, and what was spent. */
  stopAdmitting(phase: PhaseRecord): void {
    if (this.stopped.has(phase)) return;
    this.stopped.add(phase);
    this.changes++;
    for (const { declaration } of phase.receipts) this.cited.delete(declaration);
    for (const id of phase.closedBy?.talk ?? []) this.cited.delete(id);
    for (const { entry } of phase.epochs) {
      for (const key of [...entry.seatKeys, entry.noteKey]) {
        for (const kind of ['declaration', 'note', 'chat']) this.spent.delete(`${kind}/${key}`);
      }
    }
  }

  /**
   * Forgets that a chain entry has taken its place, so that one more there would not count as a fork. That gives its
   * signer nothing: the present host may add entries at will, and former hosts pay by the byte.
   */
  forgetPlace(entry: HostEntry): void {
    this.spent.delete(placeOf(entry));
  }

  chargeUnreadable(envelope: Envelope): void {
    const [account, amount] = chargeForUnreadable(envelope);
    this.spent.set(account, (this.spent.get(account) ?? 0) + amount);
  }

  /** What admitting an envelope would cost, or, if it can't be admitted now, whether it may be later. */
  private price(envelope: Envelope, spent: Spent): Charge[] | 'later' | 'never' {
    const { length } = envelope.bytes;
    if (length > LIMITS.hostEntryBytes) return 'never';
    // Large entries are parsed only for a known signer, or if they look like a checkpoint, which proves its own.
    if (length > this.maxBytesFrom(envelope.signer) && !mayBeCheckpoint(envelope)) return 'later';
    const entry = readEntry(envelope);
    if (!entry) return this.priceOfUnreadable(envelope, spent);
    const { base, record } = this.chain;
    if (entry.room !== this.room || (base && isArchived(entry, base))) return 'never';
    if (!isHostEntry(entry) && this.isOfStoppedPhase(entry)) return 'never';
    if (entry.kind === 'checkpoint' && !isProven(entry, this.founder, record.lineage)) return 'never';
    return this.affordable(entry, spent) ?? 'later';
  }

  private maxBytesFrom(signer: string): number {
    if (this.hosts.has(signer)) return LIMITS.hostEntryBytes;
    if (this.organisers.has(signer)) return LIMITS.largeCommandBytes;
    return this.members.has(signer) || this.grants.has(signer) ? LIMITS.postBytes : LIMITS.successionBytes;
  }

  private isOfStoppedPhase(entry: PlayerEntry): boolean {
    const phase = 'phase' in entry && this.chain.record.rounds[entry.round]?.phases[entry.phase ?? -1];
    return !!phase && this.stopped.has(phase);
  }

  /** An entry in a newer format is kept only if the present host signed it. */
  private priceOfUnreadable(envelope: Envelope, spent: Spent): Charge[] | 'later' | 'never' {
    const entry = readUnreadable(envelope);
    if (entry?.room !== this.room) return 'never';
    // A chain entry may have arrived before the succession that makes its signer the host.
    if (entry.signer !== this.chain.record.host.key) return entry.prev ? 'later' : 'never';
    const charges = [chargeForUnreadable(envelope)];
    return fits(charges, spent) ? charges : 'never';
  }

  private affordable(entry: Entry, spent: Spent): Charge[] | null {
    const charges = this.charges(entry, spent);
    if (this.cited.has(entry.id) && !isHostEntry(entry)) return charges ?? [];
    return charges && fits(charges, spent) ? charges : null;
  }

  /** Null if nothing known so far entitles the signer to this entry. */
  private charges(entry: Entry, spent: Spent): Charge[] | null {
    if (isHostEntry(entry)) return this.chargesForChain(entry, spent);
    if (entry.kind === 'join') return this.chargesForJoin(entry);
    const isMasters = this.masters.has(`${entry.round}/${entry.signer}`);
    if (entry.kind === 'cue') return isMasters ? this.chargesForChat(entry, entry.signer) : null;
    if (entry.kind === 'chat' && entry.phase !== null && isMasters) return this.chargesForChat(entry, entry.signer);
    if ('phase' in entry && entry.phase !== null) return this.chargesInPlay(entry, entry.phase);

    const { kind, round, signer } = entry;
    if (!this.members.has(signer) || round >= this.rounds) return null;
    if (entry.kind === 'command') return this.organisers.has(signer) ? chargesForCommand(entry) : null;
    if (kind !== 'chat') return [[`member/${round}/${signer}`, weightOf(entry), BUDGETS.memberBytes]];
    if (this.chain.record.removed.includes(signer)) return null;
    return [[`chat/${round}/${signer}`, 1, LIMITS.chatLines], ...this.chargesForChat(entry, signer)];
  }

  private chargesForChain(entry: HostEntry, spent: Spent): Charge[] | null {
    const { id, signer } = entry;
    const { host, chain } = this.chain.record;
    const isPresent = signer === host.key || chain.has(id);
    if (!isPresent && entry.kind === 'succession' && entry.host.key === signer && entry.endorsements.length > 0) {
      return this.members.has(signer) ? [[`claims/${signer}`, 1, BUDGETS.electionClaims]] : null;
    }
    if (!this.hosts.has(signer) && entry.kind !== 'checkpoint') return null;
    // Former hosts share one budget, since any of them can appoint more hosts on a branch of its own.
    const payer = isPresent ? signer : 'former';
    const place = placeOf(entry);
    const charges: Charge[] = [[place, 1, Infinity]];
    if (spent(place) > 0) charges.push([`forks/${payer}`, 1, BUDGETS.forks]);
    if (!isPresent) charges.push(['former', weightOf(entry), BUDGETS.formerHostsBytes]);
    if (!isPresent && entry.kind === 'checkpoint') charges.push(['checkpoints', 1, BUDGETS.checkpoints]);
    return charges;
  }

  /** Removing a member changes the room's secret, so join limits start again. That lets a host end a flood of joins. */
  private chargesForJoin(entry: Entry<'join'>): Charge[] | null {
    const { record } = this.chain;
    // The host ignores such joins, so they would use up the limit and leave it nobody to remove.
    if (!isAdmissibleName(entry.name)) return null;
    const secretNumber = record.renewals.length;
    const isMember = this.members.has(entry.signer);
    // Leaves have an account of their own, so that no flood can keep a member from leaving.
    if (isMember && isLeave(entry)) return [[`leaves/${entry.signer}`, 1, BUDGETS.joinsEach]];
    if (!hasCurrentJoinProof(record, entry)) return isMember ? this.chargesIfLate(entry) : null;
    const own: Charge = [`joins/${secretNumber}/${entry.signer}`, 1, BUDGETS.joinsEach];
    return [
      own,
      isMember
        ? [`changes/${secretNumber}`, 1, BUDGETS.changes]
        : [`requests/${secretNumber}`, 1, BUDGETS.joinRequests],
    ];
  }

  private chargesInPlay(entry: PlayerEntry, phase: number): Charge[] | null {
    const { id, kind, round, signer } = entry;
    const grant = this.grants.get(signer);
    if (grant?.round !== round || grant.phase !== phase || (grant.seat === 'notes') !== (kind === 'note')) return null;
    const epoch = openPhase(this.chain.record.rounds.at(-1))?.epochs.at(-1)?.entry;
    const isInForce = signer === (grant.seat === 'notes' ? epoch?.noteKey : epoch?.seatKeys[grant.seat]);
    if (!isInForce && !this.cited.has(id)) return this.chargesIfLate(entry);

    const account = `${kind}/${signer}`;
    if (kind === 'declaration') return [[account, 1, LIMITS.declarations]];
    if (kind !== 'note') return [[account, 1, LIMITS.chatLines], ...this.chargesForChat(entry, grant.seat)];
    return [
      [account, 1, LIMITS.notes],
      [`notes/${round}`, 1, BUDGETS.notesInGame],
    ];
  }

  private chargesForChat(entry: Entry, author: string | number): Charge[] {
    return [
      [`talk/${entry.round}/${author}`, weightOf(entry), BUDGETS.chatBytesEach],
      [`talk/${entry.round}`, weightOf(entry), BUDGETS.chatBytes],
    ];
  }

  /** An entry that came too late doesn't change the game, but a few are kept so that the audit can report them. */
  private chargesIfLate(entry: Entry): Charge[] {
    return [
      [`late/${entry.kind}/${entry.signer}`, 1, BUDGETS.lateEach],
      [`late/${entry.round}`, weightOf(entry), BUDGETS.lateBytes],
    ];
  }
}

/**
 * Passes to `add` every envelope that is admitted. It goes in batches, since adding some entries may entitle others.
 */
export function admitAll(admission: Admission, envelopes: readonly Envelope[], add: (batch: Envelope[]) => void): void {
  const rest = new Set(envelopes);
  for (let batch; (batch = admission.ration([...rest])).length > 0;) {
    for (const envelope of batch) rest.delete(envelope);
    add(batch);
  }
}
