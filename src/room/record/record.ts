/** The record is the room's public state. `extend` builds it from the host's chain, one entry at a time. */
import {
  isLobby,
  type Appointment,
  type Checkpoint,
  type Entry,
  type FormerMember,
  type Holder,
  type HostEntry,
  type KeyRotation,
  type Lobby,
  type Member,
  type PastKeyRotation,
  type Receipt,
  type Timer,
} from '../wire/entry';
import type { RoomNetwork } from '../wire/network';
import { isUpdateNotice } from './branch-votes';

/** One set of seat keys and sealed parts. A result starts an epoch, and so does a handover in the middle of a phase. */
export interface KeyEpoch {
  entry: Entry<'result' | 'handover'>;
  /** Who held each seat then. */
  holders: Holder[];
}

export interface PhaseRecord {
  result: Entry<'result'>;
  /** The first is started by the result, and any others by handovers. */
  epochs: KeyEpoch[];
  /** In the order in which the host gave them, which is the order in which the declarations rank. */
  receipts: Receipt[];
  timer: Timer;
  /** The result that closed it. */
  closedBy: Entry<'result'> | null;
}

export interface RoundRecord {
  lobby: Lobby;
  table: Entry<'table'> | null;
  /** The install of the host's browser that made the table. The game's secret depends on it. */
  install: string;
  /** Who holds each seat now. */
  holders: Holder[];
  handovers: Entry<'handover'>[];
  phases: PhaseRecord[];
  /** The game secret as it was passed to the present host, if another one dealt the game. */
  inherited: Entry<'succession'>['secret'];
  /** The host's game secret, once it is revealed. */
  secret: string | null;
  /** Whether the room's network settings were changed during the game. */
  hasChangedServers: boolean;
}

/** What the host's chain of entries says, read from its start or from a checkpoint. It is public: every device has the same one. */
export interface RoomRecord {
  head: string | null;
  /** The ids of the chain's entries. */
  chain: Set<string>;
  /** How many earlier entries of the chain have been archived. */
  archivedEntries: number;
  /** Oldest first. A room that has none is in format 1. */
  checkpoints: Checkpoint[];
  /** The checkpoint before which, according to the last deal, everything is to be archived. */
  keepFrom: Checkpoint | null;
  /** `install` tells apart the browsers that hold one key. Only one of them hosts. */
  host: { key: string; install: string };
  /** Set while the host is a dealer. */
  organiser: Appointment | null;
  /** The id of the last command that a dealer wrote an entry for, answered or not. */
  lastCommand: string | null;
  /** The ids of all commands that a dealer has written an entry or an answer for. */
  takenCommands: Set<string>;
  lastAnswer: Entry<'answer'> | null;
  lastRefusal: Entry<'answer'> | null;
  /** `term` counts the changes of host, and `elections` those of them that a majority made. */
  term: number;
  elections: number;
  /** The last change of host. `isMove`: the host stayed the same person, in another browser. */
  succession: { id: string; isMove: boolean } | null;
  /** The ids of the successions that gave the room to another member, oldest first. */
  lineage: string[];
  /**
   * The last entry that a device pins itself to: a result, a reveal, a new game, a removal, or another member becoming
   * host.
   */
  milestone: string | null;
  /** The latest term in which a guest is known to have made a move. */
  followed: number;
  members: Member[];
  removed: string[];
  /** The members who left most recently, oldest first. */
  left: FormerMember[];
  /** The rotations of the room's secret, oldest first. */
  renewals: PastKeyRotation[];
  network: RoomNetwork | null;
  /** The link to a voice call, as the host wrote it. It has not been checked. */
  call: string | null;
  /** Indexed by round number. The slots before `firstRound` are empty, so iterate with `heldRounds`. */
  rounds: RoundRecord[];
  firstRound: number;
}

export const emptyRecord = (founder: string): RoomRecord => ({
  head: null,
  chain: new Set(),
  archivedEntries: 0,
  checkpoints: [],
  keepFrom: null,
  host: { key: founder, install: '' },
  organiser: null,
  lastCommand: null,
  takenCommands: new Set(),
  lastAnswer: null,
  lastRefusal: null,
  term: 0,
  elections: 0,
  succession: null,
  lineage: [],
  milestone: null,
  followed: 0,
  members: [],
  removed: [],
  left: [],
  renewals: [],
  network: null,
  call: null,
  rounds: [],
  firstRound: 0,
});

/** The rounds that have not been archived. */
export const heldRounds = ({ rounds, firstRound }: RoomRecord) => rounds.slice(firstRound);

/** The phase that is open for declarations and talk, if any. */
export function openPhase(round: RoundRecord | undefined): PhaseRecord | undefined {
  const last = round?.phases.at(-1);
  return last && !last.result.turn.winner && !round?.secret ? last : undefined;
}

/** The result that ended a game with a winner, if there is one. */
export function finalResult(round: RoundRecord | undefined): Entry<'result'> | undefined {
  const last = round?.phases.at(-1)?.result;
  return last?.turn.winner ? last : undefined;
}

/** The first of the rounds that led up to round `number`: the one after the last earlier game that had a winner. */
export const firstAttemptAt = ({ rounds, firstRound }: RoomRecord, number: number) =>
  firstRound + rounds.slice(firstRound, number).findLastIndex(finalResult) + 1;

/**
 * Whether round `number` may begin with a checkpoint. It may only follow a game with a winner, so that it can't hide an
 * abandoned one.
 */
export const isFreshStart = ({ rounds, firstRound }: RoomRecord, number: number) =>
  number === rounds.length && (number === firstRound || finalResult(rounds.at(-1)) !== undefined);

/** Whether a member is the host or a dealer's organiser. Either must hand that on before leaving. */
export const isInCharge = ({ host, organiser }: RoomRecord, key: string) => key === host.key || key === organiser?.key;

/** The keys of the members with devices of their own: those at the table, if there is one. */
export function peopleIn({ members, rounds }: RoomRecord): string[] {
  const round = rounds.at(-1);
  const isSeated = (key: string) => !round?.table || round.holders.some((holder) => holder.key === key);
  return members.flatMap(({ key, lodging }) => (!lodging && isSeated(key) ? key : []));
}

export type RotatingRoster = Entry<'roster'> & { renewal: KeyRotation };

export const isKeyRotation = (entry: Entry): entry is RotatingRoster =>
  entry.kind === 'roster' && entry.renewal !== undefined;

export const keyRotationIn = ({ id, round, members, renewal }: RotatingRoster): PastKeyRotation => ({
  ...renewal,
  id,
  round,
  boxes: members.map(({ box }) => box),
});

const isMilestone = ({ host, rounds }: RoomRecord, entry: HostEntry) =>
  entry.kind === 'result' ||
  entry.kind === 'reveal' ||
  (isLobby(entry) && entry.round > 0 && entry.round === rounds.length) ||
  isKeyRotation(entry) ||
  (entry.kind === 'succession' && entry.host.key !== host.key);

const appointedBy = ({ id }: HostEntry, key: string): Appointment => ({ key, appointment: id, answered: 0 });

/** Adds the chain's next entry to the record. An entry that makes no sense at this point changes nothing. */
export function extend(record: RoomRecord, entry: HostEntry): void {
  record.head = entry.id;
  record.chain.add(entry.id);
  if (isUpdateNotice(entry) || (entry.kind === 'checkpoint' && !isFreshStart(record, entry.round))) return;
  if (entry.kind === 'checkpoint') record.checkpoints.push(entry);
  if (isMilestone(record, entry)) record.milestone = entry.id;
  // The secret of an abandoned game may follow the next one's lobby.
  const round = entry.kind === 'reveal' ? record.rounds[entry.round] : record.rounds.at(-1);
  if (entry.kind === 'receipt') record.followed = Math.max(record.followed, Math.min(entry.followed, record.term));
  if (entry.cause) {
    record.lastCommand = entry.cause;
    record.takenCommands.add(entry.cause);
  }
  if (entry.kind === 'roster') {
    record.members = entry.members;
    record.removed = entry.removed;
    record.left = entry.left ?? [];
    if (entry.call !== undefined) record.call = entry.call;
    if (isKeyRotation(entry)) record.renewals.push(keyRotationIn(entry));
  } else if (entry.kind === 'network') {
    record.network = entry.network;
    if (round?.table) round.hasChangedServers = true;
  } else if (entry.kind === 'organiser') {
    record.organiser &&= appointedBy(entry, entry.key);
  } else if (entry.kind === 'answer') {
    record.organiser &&= { ...record.organiser, answered: record.organiser.answered + 1 };
    record.takenCommands.add(entry.command);
    record.lastAnswer = entry;
    if (entry.refusal !== undefined) record.lastRefusal = entry;
  } else if (entry.kind === 'succession') {
    if (entry.signer !== record.host.key) record.elections++;
    record.succession = { id: entry.id, isMove: entry.host.key === record.host.key };
    if (!record.succession.isMove) {
      record.lineage.push(entry.id);
      record.organiser = entry.organiser ? appointedBy(entry, entry.organiser) : null;
    }
    record.term++;
    record.host = entry.host;
    if (round) round.inherited = entry.secret;
  } else if (isLobby(entry) && entry.round === record.rounds.length) {
    const fresh = { table: null, install: '', holders: [], handovers: [], phases: [], inherited: null, secret: null };
    record.rounds.push({ lobby: entry, ...fresh, hasChangedServers: false });
  } else if (round?.lobby.round === entry.round) {
    if (entry.kind === 'table' && !round.table) round.install = record.host.install;
    extendRound(round, entry);
    if (entry.kind === 'result' && round.phases[0]?.result === entry)
      record.keepFrom = record.checkpoints.find(({ id }) => id === entry.keepFrom) ?? record.keepFrom;
  }
}

function extendRound(round: RoundRecord, entry: HostEntry): void {
  const phase = openPhase(round);
  if (entry.kind === 'lobby' && !round.table) {
    round.lobby = entry;
  } else if (entry.kind === 'table' && !round.table) {
    round.table = entry;
    round.holders = entry.seats;
  } else if (entry.kind === 'result') {
    if (!round.table || entry.phase !== round.phases.length || (entry.phase > 0 && !phase)) return;
    if (phase) phase.closedBy = entry;
    const epochs = [{ entry, holders: round.holders }];
    round.phases.push({ result: entry, epochs, receipts: [], timer: { deadline: entry.deadline }, closedBy: null });
  } else if (entry.kind === 'reveal') {
    round.secret ??= entry.secret;
  } else if (!phase || !('phase' in entry) || entry.phase !== phase.result.phase) {
    return;
  } else if (entry.kind === 'receipt') {
    phase.receipts.push(...entry.receipts);
  } else if (entry.kind === 'timer') {
    phase.timer = entry.timer;
  } else if (entry.seat < round.holders.length) {
    round.holders = round.holders.with(entry.seat, entry.to);
    round.handovers.push(entry);
    phase.epochs.push({ entry, holders: round.holders });
  }
}

/**
 * The seat that a key signs for in a phase, and the index of its key epoch. Both are -1 for a key that is no seat's.
 */
export function seatOf({ epochs }: PhaseRecord, key: string): { seat: number; epoch: number } {
  const epoch = epochs.findIndex(({ entry }) => entry.seatKeys.includes(key));
  return { seat: epochs[epoch]?.entry.seatKeys.indexOf(key) ?? -1, epoch };
}

/** The seats whose last accepted "ready" is true. */
export function readySeats({ receipts }: PhaseRecord): number[] {
  const words = new Map(receipts.flatMap(({ seat, ready }) => (ready === undefined ? [] : [[seat, ready] as const])));
  return [...words.keys()].filter((seat) => words.get(seat));
}
