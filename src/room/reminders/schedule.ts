/**
 * Which reminder a member is due. Invariant: this reads only what the whole table can read, and is given no key. So
 * neither a reminder's words nor its being sent can tell a role, a clone, or who has acted. All that it is told besides
 * is that the game master has written to the member.
 */
import type { Phase, Seat } from '../../engine/core';
import type { Ledger } from '../ledger';
import { openPhase, readySeats, seatOf, type PhaseRecord } from '../record/record';
import { spanOf } from '../wire/pace';
import { lastCallOn, type Call } from './calls';
import { hasReminders } from './pace';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const LAST_CALL = 30 * MINUTE;
/** With less time left than this, a reminder would come too late to act on. */
const TOO_LATE = 2 * MINUTE;
/** In a shorter phase, the last call would follow on the heels of the first reminder. */
const SHORTEST_FOR_LAST_CALL = 45 * MINUTE;
/** A deadline that has moved by less than this gets no second last call. */
const NEW_DEADLINE = 60 * MINUTE;
/** Talk brings a browser at most one reminder in this time, however often its player is mentioned. */
const BETWEEN_CALLS = 10 * MINUTE;

export type Reminder = {
  /** The id of the result that it is about. */
  result: string;
  /** When it stops being worth delivering. */
  expires: number;
} & (
  | { kind: 'end' }
  /** `closes` is null while the timer is paused. */
  | { kind: 'phase'; phase: Phase; closes: number | null }
  /**
   * `isSilent`: nothing has come from the seat, so it certainly hasn't moved. Otherwise it may have made a secret move or
   * only sent decoys, and the reminder must read the same in both cases.
   */
  | { kind: 'last-call'; phase: Phase; closes: number; isSilent: boolean }
  | { kind: 'talk'; phase: Phase; closes: number | null; call: Call }
);

/** What a browser has been told in the phase that `result` opened. */
export interface Told {
  result: string;
  /** The deadline of its last call. */
  deadline: number | null;
  /** When it was last reminded of talk, and the ids of the last such line in the open and of the last cue. */
  talk?: { at: number; line?: string | undefined; cue?: string | undefined } | undefined;
}

export function toldBy(reminder: Reminder, before: Told | null, now: number): Told {
  const { result } = reminder;
  const told = before?.result === result ? before : { result, deadline: null };
  if (reminder.kind === 'last-call') return { ...told, deadline: reminder.closes };
  if (reminder.kind !== 'talk') return told;
  const { id, about } = reminder.call;
  return { ...told, talk: { ...told.talk, at: now, [about === 'thread' ? 'cue' : 'line']: id } };
}

/** Whether the whole table can see that a seat has decided: it has a ballot that stands, or is ready. */
function hasDecided(phase: PhaseRecord, seat: Seat): boolean {
  const ballot = phase.receipts.findLast((receipt) => receipt.seat === seat && receipt.vote !== undefined)?.vote;
  return (ballot ?? null) !== null || readySeats(phase).includes(seat);
}

const isSilent = (ledger: Ledger, phase: PhaseRecord, seat: Seat) =>
  !phase.receipts.some((receipt) => receipt.seat === seat) &&
  !ledger
    .find('declaration', phase.result.round, phase.result.phase)
    .some(({ signer }) => seatOf(phase, signer).seat === seat);

function callDue(line: Call | null, cue: string | undefined, { talk }: Told, now: number): Call | null {
  if (talk && Math.abs(now - talk.at) < BETWEEN_CALLS) return null;
  if (cue && cue !== talk?.cue) return { id: cue, about: 'thread' };
  return line?.id === talk?.line ? null : line;
}

/**
 * Only the newest reminder is ever due: one that was missed is never sent after its phase. `cue` is the id of the game
 * master's last request in this phase to remind the member of their thread.
 */
export function reminderFor(
  ledger: Ledger,
  member: string,
  told: Told | null,
  now: number,
  cue?: string,
): Reminder | null {
  const round = ledger.record.rounds.at(-1);
  const latest = round?.phases.at(-1)?.result;
  if (!round || !latest || !hasReminders(round.lobby.pace)) return null;
  const { id: result, turn } = latest;
  const { opened } = spanOf(round.lobby.pace, latest);
  const isNews = told?.result !== result;
  if (turn.winner) return isNews && now < opened + DAY ? { kind: 'end', result, expires: opened + DAY } : null;

  const phase = openPhase(round);
  if (!phase) return null;
  const about = { result, phase: turn.phase };
  const otherwise = (closes: number | null, expires: number): Reminder | null => {
    if (isNews) return { ...about, kind: 'phase', closes, expires };
    const call = callDue(lastCallOn(ledger, round, phase, member), cue, told, now);
    return call && { ...about, kind: 'talk', closes, expires, call };
  };
  if (!('deadline' in phase.timer)) return otherwise(null, now + phase.timer.paused);
  const closes = phase.timer.deadline;
  if (closes - now < TOO_LATE) return null;

  const seat = round.holders.findIndex(({ key }) => key === member);
  const isLastCallDue =
    closes - now <= LAST_CALL &&
    closes - opened >= SHORTEST_FOR_LAST_CALL &&
    (isNews || told.deadline === null || closes - told.deadline >= NEW_DEADLINE) &&
    turn.awaited.includes(seat) &&
    !hasDecided(phase, seat);
  if (isLastCallDue) {
    return { ...about, kind: 'last-call', closes, expires: closes, isSilent: isSilent(ledger, phase, seat) };
  }
  return otherwise(closes, closes);
}
