/** Which chat lines and notes count, and in what order. */
import type { Entry } from '../wire/entry';
import { LIMITS } from '../wire/limits';
import { MASTER, type Channel } from '../wire/post';
import type { LedgerQueries } from './queries';
import { seatOf, type PhaseRecord } from './record';

interface Ordered {
  id: string;
  order: number;
}

/** Sorts lines by their counter, not by their time, so a reply follows what it answers whatever the clocks say. */
export const inOrder = <T extends Ordered>(lines: readonly T[]): T[] =>
  lines.toSorted((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));

/** At most this many lines are assumed to be still on their way to a device. */
const MAX_UNSEEN = 1000;

/**
 * The counter for a new line. Counters far ahead are ignored, or one line at the maximum would leave no room for later
 * ones.
 */
export const nextOrder = (lines: readonly Ordered[]) =>
  1 + lines.reduce((max, { order }) => (order > lines.length + MAX_UNSEEN ? max : Math.max(max, order)), 0);

function withinLimit<T extends Ordered & { signer: string }>(lines: readonly T[]): T[] {
  const counts = new Map<string, number>();
  return inOrder(lines).filter(({ signer }) => {
    const count = (counts.get(signer) ?? 0) + 1;
    counts.set(signer, count);
    return count <= LIMITS.chatLines;
  });
}

const listedTalk = new WeakMap<readonly string[], ReadonlySet<string>>();

/**
 * The ids of the talk that counts for a key epoch that has ended, as the host listed them. Undefined while the epoch
 * lasts.
 */
export function fixedTalk(phase: PhaseRecord, epoch: number): ReadonlySet<string> | undefined {
  const next = phase.closedBy ?? phase.epochs[epoch + 1]?.entry;
  if (next && !listedTalk.has(next.talk)) listedTalk.set(next.talk, new Set(next.talk));
  return next && listedTalk.get(next.talk);
}

function counted<T extends { id: string }>(
  phase: PhaseRecord,
  entries: readonly T[],
  epochOf: (entry: T) => number,
): T[] {
  const lists = phase.epochs.map((_, epoch) => fixedTalk(phase, epoch));
  return entries.filter((entry) => epochOf(entry) >= 0 && (lists[epochOf(entry)]?.has(entry.id) ?? true));
}

/** `seat` is `MASTER` for an announcement. */
export type SeatLine = Pick<
  Entry<'chat'>,
  'id' | 'signer' | 'order' | 'text' | 'claim' | 'reply' | 'time' | 'again'
> & {
  seat: number;
};

const chats = new WeakMap<PhaseRecord, { fingerprint: string; lines: readonly SeatLine[] }>();

/** The chat that counts in a phase. Every device drops lines from seats that the rules keep silent. */
export function phaseChat(ledger: LedgerQueries, phase: PhaseRecord): readonly SeatLine[] {
  const { round, phase: index, turn } = phase.result;
  const all = ledger.find('chat', round, index);
  // Lines and epochs are only ever added, and a phase closes once, so these three show any change.
  const fingerprint = [all.length, phase.epochs.length, phase.closedBy?.id].join();
  const known = chats.get(phase);
  if (known?.fingerprint === fingerprint) return known.lines;

  const master = ledger.record.rounds[round]?.table?.master?.key;
  const allowed = all.flatMap(({ id, signer, order, text, claim, reply, time, again }) => {
    const line = { id, signer, order, text, reply, time, again };
    if (signer === master) return { ...line, seat: MASTER, epoch: phase.epochs.length - 1 };
    const { seat, epoch } = seatOf(phase, signer);
    return turn.speakers.includes(seat) ? { ...line, claim, seat, epoch } : [];
  });
  const lines = withinLimit(counted(phase, allowed, ({ epoch }) => epoch));
  chats.set(phase, { fingerprint, lines });
  return lines;
}

/**
 * Whether a channel may be written to in a phase. The dead may talk whenever anyone may. A game in which a death can be
 * a secret must allow notes in all such phases, or the dead would have no decoys to hide among.
 */
export function isOpenIn({ result: { turn } }: PhaseRecord, channel: Channel): boolean {
  if (channel === 'master') return turn.winner === null;
  return turn.notes || (channel === 'dead' && turn.speakers.length > 0);
}

/** The notes that count in a phase, still sealed, decoys included. */
export function phaseNotes(ledger: LedgerQueries, phase: PhaseRecord): Entry<'note'>[] {
  const { round, phase: index, turn } = phase.result;
  const epochOf = ({ signer }: Entry<'note'>) => phase.epochs.findIndex(({ entry }) => entry.noteKey === signer);
  const hasChannels = ledger.record.rounds[round]?.table?.format !== undefined;
  return counted(phase, turn.notes || hasChannels ? ledger.find('note', round, index) : [], epochOf)
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .slice(0, LIMITS.notes);
}

export const talkIn = (ledger: LedgerQueries, phase: PhaseRecord) =>
  [...phaseChat(ledger, phase), ...phaseNotes(ledger, phase)].map(({ id }) => id);

/** What was said in a round's lobby and after its end. Lines stay when their author leaves, but not after a removal. */
export function roomChat(ledger: LedgerQueries, round: number): Entry<'chat'>[] {
  const authors = new Set([...ledger.record.members, ...ledger.record.left].map(({ key }) => key));
  return withinLimit(ledger.find('chat', round).filter(({ signer }) => authors.has(signer)));
}
