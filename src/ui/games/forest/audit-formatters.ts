import { actionsIn } from '../../../engine/core';
import type { ActionName } from '../../../engine/forest/names';
import type { Forest } from '../../../engine/forest/types';
import type { AuditFormatters } from '../../screens/game/audit-formatters';
import { namesOf, phaseName, tellNews, tellNotice } from './formatters';
import { verbs } from './words';

export const auditFormatters: AuditFormatters<Forest> = {
  phaseName,
  choice: (table, _, choice) => namesOf(table, [Number(choice)]),
  action: (table, action) => `${verbs[action.do as ActionName]} → ${namesOf(table, [action.on ?? -1])}`,
  news: (table, _, news) => tellNews(table, news),
  notice: (table, { queue }, seat, notice) =>
    tellNotice(table, notice, actionsIn(queue).find((one) => one.seat === seat)?.move.on ?? -1),
};
