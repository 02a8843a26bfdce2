import { TEAMS } from '../../../../engine/forest/names';
import { animalAt, living } from '../../../../engine/forest/state';
import type { Forest } from '../../../../engine/forest/types';
import { isolated } from '../../../locales/format';
import { wordsOf } from '../../../locales/language';
import type { Overseer } from '../../../screens/game/overseer';
import { pendingAround } from '../../../screens/night-and-day/pending';
import { t as screenWords } from '../words';

const { master: t } = wordsOf('forest/master');

export const overseer: Overseer<Forest> = {
  seat(_, state, seat) {
    const { role, gone } = animalAt(state, seat);
    return {
      ink: TEAMS[role] === 'predators' ? 'bad' : 'good',
      isOut: gone !== null,
      tags: gone ? [screenWords.gone[gone]] : [],
    };
  },

  pending({ names }, state) {
    const robbed = living(state).filter(({ thefts }) => thefts > 0);
    const lines = robbed.map(({ seat }) => ({ text: t.robbed(isolated(names[seat] ?? '')), turn: 'bad' as const }));
    return pendingAround(t, names, state, lines);
  },
};
