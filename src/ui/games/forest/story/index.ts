import { TEAMS, THEFTS_TO_LEAVE, type Team } from '../../../../engine/forest/names';
import { living, type State } from '../../../../engine/forest/state';
import type { Forest } from '../../../../engine/forest/types';
import type { Step } from '../../../../room/audit/types';
import type { Ink, Moment, Teller } from '../../../screens/game/story';
import { PORTRAITS, SCENES } from '../art';
import { causeOf, phaseTitle } from '../formatters';
import { t } from '../words';
import { tellLastWords, tellNight, tellVote } from './chapters';
import { s } from './words';

const INKS: Record<Team, Ink> = { herbivores: 'good', predators: 'bad' };
const TELLERS = { night: tellNight, day: tellVote, runoff: tellVote, 'last-words': tellLastWords };
const SIDES = Object.keys(INKS) as Team[];

const momentOf = (state: State): Moment => ({
  tick: state.phase.kind === 'night' && !state.winner ? String(state.phase.number) : null,
  counts: SIDES.map((team) => living(state).filter(({ role }) => TEAMS[role] === team).length),
  seats: state.animals.map(({ gone, thefts }) => ({
    standing: gone ? 'gone' : 'free',
    level: Math.max(0, THEFTS_TO_LEAVE - thefts),
  })),
});

/** The phase in which the losers lost most, and the latest of equals. Until someone has won, any departure counts. */
function climaxOf(steps: Step<Forest>[], winner: State['winner']): number | null {
  const losers = (state: State) => living(state).filter(({ role }) => TEAMS[role] !== winner).length;
  const losses = steps.map(({ before, after }) => losers(before) - losers(after));
  return losses.lastIndexOf(Math.max(1, ...losses)) + 1 || null;
}

export const tell: Teller<Forest> = (replay) => {
  const { dealt, steps, names } = replay;
  const last = steps.at(-1)?.after ?? dealt;
  const { winner } = last;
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
    chapters: steps.map((step) => {
      const { phase } = step.before;
      const scene = phase.kind === 'night' ? SCENES.night : SCENES.day;
      return { title: phaseTitle(phase), scene, ...TELLERS[phase.kind](replay, step) };
    }),
    climax: climaxOf(steps, winner),
    chart: {
      title: s.chart,
      series: SIDES.map((team) => ({ label: t.teams[team], ink: INKS[team] })),
      most: Math.max(...momentOf(dealt).counts),
      level: { label: s.supplies, most: THEFTS_TO_LEAVE },
      standings: { gone: s.gone },
      key: s.key,
      moments: [dealt, ...steps.map(({ after }) => after)].map(momentOf),
    },
  };
};
