import type { Action, Choice, Seat, Shapes } from '../../../engine/core';
import type { Step } from '../../../room/audit/types';

interface Named {
  names: string[];
}

/**
 * How one game's phases, moves and events are put into words when the audit cites them. The verify command
 * loads a game's `audit-formatters.ts` in Node, so that file may reach no component, picture or rune.
 */
export interface AuditFormatters<S extends Shapes = Shapes> {
  phaseName(kind: string): string;
  choice(table: Named, state: S['state'], choice: Choice): string;
  action(table: Named, action: Action): string;
  /** Null for an event that is shown and not told. */
  news(table: Named, step: Step<S>, news: S['news']): string | null;
  notice(table: Named, step: Step<S>, seat: Seat, notice: S['notice']): string;
}
