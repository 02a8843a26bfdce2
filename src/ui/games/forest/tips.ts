import type { Forest } from '../../../engine/forest/types';
import type { PhaseView } from '../../../room/view/types';
import { wordsOf } from '../../locales/language';
import { tutor } from '../../screens/game/tutor';
import { commonCues } from '../../screens/night-and-day/tip-cues';

const { tips: texts } = wordsOf('forest/tips');

const { isDay, opening, vote, aftermath } = commonCues<Forest>(({ board, seat }) => !board.animals[seat]?.gone);
const actionOf = ({ voices }: PhaseView<Forest>) => voices[0]?.menu.actions[0]?.do;

export const tipsFor = tutor<Forest, keyof typeof texts>(
  {
    ...opening,
    mole: { secret: (now) => actionOf(now) === 'dig' },
    wolf: { secret: (now) => actionOf(now) === 'eat' },
    fox: { secret: (now) => actionOf(now) === 'rob' },
    beaver: { secret: (now) => actionOf(now) === 'restore' },
    hare: { secret: (now) => now.index > 0 && actionOf(now) === 'suspect' },
    ...vote,
    robbed: { secret: ({ view }, moment) => isDay(moment) && view?.thefts === 1 },
    finding: { secret: ({ view }, moment) => isDay(moment) && view?.role === 'mole' },
    hide: { secret: ({ view }, moment) => isDay(moment) && view?.team === 'predators' },
    listen: { secret: ({ view }, moment) => isDay(moment) && view?.team === 'herbivores' && view.role !== 'mole' },
    ...aftermath,
  },
  (id, { company }) => (id === 'night' ? texts.night(company) : texts[id]),
);
