/** Puts the audit's report into words, for the screen and for the verify command alike. */
import { isBallot, type Move, type Phase, type Seat } from '../../../engine/core';
import { changedOutcome } from '../../../room/audit/mark';
import type { Fault, Item, Remark, Report } from '../../../room/audit/types';
import { cleanLine } from '../../../room/wire/text';
import { audit as t } from '../../locales/audit';
import { isolated, listOf } from '../../locales/format';
import type { AuditFormatters } from '../game/audit-formatters';
import type { TableInfo } from '../game/table-info';

/** A report with its game's formatters, if this release has that game, and its setup, if it could be replayed. */
type Subject = Report & TableInfo & { formatters: AuditFormatters | undefined };

const MAX_QUOTED = 200;

export interface FormattedReport {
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

/** A dishonest host's data may break a formatter. It is then shown as raw JSON. */
function quoted(value: unknown, format: () => string | null | undefined): string {
  try {
    const text = format();
    if (typeof text === 'string' && !text.includes('undefined')) return text.slice(0, MAX_QUOTED * 2);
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

const formatPhase = (report: Subject, phase: Phase) =>
  `${quoted(phase.kind, () => report.formatters?.phaseName(phase.kind))} ${phase.number}`;

function formatMove(report: Subject, phase: Phase | null, seat: Seat, move: Move): string {
  const { game, dealt, steps = [] } = report.replay ?? {};
  const state = [dealt, ...steps.map(({ after }) => after)].find((one) => {
    const played = game?.turn(one).phase;
    return played?.kind === phase?.kind && played?.number === phase?.number;
  });
  return quoted(move, () => {
    const { formatters } = report;
    if (!isBallot(move)) return move.do === null ? t.withdrawn : formatters?.action(report, move, { seat, state });
    return move.vote === null ? t.withdrawn : formatters && t.ballot(formatters.choice(report, state, move.vote));
  });
}

function formatItem(report: Subject, seat: Seat | undefined, item: Item | undefined): string {
  if (!item) return t.nothing;
  const { formatters, replay } = report;
  const step = replay?.steps.at(-1);
  return 'news' in item
    ? quoted(item.news, () => step && formatters?.news(report, step, item.news))
    : quoted(item.notice, () => step && formatters?.notice(report, step, seat ?? -1, item.notice));
}

function detailsOf(report: Subject, { phase, seat, move, told, due, hearer }: Fault): FormattedReport['details'] {
  const details: FormattedReport['details'] = [];
  if (seat !== undefined) details.push([t.player, nameOf(report, seat)]);
  if (move) details.push([t.move, formatMove(report, phase, seat ?? -1, move)]);
  if (told ?? due) details.push([t.told, formatItem(report, hearer, told)], [t.due, formatItem(report, hearer, due)]);
  return details;
}

function formatRemark(report: Subject, remark: Remark): string {
  switch (remark.kind) {
    case 'missing-nonce':
      return t.missingNonce(listOf(remark.seats.map((seat) => nameOf(report, seat))));
    case 'unsigned-nonce':
      return t.unsignedNonce(listOf(remark.seats.map((seat) => nameOf(report, seat))));
    case 'bots':
      return t.bots(remark.seats.length);
    case 'redrawn':
      return t.redrawn(remark.times);
    case 'dealer':
      return remark.throughout ? t.dealer : t.dealerInPart;
    case 'master':
      return t.master(isolated(remark.name));
    case 'new-host':
      return t.newHost(remark.times);
    case 'handover':
      return `${formatPhase(report, remark.phase)}. ${t.handover(nameOf(report, remark.seat), remark.to ? isolated(remark.to) : t.nobody)}`;
    case 'unreceipted':
    case 'overtaken': {
      const move = `${formatPhase(report, remark.phase)}. ${nameOf(report, remark.seat)}: ${formatMove(report, remark.phase, remark.seat, remark.move)}`;
      if (!remark.changedOutcome) return move;
      return `${move.replace(/\.$/, '')}. ${t.effect[remark.kind]}`;
    }
    default:
      return t[remark.kind];
  }
}

function summaryOf(report: Subject): string {
  const { status, fault, checked } = report;
  if (fault) return [fault.phase && `${formatPhase(report, fault.phase)}.`, t.faults[fault.kind]].join(' ').trim();
  if (status === 'unrevealed' || status === 'unsupported') return t[status];
  return t.matches(checked.results, checked.declarations);
}

export function formatReport(found: Report, formatters: AuditFormatters | undefined): FormattedReport {
  const report = { ...found, setup: found.replay?.setup, formatters };
  const groupOf = (remark: Remark) =>
    changedOutcome(remark) ? 'decisive' : remark.kind === 'unreceipted' ? 'unreceipted' : 'other';
  const remarks = (group: ReturnType<typeof groupOf>) =>
    report.remarks.filter((one) => groupOf(one) === group).map((one) => formatRemark(report, one));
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
