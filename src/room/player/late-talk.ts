/** Finds this device's chat and notes that reached the host too late to count, so that they can be sent again. */
import type { Ledger } from '../ledger';
import type { PhaseRecord, RoundRecord } from '../record/record';
import { fixedTalk, inOrder } from '../record/talk';
import type { Entry } from '../wire/entry';
import { MASTER } from '../wire/post';
import type { PrivatePost } from './note-reader';
import type { Hand, Reader } from './reader';

interface Written {
  id: string;
  /** The entries that carry it, all of which must count. */
  ids: string[];
  again?: string | undefined;
  prediction?: unknown;
}

/** A line of chat, by a seat or by `MASTER`. */
type OwnLine = Written & Pick<Entry<'chat'>, 'text' | 'claim' | 'reply' | 'time'> & { seat: number };

/**
 * The lines that this device wrote in the round of which no copy has counted or can still count. In each, `again` is
 * the id of the line as it was first sent.
 */
function unheard<T extends Written>(round: RoundRecord, written: (phase: PhaseRecord, epoch: number) => T[]): T[] {
  const late = new Map<string, T>();
  for (const phase of round.phases) {
    for (const epoch of phase.epochs.keys()) {
      const listed = fixedTalk(phase, epoch);
      for (const line of written(phase, epoch)) {
        const again = line.again ?? line.id;
        // Each prediction replaces the last, so only the latest may be sent again.
        const name = line.prediction ? 'prediction' : again;
        if (listed && line.ids.some((id) => !listed.has(id))) late.set(name, { ...line, again });
        else late.delete(name);
      }
    }
  }
  return [...late.values()];
}

/** A seat's earlier holder may still be using its old keys, so lines under those are never resent as this player's. */
function ownHand(reader: Reader, phase: PhaseRecord, epoch: number): Hand | null {
  const hand = reader.hands(phase)[epoch];
  return hand && !hand.inherited ? hand : null;
}

const linesBy = (all: readonly Entry<'chat'>[], key: string | undefined, seat: number): OwnLine[] =>
  inOrder(all.filter(({ signer }) => signer === key)).map(({ id, again, text, claim, reply, time }) => ({
    id,
    ids: [id],
    again,
    seat,
    text,
    claim,
    reply,
    time,
  }));

/** A cache, since every view asks. A phase's chat only grows, so its length shows whether it has changed. */
const ownChat = new WeakMap<object, { among: number; lines: OwnLine[] }>();

function cached(owner: object, all: readonly Entry<'chat'>[], find: () => OwnLine[]): OwnLine[] {
  const known = ownChat.get(owner);
  if (known?.among === all.length) return known.lines;
  const lines = find();
  ownChat.set(owner, { among: all.length, lines });
  return lines;
}

/** This player's chat, or this game master's announcements, that reached the host only after their key epoch. */
export const lateChat = (ledger: Ledger, reader: Reader, round: RoundRecord): OwnLine[] =>
  unheard(round, (phase, epoch) => {
    const all = ledger.find('chat', phase.result.round, phase.result.phase);
    const hand = ownHand(reader, phase, epoch);
    if (hand) {
      const { voices, epoch: keys } = hand;
      return cached(hand, all, () => voices.flatMap(({ seat }) => linesBy(all, keys.seatKeys[seat], seat)));
    }
    // The game master's key lasts the whole phase.
    const isMasters = epoch === phase.epochs.length - 1 && reader.master(round);
    return isMasters ? cached(phase, all, () => linesBy(all, round.table?.master?.key, MASTER)) : [];
  });

export const lateNotes = (ledger: Ledger, reader: Reader, round: RoundRecord): PrivatePost[] =>
  unheard(round, (phase, epoch) => {
    if (!ownHand(reader, phase, epoch) && !reader.master(round)) return [];
    const noteKey = phase.epochs[epoch]?.entry.noteKey;
    const entries = ledger.find('note', phase.result.round, phase.result.phase);
    const posts = reader.notes.posts(
      phase,
      entries.filter(({ signer }) => signer === noteKey),
    );
    // What the game master wrote to one player must not reach the next holder of that seat.
    const hasSameHolder = (seat: number) => phase.epochs[epoch]?.holders[seat]?.key === round.holders[seat]?.key;
    return posts.filter(({ isMine, seat }) => isMine && hasSameHolder(seat));
  });
