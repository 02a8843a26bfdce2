import type { Action, Choice, Seat, Shapes } from '../../../engine/core';
import type { Step } from '../../../room/audit/types';
import type { TableInfo } from './table-info';

/**
 * How one game's phases, moves and events are put into words when the audit cites them. The verify command
 * loads a game's `audit-formatters.ts` in Node, so that file may reach no component, picture or rune.
 */
export interface AuditFormatters<S extends Shapes = Shapes> {
  phaseName(kind: string): string;
  choice(table: TableInfo<S>, state: S['state'], choice: Choice): string;
  /** `seat` declared it in `state`. */
  action(table: TableInfo<S>, action: Action, by: { seat: Seat; state: S['state'] }): string;
  /** Null for an event that is shown and not told. */
  news(table: TableInfo<S>, step: Step<S>, news: S['news']): string | null;
  notice(table: TableInfo<S>, step: Step<S>, seat: Seat, notice: S['notice']): string;
}
