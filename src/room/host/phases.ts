/** Running the open phase: answering declarations, keeping its timer, and closing it. */
import type { Seat } from '../../engine/core';
import { scheduledIn } from '../record/master';
import { openPhase, readySeats, type PhaseRecord, type RoundRecord } from '../record/record';
import { isGuest, isNobody } from '../record/seating';
import { nextOrder, phaseNotes, roomChat, talkIn } from '../record/talk';
import type { Timer } from '../wire/entry';
import { LIMITS } from '../wire/limits';
import type { HostContext } from './context';
import { judgeWaiting } from './receipts';
import { draftResult } from './result';

async function answerSome(context: HostContext, phase: PhaseRecord): Promise<number> {
  const { device, referee } = context;
  const { head } = device.ledger.record;
  const judged = (referee ? await judgeWaiting(device.ledger, referee, phase) : []).slice(0, LIMITS.receipts);
  if (judged.length === 0) return 0;
  const { round, phase: index } = phase.result;
  const entries = judged.map(({ entry }) => entry);
  const receipts = judged.map(({ receipt }) => receipt);
  // Only guests show that a term is being followed: the host's own seat and its local players always follow it.
  const others = judged.filter(({ receipt }) => isGuest(device.ledger.record, context.round?.holders[receipt.seat]));
  const followed = Math.max(0, ...others.map(({ entry }) => entry.term));
  await context.append({ kind: 'receipt', round, phase: index, followed, receipts }, entries, head);
  return judged.length;
}

/** Gives a receipt for every declaration that is waiting, and returns whether there was any. */
export async function giveReceipts(context: HostContext, phase: PhaseRecord): Promise<boolean> {
  let count = 0;
  while (openPhase(context.round) === phase) {
    const answered = await answerSome(context, phase);
    count += answered;
    if (answered < LIMITS.receipts) break;
  }
  return count > 0;
}

/**
 * Also answers declarations that arrive while receipts are being stored. The limit on each seat's declarations ends the
 * loop.
 */
export async function giveLastReceipts(context: HostContext, phase: PhaseRecord): Promise<void> {
  while (await giveReceipts(context, phase));
}

/**
 * Whether a running live phase can close early. It waits for no empty seat, nor for a seat that an empty one speaks
 * for.
 */
export function areAllReady(
  { referee }: HostContext,
  { lobby: { pace }, holders }: RoundRecord,
  phase: PhaseRecord,
): boolean {
  const ready = readySeats(phase);
  const empty = holders.filter(isNobody);
  const isEmpty = (seat: Seat) =>
    empty.some((one) => one === holders[seat] || one.key === referee?.speakerKey(phase, seat));
  const awaited = phase.result.turn.awaited.filter((seat) => !isEmpty(seat));
  return pace.kind === 'live' && 'deadline' in phase.timer && awaited.every((seat) => ready.includes(seat));
}

export async function close(context: HostContext, phase: PhaseRecord): Promise<boolean> {
  const { device, referee } = context;
  // Another host's result may have come meanwhile.
  if (!referee || openPhase(context.round) !== phase) return false;
  const talk = talkIn(device.ledger, phase);
  const lobbyChat = nextOrder(roomChat(device.ledger, phase.result.round)) - 1;
  const scheduled = scheduledIn(device.ledger, referee.round, referee.keys.cueKey);
  const announcements = scheduled.length > 0 ? scheduled : undefined;
  const notesIn = (played: PhaseRecord) => phaseNotes(device.ledger, played);
  const result = draftResult(referee, referee.resolve(phase), device.now(), {
    talk,
    lobbyChat,
    closed: phase,
    notesIn,
  });
  return context.append(result.then((draft) => ({ ...draft, announcements })));
}

export async function retime(
  context: HostContext,
  index: number,
  change: (timer: Timer, now: number) => Timer,
): Promise<void> {
  const phase = openPhase(context.round);
  if (phase?.result.phase !== index) return;
  const { timer, result } = phase;
  await context.append({
    kind: 'timer',
    round: result.round,
    phase: index,
    timer: change(timer, context.device.now()),
  });
}
