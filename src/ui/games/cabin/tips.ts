import { seasonOf, type Cabin } from '../../../engine/cabin';
import { wordsOf } from '../../locales/language';
import type { Tutor } from '../../screens/game/screens';
import type { Play } from './formatters';

const { tips: texts } = wordsOf('cabin/tips');
type Tip = keyof typeof texts;

/** Which tips apply now, the most pressing first. */
function due({ now: { index, turn, view, voices, news, notices, board, chat } }: Play): Record<Tip, boolean> {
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
    // Hidden trust makes no news.
    trust: news.some(({ type }) => type === 'trust') || view?.trust !== undefined,
  };
}

export const tipsFor: Tutor<Cabin> = (play, setup) =>
  Object.entries(due(play)).flatMap(([id, isDue]) => {
    const text = texts[id as Tip];
    return isDue ? { id, text: typeof text === 'string' ? text : text(seasonOf(setup, play.names.length)) } : [];
  });
