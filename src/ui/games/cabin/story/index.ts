import { MAX_TRUST, type Cabin } from '../../../../engine/cabin';
import { winnerOf } from '../../../../engine/cabin/ending';
import type { State } from '../../../../engine/cabin/state';
import type { Chapter, Moment, Teller } from '../../../screens/game/story';
import { POLTERGEIST, portraitOf, SCENES } from '../art';
import { phaseName } from '../formatters';
import { events, roles, sides, t } from '../words';
import { climaxOf } from './climax';
import { findings } from './findings';
import { outcome } from './outcome';
import { plans, trips, twists, whereabouts } from './plans';
import { recordOf, type PhaseRecord } from './record';
import { ballotArrows, vote } from './votes';
import { s } from './words';

const PASSAGES = { plans, twists, whereabouts, vote, outcome, findings };
const CONTENTS: Record<State['phase']['kind'], (keyof typeof PASSAGES)[]> = {
  night: ['plans', 'twists', 'vote', 'outcome', 'findings'],
  morning: ['vote', 'outcome'],
  day: ['plans', 'twists', 'whereabouts', 'outcome', 'findings'],
};

function chapterOf(record: PhaseRecord): Chapter {
  const { kind, number } = record.before.phase;
  const arrows = kind === 'morning' ? ballotArrows(record) : trips(record);
  const [haunting] = record.all('haunted');
  return {
    title: `${phaseName(kind)} ${number}`,
    scene: SCENES[kind],
    passages: CONTENTS[kind].map((part) => ({ heading: s.headings[part], lines: PASSAGES[part](record) })),
    arrows,
    legend: kind === 'morning' ? s.voted : s.legend,
    meddler: haunting && { at: haunting.on, picture: POLTERGEIST },
  };
}

const momentOf = ({ phase, bus, garage, characters }: State): Moment => ({
  tick: phase.kind === 'night' ? String(phase.number) : null,
  counts: [bus, garage],
  seats: characters.map(({ life, inCloset, trust }) => ({
    standing: life === 'dead' ? 'gone' : life === 'clone' ? 'double' : inCloset ? 'held' : 'free',
    level: trust,
  })),
});

export const tell: Teller<Cabin> = (replay) => {
  const { dealt, steps, names } = replay;
  const { ending } = steps.at(-1)?.after ?? dealt;
  return {
    season: dealt.season.name || undefined,
    scene: ending === 'bus-repaired' ? SCENES.morning : SCENES.night,
    ending: ending && { title: sides[winnerOf(ending)].wins, cause: events.endings[ending] },
    cast: dealt.characters.map(({ seat, role, side }) => ({
      name: names[seat] ?? '',
      picture: portraitOf(role, side),
      role: roles[role].name,
      side: side === 'baddies' ? sides.baddies.one : undefined,
      ink: side === 'baddies' ? 'bad' : 'good',
    })),
    spots: Object.entries(s.spots).map(([id, label]) => ({ id, label })),
    chapters: steps.map((step) => chapterOf(recordOf(replay, step))),
    climax: climaxOf(steps, ending && winnerOf(ending)),
    chart: {
      title: s.chart,
      series: [
        { label: t.bus, ink: 'accent' },
        { label: t.garage, ink: 'dim' },
      ],
      most: dealt.season.partsNeeded,
      level: { label: t.everyonesTrust, most: MAX_TRUST },
      standings: { held: t.inCloset, double: t.clone, gone: t.dead },
      key: s.key,
      moments: [dealt, ...steps.map(({ after }) => after)].map(momentOf),
    },
  };
};
