import { QUIET_PHASES_TO_DRAW } from '../../../../engine/core';
import { TEAMS } from '../../../../engine/forest/names';
import { animalAt, living } from '../../../../engine/forest/state';
import type { Forest } from '../../../../engine/forest/types';
import { isolated } from '../../../locales/format';
import { wordsOf } from '../../../locales/language';
import type { Overseer } from '../../../screens/game/overseer';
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
    if (state.winner) return [];
    const robbed = living(state).filter(({ thefts }) => thefts > 0);
    const isVoting = state.phase.kind === 'day' || state.phase.kind === 'runoff';
    return [
      ...(isVoting && state.houseRules.secretBallot ? [{ text: t.secretBallot }] : []),
      ...(state.phase.kind === 'last-words' ? [{ text: t.leaving(isolated(names[state.phase.speaker] ?? '')) }] : []),
      ...robbed.map(({ seat }) => ({ text: t.robbed(isolated(names[seat] ?? '')), turn: 'bad' as const })),
      ...(state.quiet > 0 ? [{ text: t.quiet(state.quiet, QUIET_PHASES_TO_DRAW) }] : []),
    ];
  },
};
