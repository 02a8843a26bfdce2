import type { Forest } from '../../../engine/forest/types';
import { wordsOf } from '../../locales/language';
import { tutor } from '../../screens/game/screens';

const { tips: texts } = wordsOf('forest/tips');

export const tipsFor = tutor<Forest, typeof texts>(
  texts,
  ({ now: { index, turn, view, voices, news, board, chat } }) => {
    const isDay = turn.phase.kind === 'day' && voices.length > 0;
    const action = voices[0]?.menu.actions[0]?.do;
    return {
      card: index === 0,
      out: voices.length === 0,
      night: index === 0,
      mole: action === 'dig',
      wolf: action === 'eat',
      fox: action === 'rob',
      beaver: action === 'restore',
      day: isDay,
      talk: isDay && chat.length > 0,
      finding: isDay && view?.role === 'mole',
      hide: isDay && view?.team === 'predators',
      robbed: isDay && view?.thefts === 1,
      exile: news.some(({ type }) => type === 'exiled'),
      quiet: board.quiet >= 3,
    };
  },
);
