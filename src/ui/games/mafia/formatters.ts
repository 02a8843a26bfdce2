/** Turns the engine's events into sentences. `nightwood verify` runs this in Node. */
import type { Action, Seat } from '../../../engine/core';
import { abilityOf, factionOf, has, type Card } from '../../../engine/mafia/card';
import { isShipped } from '../../../engine/mafia/cards';
import { cardIn, pilesFor, type Setup } from '../../../engine/mafia/deck';
import type { Board, Mafia, Notice, View } from '../../../engine/mafia/types';
import type { PhaseView, PlayView } from '../../../room/view/types';
import { isolated } from '../../locales/format';
import type { TableInfo } from '../../screens/game/table-info';
import { actionIn, namesOf, newsFormatter, phaseFormatters } from '../../screens/night-and-day/formatters';
import { abilityName, roleName } from './cards/wording';
import { t } from './words';

type Play = PlayView<Mafia>;
type Table = TableInfo<Mafia>;

export { namesOf, spotlightOf } from '../../screens/night-and-day/formatters';
export const { phaseName, phaseTitle, titleOf, drawWarning } = phaseFormatters(t);
export const tellNews = newsFormatter<Table>(t, ({ setup }, role) => isolated(roleName(setup, role)));

/** The cards at this table, each once. */
export const dealtAt = ({ setup, names }: Table): Card[] => pilesFor(setup, names.length).map(({ card }) => card);

export function winnerTitle(setup: Pick<Setup, 'deck'>, winner: string): string {
  if (winner === 'town' || winner === 'mafia' || winner === 'draw') return t.winners[winner];
  return t.winsAlone(isolated(roleName(setup, winner)), isShipped(winner));
}

/** Why the game ended, and who won beside the winner. */
export function causeOf(
  table: Table,
  winner: string,
  { players, winners }: Pick<Board, 'players' | 'winners'>,
): string {
  const goalOf = (role: string | null | undefined) => cardIn(table.setup, role ?? '')?.goal;
  const living = players.filter(({ gone }) => !gone);
  function mainCause() {
    if (winner === 'town' || winner === 'mafia') return t.causes[winner];
    if (winner !== 'draw') return t.causes[goalOf(winner) === 'be-exiled' ? 'be-exiled' : 'be-last'];
    if (living.length === 0) return t.causes['nobody-alive'];
    const isStandoff = living.length === 2 && living.every(({ role }) => goalOf(role) === 'be-last');
    return isStandoff ? t.causes.standoff : t.quietDraw;
  }
  const survivors = winners.filter((seat) => goalOf(players[seat]?.role) === 'survive');
  return survivors.length > 0 ? `${mainCause()} ${t.survivorsWin(namesOf(table, survivors))}` : mainCause();
}

/** Such as "Kill → Ann", "Swap → Ann and Boris" or "Redirect → Ann → Boris". */
export function tellAction(table: Table, card: Card | undefined, { do: id, on, to }: Action): string {
  const ability = card && abilityOf(card, id);
  const seats = [on, to].filter((seat) => seat !== undefined);
  const targets = ability && has(ability, 'swap') ? [seats] : seats.map((seat) => [seat]);
  return [isolated(abilityName(ability)), ...targets.map((some) => namesOf(table, some))].join('\u00a0→ ');
}

/** A partner's card is secret, so their action is worded for each card of the faction that could have declared it. */
export function tellPick(table: Table, own: Card, action: Action): string {
  const cards = dealtAt(table).filter((card) => factionOf(card) === factionOf(own) && abilityOf(card, action.do));
  return [...new Set((cards.length > 0 ? cards : [own]).map((card) => tellAction(table, card, action)))].join(' / ');
}

/** Null for a card that knows nobody. */
export function tellPartners(table: Table, card: Card, { partners }: Pick<View, 'partners'>): string | null {
  const names = namesOf(table, partners);
  if (card.knows === 'same-card') return names ? t.sameCard(names) : t.onlyHolder;
  if (card.knows !== 'mafia') return null;
  if (card.team === 'mafia') return names ? t.fellowMafia(names) : t.onlyMafia;
  return names ? t.theMafia(names) : t.noMafia;
}

export function tellOwnAction(play: Play, phase: PhaseView<Mafia>): string | null {
  const action = actionIn(phase);
  if (action?.on === undefined || !phase.view) return null;
  return t.yourMove(tellAction(play, cardIn(play.setup, phase.view.role), action));
}

function sentenceOf(table: Table, notice: Notice): string {
  const { findings } = t;
  switch (notice.type) {
    case 'team':
      return t.answer(findings.team[notice.team]);
    case 'role':
      return t.answer(isolated(roleName(table.setup, notice.role)));
    case 'tracked':
      return t.answer(
        notice.visited.length > 0 ? findings.tracked(namesOf(table, notice.visited)) : findings.stayedHome,
      );
    case 'watched':
      return t.answer(
        notice.visitors.length > 0 ? findings.watched(namesOf(table, notice.visitors)) : findings.noVisitors,
      );
    default:
      return t[notice.type];
  }
}

/** `named` is whom the player named that night. The finding may be about someone else, so it is never said to be about them. */
export function tellNotice(table: Table, notice: Notice, named?: Seat): string {
  const sentence = sentenceOf(table, notice);
  return named === undefined || notice.type === 'survived'
    ? sentence
    : `${t.youNamed(namesOf(table, [named]))} ${sentence}`;
}

/** What this player was told as `phase` opened. Findings come first, and all are of one action. */
export function tellNotices(play: Play, phase: PhaseView<Mafia>): string[] {
  const named = actionIn(play.phases[phase.index - 1])?.on;
  return phase.notices.map((notice, at) => tellNotice(play, notice, at === 0 ? named : undefined));
}
