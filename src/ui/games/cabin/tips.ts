import { effectOfAnswer, seasonOf, type Cabin } from '../../../engine/cabin';
import { wordsOf } from '../../locales/language';
import { tutor, type Moment } from '../../screens/game/tutor';

const { tips: texts } = wordsOf('cabin/tips');

/** By the board, so a player whose death is a secret gets the tips of the living. */
const isAlive = ({ board, seat }: Moment<Cabin>) => board.characters[seat]?.alive === true;
const isIn = (kind: string, moment: Moment<Cabin>) => moment.turn.phase.kind === kind && isAlive(moment);
const hasSecondVote = ({ board }: Moment<Cabin>) => effectOfAnswer(board, board.question ?? 'lock') !== 'nobody';
const seasonAt = ({ setup, players }: Moment<Cabin>) => seasonOf(setup, players);

export const tipsFor = tutor<Cabin, keyof typeof texts>(
  {
    // Whoever has a phone of their own was told this in the lobby, and has a timer running.
    card: { open: ({ index, company }) => index === 0 && company !== 'own' },
    dead: { open: (moment) => !isAlive(moment) && moment.company === 'solo' },
    predict: { open: (moment) => !isAlive(moment) && moment.hasPredictions },
    night: { open: (moment) => isIn('night', moment) },
    morning: { open: (moment) => isIn('morning', moment) && hasSecondVote(moment) },
    day: { open: (moment) => isIn('day', moment) },
    clone: { secret: ({ voices }) => voices.length > 1 },
    baddie: { secret: ({ view }, moment) => isIn('day', moment) && view?.side === 'baddies' },
    graduate: { secret: ({ view }, moment) => isIn('day', moment) && view?.side === 'graduates' },
    secrets: { open: (moment) => isIn('day', moment) && moment.company !== 'solo' },
    talk: { open: (moment) => isAlive(moment) && moment.hasBotTalk },
    repeat: { open: (moment) => isIn('day', moment) && moment.board.day > 1 },
    notice: { secret: ({ notices }, { company }) => company === 'solo' && notices.length > 0 },
    death: { open: ({ news }) => news.some(({ type }) => type === 'died') },
    lost: {
      open: ({ news }) => news.some((item) => item.type === 'parts' && item.place === 'bus' && item.to < item.from),
    },
    closet: { open: ({ board }) => board.closet.length > 0 },
    // Hidden trust makes no news.
    trust: {
      open: (moment) =>
        seasonAt(moment).publicTrust ? moment.news.some(({ type }) => type === 'trust') : moment.index > 0,
    },
  },
  (id, moment) => {
    const text = texts[id];
    return typeof text === 'string' ? text : text(seasonAt(moment), moment.company === 'shared');
  },
);
