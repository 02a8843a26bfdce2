import type { Cabin } from '../../../engine/cabin';
import { wordsOf } from '../../locales/language';
import { tutor } from '../../screens/game/screens';

const { tips: texts } = wordsOf('cabin/tips');

export const tipsFor = tutor<Cabin, typeof texts>(
  texts,
  ({ now: { index, turn, view, voices, news, notices, board, chat } }) => {
    const kind = voices.length > 0 ? turn.phase.kind : null;
    return {
      card: index === 0,
      dead: view?.dead === true,
      night: kind === 'night',
      morning: kind === 'morning',
      day: kind === 'day',
      baddie: kind === 'day' && view?.side === 'baddies',
      talk: kind !== null && chat.length > 0,
      repeat: kind === 'day' && board.day > 1,
      notice: notices.length > 0,
      clone: voices.length > 1,
      death: news.some(({ type }) => type === 'died'),
      lost: news.some((item) => item.type === 'parts' && item.place === 'bus' && item.to < item.from),
      closet: board.closet.length > 0,
      trust: news.some(({ type }) => type === 'trust'),
    };
  },
);
