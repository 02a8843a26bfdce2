import type { Claim, CommonReason, Opinion, Seat } from '../../../engine/core';
import type { Line } from '../../../room/view/types';
import { isolated } from '../../locales/format';
import { bots as t, commonReasons, reasoning } from '../../locales/room';
import type { LoadedGame } from '../game/catalog';
import type { TableInfo } from '../game/table-info';
import { SOMEONE } from './quick-lines';

function nameAt(names: string[], seat: Seat | undefined): string {
  if (seat === undefined) return '';
  return isolated(seat === SOMEONE ? '…' : (names[seat] ?? '?'));
}

/** The ways to say an opinion. A reason that is unknown, incomplete or meant for another opinion is left out. */
function wordingsOf({ screens }: LoadedGame, { names, setup }: TableInfo, opinion: Opinion): string[] {
  const { kind, because } = opinion;
  const name = kind === 'pass' ? '' : nameAt(names, opinion.seat);
  const word = screens
    .claimable(setup, names.length)
    .reasons.find((one) => one.kind === because?.kind && one.backs === kind);
  if (!because || !word || (word.needsSeat && because.seat === undefined)) {
    return kind === 'pass' ? [reasoning.pass] : (kind === 'suspect' ? t.suspects : t.trusts).map((say) => say(name));
  }
  const when = because.day === undefined ? reasoning.earlier : reasoning.onDay(because.day);
  const parts = { name, other: nameAt(names, because.seat), when };
  return word.kind in commonReasons
    ? commonReasons[word.kind as CommonReason](parts)
    : screens.claims.reason(word.kind, parts);
}

function formatOpinion(game: LoadedGame, table: TableInfo, opinion: Opinion, turn: number): string {
  const { names } = table;
  const pick = (wordings: string[]) => wordings[turn % wordings.length] ?? '';
  const line = pick(wordingsOf(game, table, opinion));
  const before = opinion.kind === 'pass' ? undefined : opinion.instead;
  const changed = before === undefined ? line : pick(reasoning.changes(nameAt(names, before), line));
  return opinion.to === undefined ? changed : pick(reasoning.answers(nameAt(names, opinion.to), changed));
}

/** `turn` picks among sentences that say the same, so that a table of bots doesn't sound like one voice. */
export function formatClaim(game: LoadedGame, table: TableInfo, claim: Claim, turn = 0): string {
  const { names, setup } = table;
  const { claims } = game.screens;
  const claimable = game.screens.claimable(setup, names.length);
  // Another client may claim what this game has no word for.
  switch (claim.kind) {
    case 'role':
      return claimable.roles.includes(claim.role) ? claims.role(claim.role, setup) : '…';
    case 'checked':
      return claimable.sides.includes(claim.side) ? t.checked(claims.side(nameAt(names, claim.seat), claim.side)) : '…';
    case 'plan':
      return claimable.plans.includes(claim.do) ? t.plan(claims.action(claim.do)) : '…';
    case 'why':
      return reasoning.why(nameAt(names, claim.seat));
    default:
      return formatOpinion(game, table, claim, turn);
  }
}

/** A line of talk, with any claim put into this device's language. A person's claim is worded as on its button. */
export const formatLine = (game: LoadedGame, table: TableInfo & { bots: number[] }, line: Line): Line =>
  line.claim
    ? { ...line, text: formatClaim(game, table, line.claim, table.bots.includes(line.by) ? line.id.charCodeAt(0) : 0) }
    : line;
