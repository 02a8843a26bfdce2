import type { Claim, Seat } from '../../engine/core';
import type { Ledger } from '../ledger';
import type { PhaseRecord, RoundRecord } from '../record/record';
import { fixedTalk, inOrder } from '../record/talk';
import type { Hand, Reader } from './reader';

export interface LateLine {
  /** The id of the line as it was first written. Every later copy names it. */
  first: string;
  seat: Seat;
  text: string;
  claim?: Claim;
}

interface Written {
  id: string;
  again?: string;
  seat: Seat;
  text: string;
  claim?: Claim;
}

/** Of the lines that this player wrote under each hand, those of which no copy counts or can still count. */
function unheard(
  reader: Reader,
  round: RoundRecord,
  written: (phase: PhaseRecord, hand: Hand) => Written[],
): LateLine[] {
  const late = new Map<string, LateLine>();
  for (const phase of round.phases) {
    for (const [epoch, hand] of reader.hands(phase).entries()) {
      // An earlier holder's keys may still be used by that holder, so nothing under them is sent again as this player's.
      if (!hand || hand.inherited) continue;
      const listed = fixedTalk(phase, epoch);
      for (const { id, again: first = id, seat, text, claim } of written(phase, hand)) {
        if (listed && !listed.has(id)) late.set(first, { first, seat, text, claim });
        else late.delete(first);
      }
    }
  }
  return [...late.values()];
}

/** Every redraw asks, and a phase's chat only grows. */
const ownChat = new WeakMap<Hand, { among: number; lines: Written[] }>();

function chatUnder(ledger: Ledger, hand: Hand): Written[] {
  const { voices, epoch } = hand;
  const all = ledger.find('chat', epoch.round, epoch.phase);
  const known = ownChat.get(hand);
  if (known?.among === all.length) return known.lines;
  const lines = voices.flatMap(({ seat }) =>
    inOrder(all.filter(({ signer }) => signer === epoch.seatKeys[seat])).map(({ id, again, text, claim }) => ({
      id,
      again,
      seat,
      text,
      claim,
    })),
  );
  ownChat.set(hand, { among: all.length, lines });
  return lines;
}

/** This player's chat that reached the host only after its keys had been replaced. */
export const lateChat = (ledger: Ledger, reader: Reader, round: RoundRecord) =>
  unheard(reader, round, (_, hand) => chatUnder(ledger, hand));

export const lateNotes = (ledger: Ledger, reader: Reader, round: RoundRecord) =>
  unheard(reader, round, (phase, { seat, epoch }) => {
    const entries = ledger.find('note', epoch.round, epoch.phase).filter(({ signer }) => signer === epoch.noteKey);
    return reader.notes(phase, entries).filter((note) => note.seat === seat);
  });
