import { authorOf, textOf, type Post } from './conversation';

export interface Query {
  words: string;
  /** An author's name, or '' for everyone. */
  author: string;
}

/** People write «ё» and «е», and either apostrophe, for one another. */
const patternOf = (word: string) =>
  word
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/[её]/gi, '[её]')
    .replace(/['’]/g, "['’]");

const patternsOf = (words: string) => (words.match(/\S+/g) ?? []).sort((a, b) => b.length - a.length).map(patternOf);

/** The posts by the author that hold every one of the words, whole or in part, in any order and any case. */
export function search(posts: readonly Post[], { words, author }: Query): Post[] {
  const patterns = patternsOf(words).map((pattern) => new RegExp(pattern, 'iu'));
  return posts.filter(
    (post) => (!author || authorOf(post) === author) && patterns.every((pattern) => pattern.test(textOf(post))),
  );
}

/** What `Markup` highlights in the results. */
export const highlightOf = (words: string) =>
  words.trim() ? new RegExp(`(${patternsOf(words).join('|')})`, 'iu') : null;
