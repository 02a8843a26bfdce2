import { actionsIn } from '../../../engine/core';
import type { Mafia } from '../../../engine/mafia/types';
import type { AuditFormatters } from '../../screens/game/audit-formatters';
import { namesOf, phaseName, tellAction, tellNews, tellNotice } from './formatters';

export const auditFormatters: AuditFormatters<Mafia> = {
  phaseName,
  choice: (table, _, choice) => namesOf(table, [Number(choice)]),
  action: (table, action, { seat, state }) => tellAction(table, state.players[seat]?.card, action),
  news: (table, _, news) => tellNews(table, news),
  notice: (table, { queue }, seat, notice) =>
    tellNotice(table, notice, actionsIn(queue).find((one) => one.seat === seat)?.move.on),
};
