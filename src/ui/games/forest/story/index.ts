import type { Seat } from '../../../../engine/core';
import { TEAMS, THEFTS_TO_LEAVE, type Team } from '../../../../engine/forest/names';
import { animalAt, living } from '../../../../engine/forest/state';
import type { Forest } from '../../../../engine/forest/types';
import { days } from '../../../locales/story';
import type { Ink, Teller } from '../../../screens/game/story';
import { chaptersOf, climaxOf, momentsOf } from '../../../screens/story/course';
import { narratorOf } from '../../../screens/story/narrator';
import { PORTRAITS, SCENES } from '../art';
import { causeOf, phaseTitle, tellNews } from '../formatters';
import { t } from '../words';
import { tellNight } from './night';
import { s } from './words';

const INKS: Record<Team, Ink> = { herbivores: 'good', predators: 'bad' };
const SIDES = Object.keys(INKS) as Team[];

export const tell: Teller<Forest> = (replay) => {
  const { dealt, steps, names } = replay;
  const last = steps.at(-1)?.after ?? dealt;
  const { winner } = last;
  const roleOf = (seat: Seat) => animalAt(dealt, seat).role;
  const narrator = narratorOf(replay, {
    pictureOf: (seat) => PORTRAITS[roleOf(seat)],
    livingIn: (state) => living(state).map(({ seat }) => seat),
    announce: (news) => tellNews(replay, news),
    epitaph: (seat) => t.roleWas(t.roles[roleOf(seat)]),
  });
  const moments = momentsOf(narrator, {
    sides: SIDES.map((team) => (seat) => TEAMS[roleOf(seat)] === team),
    levelOf: (seat, state) => Math.max(0, THEFTS_TO_LEAVE - animalAt(state, seat).thefts),
  });
  return {
    scene: winner === 'herbivores' ? SCENES.day : SCENES.night,
    ending: winner && { title: t.winners[winner], cause: causeOf(winner, last) },
    cast: dealt.animals.map(({ seat, role }) => ({
      name: names[seat] ?? '',
      picture: PORTRAITS[role],
      role: t.roles[role],
      ink: INKS[TEAMS[role]],
    })),
    spots: [],
    chapters: chaptersOf(narrator, {
      titleOf: phaseTitle,
      scenes: SCENES,
      tellNight: (step) => tellNight(narrator, step),
    }),
    climax: climaxOf(narrator, (seat) => TEAMS[roleOf(seat)] !== winner),
    chart: {
      title: s.chart,
      series: SIDES.map((team) => ({ label: t.teams[team], ink: INKS[team] })),
      most: Math.max(...moments.flatMap(({ counts }) => counts)),
      level: { label: s.supplies, most: THEFTS_TO_LEAVE },
      standings: { gone: days.gone },
      key: s.key,
      moments,
    },
  };
};
