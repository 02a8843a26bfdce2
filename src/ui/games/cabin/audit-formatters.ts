import { cabin, type Cabin } from '../../../engine/cabin';
import { isolated } from '../../locales/format';
import type { AuditFormatters } from '../../screens/game/audit-formatters';
import { phaseName, tellAction, tellChoice, tellNews, tellNotice } from './formatters';

export const auditFormatters: AuditFormatters<Cabin> = {
  phaseName,
  choice: (table, state, choice) => isolated(tellChoice(table, cabin.board(state), choice)),
  action: tellAction,
  news: (table, { after }, news) => (news.type === 'ballots' ? null : tellNews(table, cabin.board(after), news)),
  notice: (table, _step, _seat, notice) => tellNotice(table, notice),
};
