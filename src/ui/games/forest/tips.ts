import type { Forest } from '../../../engine/forest/types';
import type { PhaseView } from '../../../room/view/types';
import { wordsOf } from '../../locales/language';
import { tutor, type Moment } from '../../screens/game/tutor';

const { tips: texts } = wordsOf('forest/tips');

const isIn = ({ board, seat }: Moment<Forest>) => !board.animals[seat]?.gone;
const isDay = (moment: Moment<Forest>) => moment.turn.phase.kind === 'day' && isIn(moment);
const actionOf = ({ voices }: PhaseView<Forest>) => voices[0]?.menu.actions[0]?.do;

export const tipsFor = tutor<Forest, keyof typeof texts>(
  {
    // Whoever has a phone of their own was told this in the lobby, and has a timer running.
    card: { open: ({ index, company }) => index === 0 && company !== 'own' },
    out: { open: (moment) => !isIn(moment) && moment.company === 'solo' },
    predict: { open: (moment) => !isIn(moment) && moment.hasPredictions },
    night: { open: (moment) => moment.turn.phase.kind === 'night' && isIn(moment) },
    mole: { secret: (now) => actionOf(now) === 'dig' },
    wolf: { secret: (now) => actionOf(now) === 'eat' },
    fox: { secret: (now) => actionOf(now) === 'rob' },
    beaver: { secret: (now) => actionOf(now) === 'restore' },
    hare: { secret: (now) => now.index > 0 && actionOf(now) === 'suspect' },
    runoff: { open: (moment) => moment.turn.phase.kind === 'runoff' && isIn(moment) },
    lastWords: { open: ({ turn }) => turn.phase.kind === 'last-words' },
    day: { open: (moment) => isDay(moment) && !moment.setup.secretBallot },
    secretBallot: { open: (moment) => isDay(moment) && moment.setup.secretBallot === true },
    secrets: { open: (moment) => isDay(moment) && moment.company !== 'solo' },
    talk: { open: (moment) => isDay(moment) && moment.hasBotTalk },
    robbed: { secret: ({ view }, moment) => isDay(moment) && view?.thefts === 1 },
    finding: { secret: ({ view }, moment) => isDay(moment) && view?.role === 'mole' },
    hide: { secret: ({ view }, moment) => isDay(moment) && view?.team === 'predators' },
    listen: { secret: ({ view }, moment) => isDay(moment) && view?.team === 'herbivores' && view.role !== 'mole' },
    exile: { open: ({ news, setup }) => !setup.secretBallot && news.some(({ type }) => type === 'exiled') },
    quiet: { open: ({ board }) => board.quiet >= 3 },
  },
  (id, { company }) => (id === 'night' ? texts.night(company) : texts[id]),
);
