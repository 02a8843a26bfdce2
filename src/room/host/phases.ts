/** Running the open phase: answering declarations, keeping its timer, and closing it. */
import type { Seat } from '../../engine/core';
import { LIMITS } from '../limits';
import { openPhase, readySeats, type PhaseRecord, type RoundRecord } from '../record';
import { isGuest, isNobody } from '../seating';
import { nextOrder, roomChat, talkIn } from '../talk';
import type { Timer } from '../wire/entry';
import type { Office } from './office';
import { judgeWaiting } from './receipts';
import { draftResult } from './result';

async function answerSome(office: Office, phase: PhaseRecord): Promise<number> {
  const { device, referee } = office;
  const { head } = device.ledger.record;
  const judged = (referee ? await judgeWaiting(device.ledger, referee, phase) : []).slice(0, LIMITS.receipts);
  if (judged.length === 0) return 0;
  const { round, phase: index } = phase.result;
  const entries = judged.map(({ entry }) => entry);
  const receipts = judged.map(({ receipt }) => receipt);
  // The host's own seat and its lodgers follow it wherever it goes.
  const others = judged.filter(({ receipt }) => isGuest(device.ledger.record, office.round?.holders[receipt.seat]));
  const followed = Math.max(0, ...others.map(({ entry }) => entry.term));
  await office.append({ kind: 'receipt', round, phase: index, followed, receipts }, entries, head);
  return judged.length;
}

/** Answers every declaration that is waiting, and tells whether there was any. */
export async function giveReceipts(office: Office, phase: PhaseRecord): Promise<boolean> {
  let count = 0;
  while (openPhase(office.round) === phase) {
    const answered = await answerSome(office, phase);
    count += answered;
    if (answered < LIMITS.receipts) break;
  }
  return count > 0;
}

/** Also answers those that come while receipts are being stored. Each seat's limit of declarations ends this. */
export async function giveLastReceipts(office: Office, phase: PhaseRecord): Promise<void> {
  while (await giveReceipts(office, phase));
}

/** No phase waits for an empty seat, nor for one that an empty seat speaks for. */
export function areAllReady(
  { referee }: Office,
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

export async function close(office: Office, phase: PhaseRecord): Promise<boolean> {
  const { device, referee } = office;
  // Another host's result may have come meanwhile.
  if (!referee || openPhase(office.round) !== phase) return false;
  const talk = talkIn(device.ledger, phase);
  const lobbyChat = nextOrder(roomChat(device.ledger, phase.result.round)) - 1;
  return office.append(draftResult(referee, referee.resolve(phase), device.now(), { talk, lobbyChat, closed: phase }));
}

export async function retime(
  office: Office,
  index: number,
  change: (left: number, timer: Timer) => Timer,
): Promise<void> {
  const phase = openPhase(office.round);
  if (phase?.result.phase !== index) return;
  const { timer, result } = phase;
  const left = 'paused' in timer ? timer.paused : Math.max(0, timer.deadline - office.device.now());
  await office.append({ kind: 'timer', round: result.round, phase: index, timer: change(left, timer) });
}
