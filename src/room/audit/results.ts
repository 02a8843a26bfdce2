/** Compares the host's results and handovers with what the rules give. Each must already be in the referee's record. */
import { fromBase64Url } from '../../crypto/bytes';
import { newsIn, type Declaration } from '../../engine/core';
import type { Referee } from '../host/referee';
import { epochKeys, historyOf, partFor, type EpochInput } from '../host/result';
import type { KeyEpoch, PhaseRecord } from '../record/record';
import { sharingSeats } from '../record/succession';
import type { Entry } from '../wire/entry';
import { firstDifference, same } from '../wire/same';
import { openHistory, openPart, type Part } from '../wire/sealed-part';
import { sharesHold } from '../wire/shares';
import type { Finding } from './types';

type Parts = (Part | null)[];

const partsOf = ({ keys }: Referee, { entry, holders }: KeyEpoch): Parts =>
  holders.map(({ box }, seat) => openPart(keys.box.sharedWith(box), entry.phase, entry.sealed[seat] ?? ''));

function items(field: 'news' | 'notice', told: readonly unknown[], due: readonly unknown[]) {
  const difference = firstDifference(told, due);
  const item = (value: unknown) =>
    value === undefined ? undefined : field === 'news' ? { news: value } : { notice: value };
  return { told: item(difference?.told), due: item(difference?.due) };
}

function publicDifference({ game }: Referee, result: Entry<'result'>, { outcome }: EpochInput): Finding | null {
  const news = newsIn(outcome.events);
  const { state } = outcome;
  return same([result.news, result.turn, result.board], [news, game.turn(state), game.board(state)])
    ? null
    : { kind: 'outcome', ...items('news', result.news, news) };
}

/** Compares each seat's sealed part, except for `stood` and `share`, which are checked separately. */
function privateDifference(referee: Referee, parts: Parts, input: EpochInput): Finding | null {
  for (const [seat, part] of parts.entries()) {
    const due = partFor(referee, { ...input, closed: undefined }, seat);
    if (!same(part && { ...part, stood: [], share: undefined }, due)) {
      return { kind: 'notice', seat, hearer: seat, ...items('notice', part?.notices ?? [], due.notices) };
    }
  }
  return null;
}

function stoodDifference(referee: Referee, parts: Parts, input: EpochInput): Finding | null {
  for (const [seat, part] of parts.entries()) {
    const { told, due } = firstDifference(part?.stood ?? [], partFor(referee, input, seat).stood) ?? {};
    if (due) return { kind: 'dropped', ...due };
    if (told) return { kind: 'invented', ...told };
  }
  return null;
}

/**
 * Every queue that differs from the true one by dropping or moving one declaration, with the finding that it would
 * explain.
 */
function* nearQueues(queue: Declaration[]): Generator<[Finding, Declaration[]]> {
  for (const [i, one] of queue.entries()) yield [{ kind: 'dropped', ...one }, queue.toSpliced(i, 1)];
  for (const [i, one] of queue.entries()) {
    for (const place of queue.keys()) {
      if (place !== i) yield [{ kind: 'reordered', ...one }, queue.toSpliced(i, 1).toSpliced(place, 0, one)];
    }
  }
}

async function checkKeys(referee: Referee, entry: KeyEpoch['entry'], epoch: number): Promise<Finding | null> {
  const { seatKeys, noteKey, sealed } = entry;
  const due = await epochKeys(referee, entry.phase, epoch);
  return same({ seatKeys, noteKey }, due) && sealed.length === seatKeys.length ? null : { kind: 'keys' };
}

export async function checkResult(referee: Referee, phase: PhaseRecord): Promise<Finding | null> {
  const { result } = phase;
  const closed = referee.round.phases[result.phase - 1];
  const parts = partsOf(referee, { entry: result, holders: referee.round.holders });
  const due: EpochInput = { phase: result.phase, epoch: 0, outcome: referee.opening(phase), closed };
  const differs = (input: EpochInput) =>
    publicDifference(referee, result, input) ?? privateDifference(referee, parts, input);

  const difference = differs(due);
  if (difference && !closed) return { kind: 'deal', seat: difference.seat };
  if (difference && closed) {
    for (const [cause, queue] of nearQueues(referee.standing(closed).queue)) {
      if (!differs({ ...due, outcome: referee.resolve(closed, queue) })) return { ...difference, ...cause };
    }
    return stoodDifference(referee, parts, due) ?? difference;
  }
  const shares = (closed ? [] : sharingSeats(referee.table)).map((seat) => fromBase64Url(parts[seat]?.share ?? ''));
  if (!(await sharesHold(shares, referee.keys.commitment))) return { kind: 'keys' };
  return stoodDifference(referee, parts, due) ?? checkKeys(referee, result, 0);
}

export async function checkHandover(
  referee: Referee,
  phase: PhaseRecord,
  entry: Entry<'handover'>,
): Promise<Finding | null> {
  const { keys, round } = referee;
  const epoch = phase.epochs.length - 1;
  const parts = partsOf(referee, { entry, holders: round.holders });
  const due: EpochInput = { phase: entry.phase, epoch, outcome: referee.opening(phase) };
  const history = historyOf(referee, entry.seat).filter(([id]) => id !== entry.id);
  if (!same(openHistory(keys.box.sharedWith(entry.to.box), entry.history), history)) {
    return { kind: 'notice', seat: entry.seat };
  }
  return privateDifference(referee, parts, due) ?? checkKeys(referee, entry, epoch);
}
