import { isOwn, TEAMS } from '../../../../engine/mafia/card';
import { winningSeats } from '../../../../engine/mafia/ending';
import type { State } from '../../../../engine/mafia/state';
import type { Mafia } from '../../../../engine/mafia/types';
import { cleanLine } from '../../../../room/wire/text';
import { days } from '../../../locales/story';
import type { Chart, Teller } from '../../../screens/game/story';
import { chaptersOf, climaxOf, momentsOf } from '../../../screens/story/course';
import { tallyOf } from '../../../screens/story/day';
import { PORTRAITS, SCENES } from '../art';
import { cardName, teamName } from '../cards/wording';
import { causeOf, phaseTitle, winnerTitle } from '../formatters';
import { INKS } from '../inks';
import { tellEnding } from './ending';
import { ownRolesOf } from './introductions';
import { townNarratorOf, type TownNarrator } from './narrator';
import { tellNight } from './night';
import { s } from './words';

/** With a lower top to their scale, one vote would make a ribbon as thick as it gets. */
const MIN_HEAT_SCALE = 3;

function chartOf(narrator: TownNarrator): Chart {
  const { replay, cardOf } = narrator;
  const teams = TEAMS.filter((team) => replay.dealt.players.some(({ card }) => card.team === team));
  const votes = replay.steps.filter(({ before: { phase } }) => phase.kind === 'day' || phase.kind === 'runoff');
  const tallies = new Map(votes.map((step) => [step, tallyOf(narrator, step)]));
  const moments = momentsOf(narrator, {
    sides: teams.map((team) => (seat) => cardOf(seat).team === team),
    levelOf(seat, _, played) {
      const latest = played.findLast((step) => tallies.has(step));
      return (latest && tallies.get(latest)?.against(seat)) ?? 0;
    },
  });
  const levels = moments.flatMap(({ seats }) => seats.map(({ level }) => level));
  return {
    title: s.chart,
    series: teams.map((team) => ({ label: teamName(team), ink: INKS[team] })),
    most: Math.max(...moments.flatMap(({ counts }) => counts)),
    level: { label: s.heat, most: Math.max(MIN_HEAT_SCALE, ...levels) },
    standings: { gone: days.gone },
    key: s.key,
    moments,
  };
}

/** A game that is won by an exile turns on that exile. One that came after last words is put down to its vote. */
function turningChapterOf(narrator: TownNarrator, last: State): number | null {
  const { steps } = narrator.replay;
  const winners = winningSeats(last);
  const isWonByExile = winners.some((seat) => narrator.cardOf(seat).goal === 'be-exiled');
  const chapter = isWonByExile ? steps.length : climaxOf(narrator, (seat) => !winners.includes(seat));
  return chapter && chapter - Number(steps[chapter - 1]?.before.phase.kind === 'last-words');
}

export const tell: Teller<Mafia> = (replay) => {
  const { game, setup, dealt, steps, names } = replay;
  const narrator = townNarratorOf(replay);
  const last = steps.at(-1)?.after ?? dealt;
  const { winner } = last;
  const chapters = chaptersOf(narrator, {
    titleOf: phaseTitle,
    scenes: SCENES,
    tellNight: (step) => tellNight(narrator, step),
  });
  if (winner) chapters.at(-1)?.passages.push(tellEnding(narrator, last));

  return {
    season: typeof setup.deck === 'string' ? undefined : cleanLine(setup.deck.name ?? '') || undefined,
    scene: winner === 'town' ? SCENES.day : SCENES.night,
    ending: winner ? { title: winnerTitle(setup, winner), cause: causeOf(replay, winner, game.board(last)) } : null,
    cast: dealt.players.map(({ seat, card }) => ({
      name: names[seat] ?? '',
      picture: PORTRAITS[card.portrait],
      role: cardName(card),
      side: isOwn(card) ? teamName(card.team) : undefined,
      ink: INKS[card.team],
    })),
    ownRoles: { heading: s.ownRoles, roles: ownRolesOf(narrator) },
    spots: [],
    chapters,
    climax: turningChapterOf(narrator, last),
    chart: chartOf(narrator),
  };
};
