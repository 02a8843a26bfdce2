/** Puts the audit's report into words, for the screen and for the verify command alike. */
import { isBallot, type Move, type Phase, type Seat } from '../../../engine/core';
import { changedOutcome } from '../../../room/audit/mark';
import type { Fault, Item, Remark, Report } from '../../../room/audit/types';
import { cleanLine } from '../../../room/wire/text';
import { audit as t } from '../../locales/audit';
import { isolated, listOf } from '../../locales/format';
import { quotingOf } from './quotings';

const MAX_QUOTED = 200;

export interface ToldReport {
  title: string;
  text: string;
  /** Of a fault: whose move or notice it was, and what differs. */
  details: [label: string, value: string][];
  remarks: string[];
  /** The moves whose order or absence changed an outcome. */
  decisive: string[];
  /** The moves with no receipt that changed nothing. */
  unreceipted: string[];
  mark: string;
}

/** What a host made up may fit no sentence. It is then shown as it was written. */
function quoted(value: unknown, tell: () => string | null | undefined): string {
  try {
    const told = tell();
    if (typeof told === 'string' && !told.includes('undefined')) return told.slice(0, MAX_QUOTED * 2);
  } catch {
    // Shown raw below.
  }
  try {
    return cleanLine(JSON.stringify(value).slice(0, MAX_QUOTED));
  } catch {
    return '?';
  }
}

const nameOf = ({ names }: Report, seat: Seat) => isolated(names[seat] ?? '?');

const tellPhase = (report: Report, phase: Phase) =>
  `${quoted(phase.kind, () => quotingOf(report.game)?.phaseName(phase.kind))} ${phase.number}`;

function tellMove(report: Report, phase: Phase | null, move: Move): string {
  const { game, dealt, steps = [] } = report.replay ?? {};
  const state = [dealt, ...steps.map(({ after }) => after)].find((one) => {
    const played = game?.turn(one).phase;
    return played?.kind === phase?.kind && played?.number === phase?.number;
  });
  return quoted(move, () => {
    const quoting = quotingOf(report.game);
    if (!isBallot(move)) return move.do === null ? t.withdrawn : quoting?.action(report, move);
    return move.vote === null ? t.withdrawn : quoting && t.ballot(quoting.choice(report, state, move.vote));
  });
}

function tellItem(report: Report, seat: Seat | undefined, item: Item | undefined): string {
  if (!item) return t.nothing;
  const [quoting, step] = [quotingOf(report.game), report.replay?.steps.at(-1)];
  return 'news' in item
    ? quoted(item.news, () => step && quoting?.news(report, step, item.news))
    : quoted(item.notice, () => step && quoting?.notice(report, step, seat ?? -1, item.notice));
}

function detailsOf(report: Report, { phase, seat, move, told, due, hearer }: Fault): ToldReport['details'] {
  const details: ToldReport['details'] = [];
  if (seat !== undefined) details.push([t.player, nameOf(report, seat)]);
  if (move) details.push([t.move, tellMove(report, phase, move)]);
  if (told ?? due) details.push([t.told, tellItem(report, hearer, told)], [t.due, tellItem(report, hearer, due)]);
  return details;
}

function tellRemark(report: Report, remark: Remark): string {
  switch (remark.kind) {
    case 'missing-nonce':
      return t.missingNonce(listOf(remark.seats.map((seat) => nameOf(report, seat))));
    case 'unsigned-nonce':
      return t.unsignedNonce(listOf(remark.seats.map((seat) => nameOf(report, seat))));
    case 'bots':
      return t.bots(remark.seats.length);
    case 'redrawn':
      return t.redrawn(remark.times);
    case 'new-host':
      return t.newHost(remark.times);
    case 'handover':
      return `${tellPhase(report, remark.phase)}. ${t.handover(nameOf(report, remark.seat), remark.to ? isolated(remark.to) : t.nobody)}`;
    case 'unreceipted':
    case 'overtaken': {
      const move = `${tellPhase(report, remark.phase)}. ${nameOf(report, remark.seat)}: ${tellMove(report, remark.phase, remark.move)}`;
      if (!remark.changedOutcome) return move;
      return `${move.replace(/\.$/, '')}. ${t.effect[remark.kind]}`;
    }
    default:
      return t[remark.kind];
  }
}

function summaryOf(report: Report): string {
  const { status, fault, checked } = report;
  if (fault) return [fault.phase && `${tellPhase(report, fault.phase)}.`, t.faults[fault.kind]].join(' ').trim();
  if (status === 'unrevealed' || status === 'unsupported') return t[status];
  return t.matches(checked.results, checked.declarations);
}

export function tellReport(report: Report): ToldReport {
  const groupOf = (remark: Remark) =>
    changedOutcome(remark) ? 'decisive' : remark.kind === 'unreceipted' ? 'unreceipted' : 'other';
  const remarks = (group: ReturnType<typeof groupOf>) =>
    report.remarks.filter((one) => groupOf(one) === group).map((one) => tellRemark(report, one));
  return {
    title: t.titles[report.status],
    text: summaryOf(report),
    details: report.fault ? detailsOf(report, report.fault) : [],
    remarks: remarks('other'),
    decisive: remarks('decisive'),
    unreceipted: remarks('unreceipted'),
    mark: t.mark(report.mark),
  };
}
