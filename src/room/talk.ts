import type { Seat } from '../engine/core';
import type { Ledger } from './ledger';
import { LIMITS } from './limits';
import type { PhaseRecord } from './record';
import { MOST_COUNT } from './wire/fields';
import type { Entry } from './wire/entry';

interface Ordered {
  id: string;
  order: number;
}

/** Lines carry a counter and no time: a reply follows what it answers, and no clock gives a device away. */
export const inOrder = <T extends Ordered>(lines: readonly T[]): T[] =>
  lines.toSorted((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));

export const nextOrder = (lines: readonly Ordered[]) =>
  Math.min(MOST_COUNT, 1 + lines.reduce((most, line) => Math.max(most, line.order), 0));

function withinLimit(lines: readonly Entry<'chat'>[]): Entry<'chat'>[] {
  const counts = new Map<string, number>();
  return inOrder(lines).filter(({ signer }) => {
    const count = (counts.get(signer) ?? 0) + 1;
    counts.set(signer, count);
    return count <= LIMITS.chatLines;
  });
}

/** Once a phase is closed, its talk is what the closing result lists. */
function fixedBy<T extends { id: string }>({ closedBy }: PhaseRecord, entries: readonly T[]): readonly T[] {
  const listed = closedBy && new Set(closedBy.talk);
  return listed ? entries.filter(({ id }) => listed.has(id)) : entries;
}

/** The chat that counts in a phase. Every reader drops lines from seats that the rules keep silent. */
export function phaseChat(ledger: Ledger, phase: PhaseRecord): (Entry<'chat'> & { seat: Seat })[] {
  const { round, phase: index, seatKeys, turn } = phase.result;
  const allowed = ledger
    .find('chat', round, index)
    .filter(({ signer }) => turn.speakers.includes(seatKeys.indexOf(signer)));
  return withinLimit(fixedBy(phase, allowed)).map((line) => ({ ...line, seat: seatKeys.indexOf(line.signer) }));
}

/** The notes that count in a phase, still sealed, decoys included. */
export function phaseNotes(ledger: Ledger, phase: PhaseRecord): Entry<'note'>[] {
  const { round, phase: index, noteKey, turn } = phase.result;
  const allowed = turn.notes ? ledger.find('note', round, index).filter(({ signer }) => signer === noteKey) : [];
  return fixedBy(phase, allowed)
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .slice(0, LIMITS.notes);
}

/** What members said in a round's lobby and after its end. */
export function roomChat(ledger: Ledger, round: number): Entry<'chat'>[] {
  const members = new Set(ledger.record.members.map(({ key }) => key));
  return withinLimit(ledger.find('chat', round).filter(({ signer }) => members.has(signer)));
}
