import { abilitiesOf, ballotWeightOf, showsAs } from '../../../../engine/mafia/card';
import { playerAt, repeatsOf, usesLeft, type Player, type State } from '../../../../engine/mafia/state';
import type { Mafia } from '../../../../engine/mafia/types';
import { isolated } from '../../../locales/format';
import { wordsOf } from '../../../locales/language';
import type { Overseer } from '../../../screens/game/overseer';
import type { StoryLine } from '../../../screens/game/story';
import type { TableInfo } from '../../../screens/game/table-info';
import { namesOf } from '../../../screens/night-and-day/formatters';
import { pendingAround } from '../../../screens/night-and-day/pending';
import { abilityName, teamName } from '../cards/wording';
import { INKS } from '../inks';
import { t as screenWords } from '../words';

const { master: t } = wordsOf('mafia/master');

/** What is left of a living player's card, and what the card's name doesn't tell. */
function tagsOf(table: TableInfo<Mafia>, player: Player): string[] {
  const { card, survives } = player;
  const limits = abilitiesOf(card).flatMap((ability) => {
    const { id, uses } = ability;
    const name = isolated(abilityName(ability));
    const barred = repeatsOf(player, ability);
    return [
      uses !== undefined && t.usesLeft(name, usesLeft(player, id, uses), uses),
      barred.length > 0 && t.barred(name, namesOf(table, barred)),
    ];
  });
  return [
    ...limits,
    !!card.survives && t.survives(survives, card.survives),
    showsAs(card) !== card.team && t.showsAs(teamName(showsAs(card))),
    ballotWeightOf(card) !== 1 && t.ballotWeight(ballotWeightOf(card)),
  ].filter((tag) => tag !== false);
}

/** What the open phase could set off, the deadliest first. */
function stakesOf(table: TableInfo<Mafia>, { phase, players }: State): StoryLine[] {
  const living = players.filter(({ gone }) => !gone);
  const nameOf = ({ seat }: Player) => namesOf(table, [seat]);
  const mafia = living.filter(({ card }) => card.team === 'mafia').length;
  const balance = mafia > 0 ? [{ text: t.balance(mafia, living.length) }] : [];
  if (phase.kind === 'night') {
    const exposed = living.filter(({ card, survives }) => card.survives && survives === 0);
    return [...exposed.map((player) => ({ text: t.exposed(nameOf(player)) })), ...balance];
  }
  const mayLeave = ({ seat }: Player) =>
    phase.kind === 'day' || (phase.kind === 'runoff' ? phase.tied.includes(seat) : phase.speaker === seat);
  const traps = living.filter((player) => player.card.goal === 'be-exiled' && mayLeave(player));
  const weighted = living.filter(({ card }) => phase.kind !== 'last-words' && ballotWeightOf(card) !== 1);
  return [
    ...traps.map((player) => ({ text: t.winsByExile(nameOf(player)), turn: 'bad' as const })),
    ...weighted.map((player) => ({ text: t.weighs(nameOf(player), ballotWeightOf(player.card)) })),
    ...balance,
  ];
}

export const overseer: Overseer<Mafia> = {
  seat(table, state, seat) {
    const player = playerAt(state, seat);
    const { card, gone } = player;
    return {
      ink: INKS[card.team],
      isOut: gone !== null,
      tags: gone ? [screenWords.gone[gone]] : tagsOf(table, player),
    };
  },
  pending: (table, state) => pendingAround(t, table.names, state, stakesOf(table, state)),
};
