/** A phase's news in a few lines: whatever happened to several characters is told once. */
import type { Board, News } from '../../../engine/cabin';
import { headlines, namesOf, tellNews, type Play, type Told } from './formatters';
import { events } from './words';

export interface Headline {
  type: Told['type'];
  text: string;
}

/** Splits a list into groups with equal keys, in order of first mention. */
function grouped<T>(items: T[], keyOf: (item: T) => unknown): [T, ...T[]][] {
  const groups = new Map<unknown, [T, ...T[]]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item] as [T, ...T[]]);
  return [...groups.values()];
}

/** News with equal keys fits into one sentence. */
function sentenceKey(news: Told): unknown {
  if (news.type === 'trust') return news.to - news.from;
  const isPlain = news.type === 'locked' || news.type === 'released' || (news.type === 'died' && !news.role);
  return isPlain ? news.type : news;
}

/** One line for each kind of news. `board` is the one that came with it. */
export function bulletin(play: Pick<Play, 'names'>, board: Board, news: News[]): Headline[] {
  function tell(alike: [Told, ...Told[]]): string {
    const [first] = alike;
    const names = namesOf(
      play,
      alike.flatMap((item) => ('who' in item ? (item.who ?? []) : [])),
    );
    if (alike.length > 1) {
      if (first.type === 'trust') return events.several.trust(names, first.to - first.from);
      if (first.type === 'died' || first.type === 'locked' || first.type === 'released') {
        return events.several[first.type](names);
      }
    }
    return tellNews(play, board, first);
  }

  return grouped(headlines(news), ({ type }) => type).map((items) => ({
    type: items[0].type,
    text: grouped(items, sentenceKey).map(tell).join(' '),
  }));
}
