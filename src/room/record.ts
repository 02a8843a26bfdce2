import type { Entry, HostEntry, Member, Receipt, Timer } from './wire/entry';

export interface PhaseRecord {
  result: Entry<'result'>;
  /** In the order in which the host gave them, which is the order in which the declarations rank. */
  receipts: Receipt[];
  timer: Timer;
  /** The result that closed it. */
  closedBy: Entry<'result'> | null;
}

export interface RoundRecord {
  lobby: Entry<'lobby'>;
  table: Entry<'table'> | null;
  phases: PhaseRecord[];
  /** The host's game secret, once it is revealed. */
  secret: string | null;
}

/** What the host's chain of entries says, read from its start. It is public: every device has the same one. */
export interface RoomRecord {
  head: string | null;
  members: Member[];
  removed: string[];
  rounds: RoundRecord[];
}

export const emptyRecord = (): RoomRecord => ({ head: null, members: [], removed: [], rounds: [] });

/** The phase in which declarations and talk are taken now, if any. */
export function openPhase(round: RoundRecord | undefined): PhaseRecord | undefined {
  const last = round?.phases.at(-1);
  return last && !last.result.turn.winner && !round?.secret ? last : undefined;
}

/** Adds the chain's next entry to the record. An entry that makes no sense at this point changes nothing. */
export function extend(record: RoomRecord, entry: HostEntry): void {
  record.head = entry.id;
  if (entry.kind === 'roster') {
    record.members = entry.members;
    record.removed = entry.removed;
    return;
  }
  if (entry.kind === 'lobby' && entry.round === record.rounds.length) {
    record.rounds.push({ lobby: entry, table: null, phases: [], secret: null });
    return;
  }

  const round = record.rounds.at(-1);
  if (round?.lobby.round !== entry.round) return;
  const phase = openPhase(round);
  switch (entry.kind) {
    case 'lobby':
      if (!round.table) round.lobby = entry;
      return;
    case 'table':
      round.table ??= entry;
      return;
    case 'result':
      if (!round.table || entry.phase !== round.phases.length || (entry.phase > 0 && !phase)) return;
      if (phase) phase.closedBy = entry;
      round.phases.push({ result: entry, receipts: [], timer: { deadline: entry.deadline }, closedBy: null });
      return;
    case 'receipt':
      if (phase?.result.phase === entry.phase) phase.receipts.push(...entry.receipts);
      return;
    case 'timer':
      if (phase?.result.phase === entry.phase) phase.timer = entry.timer;
      return;
    case 'reveal':
      round.secret ??= entry.secret;
  }
}

/** The seats whose last word is that they are ready. */
export function readySeats({ receipts }: PhaseRecord): number[] {
  const words = new Map(receipts.flatMap(({ seat, ready }) => (ready === undefined ? [] : [[seat, ready] as const])));
  return [...words.keys()].filter((seat) => words.get(seat));
}
