import type { Seat } from '../../engine/core';
import type { Ledger } from '../ledger';
import type { PhaseRecord, RoundRecord } from '../record';
import { inOrder } from '../talk';
import type { Reader } from './reader';

export interface LateLine {
  /** The id of the line as it was first written. Every later copy names it. */
  first: string;
  seat: Seat;
  text: string;
}

interface Written {
  id: string;
  again?: string;
  seat: Seat;
  text: string;
}

/** Of the lines that this player wrote in each phase, those of which no copy counts or can still count. */
function unheard(round: RoundRecord, written: (phase: PhaseRecord) => Written[]): LateLine[] {
  const late = new Map<string, LateLine>();
  for (const phase of round.phases) {
    const listed = phase.closedBy && new Set(phase.closedBy.talk);
    for (const { id, again: first = id, seat, text } of written(phase)) {
      if (listed && !listed.has(id)) late.set(first, { first, seat, text });
      else late.delete(first);
    }
  }
  return [...late.values()];
}

/** An earlier holder's keys may still be used by that holder, so nothing under them is sent again as this player's. */
const ownHands = (reader: Reader, phase: PhaseRecord) =>
  reader
    .hands(phase)
    .filter((hand) => hand !== null)
    .filter((hand) => !hand.inherited);

/** This player's chat that reached the host only after its phase had closed. */
export const lateChat = (ledger: Ledger, reader: Reader, round: RoundRecord) =>
  unheard(round, (phase) =>
    ownHands(reader, phase).flatMap(({ voices, issue }) =>
      voices.flatMap(({ seat }) =>
        inOrder(
          ledger.find('chat', issue.round, issue.phase).filter(({ signer }) => signer === issue.seatKeys[seat]),
        ).map((line) => ({ ...line, seat })),
      ),
    ),
  );

export const lateNotes = (ledger: Ledger, reader: Reader, round: RoundRecord) =>
  unheard(round, (phase) =>
    ownHands(reader, phase).flatMap(({ seat, issue }) => {
      const entries = ledger.find('note', issue.round, issue.phase).filter(({ signer }) => signer === issue.noteKey);
      return reader.notes(phase, entries).filter((note) => note.seat === seat);
    }),
  );
