import type { Seat } from '../../engine/core';
import type { Ledger } from '../ledger';
import type { PhaseRecord, RoundRecord } from '../record';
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

/** This player's chat that reached the host only after its phase had closed. */
export const lateChat = (ledger: Ledger, reader: Reader, round: RoundRecord) =>
  unheard(round, (phase) => {
    const { round: number, phase: index, seatKeys } = phase.result;
    return (reader.hand(phase)?.voices ?? []).flatMap(({ seat }) =>
      ledger
        .find('chat', number, index)
        .filter(({ signer }) => signer === seatKeys[seat])
        .map((line) => ({ ...line, seat }))
        .sort((a, b) => a.order - b.order),
    );
  });

export const lateNotes = (ledger: Ledger, reader: Reader, round: RoundRecord) =>
  unheard(round, (phase) =>
    reader
      .notes(phase, ledger.find('note', phase.result.round, phase.result.phase))
      .filter(({ seat }) => seat === reader.hand(phase)?.seat),
  );
