/** Whose role an Actress plays, and how she came by it. */
import { ROLE_FACTS, type ActionName } from '../../../../engine/cabin';
import { lendersTo } from '../../../../engine/cabin/roles/actress';
import { characterAt } from '../../../../engine/cabin/state';
import type { Seat } from '../../../../engine/core';
import type { StoryLine } from '../../../screens/game/story';
import { roles } from '../words';
import type { PhaseRecord } from './record';
import { s } from './words';

/** Undefined unless this is an Actress, and the action another role's. If both votes give it, the first is named. */
function loanOf({ before }: PhaseRecord, who: Seat, action: ActionName) {
  if (characterAt(before, who).role !== 'actress') return undefined;
  return lendersTo(before, who).find(({ role }) => ROLE_FACTS[role].day.some((own) => own === action));
}

/** Follows the line in which someone declares an action, or is given one. */
export function imitation(record: PhaseRecord, who: Seat, action: ActionName): StoryLine[] {
  const { before, about, name } = record;
  const loan = loanOf(record, who, action);
  if (!loan) return [];
  const isAfterHer = before.today.voters[loan.vote]?.at(-1) === who;
  const vote = loan.vote === 0 ? 'first' : 'second';
  return [about(who, s.imitates(name(who), name(loan.seat), roles[loan.role].name, vote, isAfterHer))];
}

/** A turning point is also read alone, so one that an Actress brought about says where she got the action. */
export function withLender(record: PhaseRecord, text: string, who: Seat, action: ActionName): string {
  const loan = loanOf(record, who, action);
  return loan ? `${text} ${s.lentBy(record.name(loan.seat))}` : text;
}
