/**
 * What a person has read of one channel. It lists lines, and not a place or a count, because a line from a phone that
 * was offline arrives among those that have been read.
 */
import { isOwn, postsOf, type Post, type Section } from './conversation';

export interface ReadMark {
  /** What the sections are of: a game's id, or the lobby. */
  scope: string;
  /** All in the sections before this one counts as read. */
  from: number;
  /** The beginnings of the ids of the lines that have been read since. */
  ids: string[];
}

/** How many sections behind the reader may still bring unread lines: about a day of a game. */
const SECTIONS_KEPT = 2;
const shortId = ({ line }: Post) => line.id.slice(0, 8);

/** The stored mark, or a new one by which all is unread from the section `first` on. */
export function markFrom(stored: string | null, scope: string, first = 0): ReadMark {
  const [storedScope, from = '', ...ids] = stored?.split(' ') ?? [];
  if (storedScope === scope && /^\d+$/.test(from)) return { scope, from: Number(from), ids };
  // The ids are kept, since the talk after a game goes on in the next lobby.
  return { scope, from: first, ids };
}

export const storedMark = ({ scope, from, ids }: ReadMark) => [scope, from, ...ids].join(' ');

export function unreadPosts(sections: readonly Section[], { from, ids }: ReadMark): Post[] {
  const read = new Set(ids);
  return postsOf(sections.slice(from)).filter((post) => !post.line.mine && !isOwn(post) && !read.has(shortId(post)));
}

/** The mark once these posts, and no others, have been read too. */
export const withRead = (mark: ReadMark, posts: readonly Post[]): ReadMark => ({
  ...mark,
  ids: [...new Set([...mark.ids, ...posts.map(shortId)])],
});

/** The mark once the reader has come as far as this line. It is the same object if that changes nothing. */
export function withReadUpTo(sections: readonly Section[], mark: ReadMark, id: string): ReadMark {
  const posts = postsOf(sections.slice(mark.from));
  const passed = posts.slice(0, posts.findIndex(({ line }) => line.id === id) + 1);
  const [last, read] = [passed.at(-1), new Set(mark.ids)];
  if (!last || passed.every((post) => read.has(shortId(post)))) return mark;
  for (const post of passed) read.add(shortId(post));
  const from = Math.max(mark.from, sections.indexOf(last.section) - SECTIONS_KEPT);
  const ids = postsOf(sections.slice(from)).map(shortId);
  return { scope: mark.scope, from, ids: ids.filter((one) => read.has(one)) };
}
