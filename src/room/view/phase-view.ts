import { ballotsIn, enqueue, isBallot, type Declaration, type Seat } from '../../engine/core';
import type { Ledger } from '../ledger';
import type { Reader, Stated, Voice } from '../player/reader';
import { readySeats, type PhaseRecord } from '../record';
import { phaseChat, phaseNotes } from '../talk';
import { cleanLine } from '../text';
import { openVerdict, type Says } from '../wire/declaration';
import type { Declared, Line, PhaseView, Progress, VoiceView } from './types';

export interface Sources {
  ledger: Ledger;
  reader: Reader;
  isShared(id: string): boolean;
}

export const lineView = (sources: Sources, id: string, by: number, text: string, mine: boolean): Line => ({
  id,
  by,
  text: cleanLine(text),
  mine,
  waiting: mine && !sources.isShared(id),
});

export function phaseView(sources: Sources, phase: PhaseRecord): PhaseView {
  const { ledger, reader } = sources;
  const { result, closedBy } = phase;
  const hand = reader.hand(phase);
  const receipts = new Map(phase.receipts.map((receipt) => [receipt.declaration, receipt]));

  function progressOf({ id, statement }: Stated): Progress {
    const receipt = receipts.get(id);
    const verdict = receipt && openVerdict(statement, receipt);
    return verdict ?? (closedBy ? 'late' : sources.isShared(id) ? 'sent' : 'saved');
  }

  function voiceView(voice: Voice): VoiceView {
    const declared = reader.declared(phase, voice.seat);
    function slot<T>(valueOf: (says: Says) => T | undefined): Declared<T> {
      const all = declared.flatMap((stated) => {
        const value = valueOf(stated.statement.says);
        return value === undefined ? [] : { value, progress: progressOf(stated) };
      });
      return {
        last: all.at(-1) ?? null,
        stands: all.findLast(({ progress }) => progress === 'accepted')?.value ?? null,
      };
    }
    return {
      seat: voice.seat,
      menu: voice.menu,
      ballot: slot((says) => ('move' in says && isBallot(says.move) ? says.move : undefined)),
      action: slot((says) => ('move' in says && !isBallot(says.move) ? says.move : undefined)),
      ready: slot((says) => ('ready' in says ? says.ready : undefined)),
    };
  }

  // A pick shows as soon as it arrives, so a faction can agree while the host is away.
  const picks = reader
    .picks(phase)
    .filter((pick) => ['accepted', 'sent', 'saved'].includes(progressOf(pick)))
    .reduce<Declaration[]>(
      (queue, { seat, statement: { says } }) => ('move' in says ? enqueue(queue, { seat, move: says.move }) : queue),
      [],
    );
  const ballots = phase.receipts.reduce<Declaration[]>(
    (queue, { seat, vote }) => (vote === undefined ? queue : enqueue(queue, { seat, move: { vote } })),
    [],
  );
  const voices = (hand?.voices ?? []).toSorted((a, b) => Number(b.seat === hand?.seat) - Number(a.seat === hand?.seat));
  const isMine = (seat: Seat) => voices.some((voice) => voice.seat === seat);

  return {
    index: result.phase,
    turn: result.turn,
    board: result.board,
    news: result.news,
    view: hand?.part.view ?? null,
    notices: hand?.part.notices ?? [],
    voices: voices.map(voiceView),
    inFaction: Boolean(hand?.faction),
    picks: picks.flatMap(({ seat, move }) => (isBallot(move) ? [] : { seat, action: move })),
    ballots: ballotsIn(ballots).flatMap(({ seat, move: { vote } }) => (vote === null ? [] : { seat, vote })),
    ready: readySeats(phase),
    chat: phaseChat(ledger, phase).map(({ id, seat, text }) => lineView(sources, id, seat, text, isMine(seat))),
    notes: reader
      .notes(phase, phaseNotes(ledger, phase))
      .map(({ id, seat, text }) => lineView(sources, id, seat, text, seat === hand?.seat)),
    timer: phase.timer,
  };
}
