/** Sentences share their room with everything else, so where they run long their names are cut. Tiles show them whole. */
import type { PlayView } from '../../../room/view/types';
import { letters } from '../../../room/wire/text';
import type { NewsItem, PhaseDisplay, Presenter } from '../game/presenter';

/** How many characters of news there is room for, even if all are wide. */
const NEWS_LENGTH = 120;
/** How many letters of a name there is room for. */
const IN_HEADLINE = 15;
export const IN_LONG_TEXT = 9;

/** A name keeps the number that tells it from a look-alike. */
export const shortened = (names: string[], max = IN_HEADLINE) =>
  names.map((name) => {
    const [given = '', number = ''] = name.split(/( \(\d+\))$/);
    const all = letters(given);
    if (all.length + number.length <= max + 1) return name;
    return `${all
      .slice(0, max - number.trim().length)
      .join('')
      .trimEnd()}…${number.trim()}`;
  });

export const lengthOf = (news: NewsItem[]) => news.reduce((length, { text }) => length + text.length, 0);

/** What the screen shows of the open phase. */
export function displayOf(presenter: Presenter, { names, setup, now }: PlayView): PhaseDisplay {
  const { turn, board, news, ballots } = now;
  const withNames = (names: string[]) => presenter.phase({ names, setup }, { turn, board, news, ballots });
  const brief = withNames(shortened(names));
  const isLong = lengthOf(brief.news) > NEWS_LENGTH;
  return {
    ...brief,
    news: (isLong ? withNames(shortened(names, IN_LONG_TEXT)) : brief).news,
    seats: withNames(names).seats,
  };
}
