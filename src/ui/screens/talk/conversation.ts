/** Talk as the screens read it: lines in sections, each with the cast that tells who wrote them. */
import type { Line } from '../../../room/view/types';
import { mentionsIn, seatsAddressedBy } from '../../../room/wire/post';

export interface Cast {
  nameOf(by: number): string;
  /** The names that an `@` can mention. */
  names: readonly string[];
  /** The reader's among them. */
  me: string | null;
  textOf(line: Line): string;
  /** Whether it is shown as the reader's own. Where one player speaks for another's seat, that isn't `line.mine`. */
  isOwn(line: Line): boolean;
}

/** A phase's talk, or the lobby's. */
export interface Section {
  title?: string;
  opened?: number | null;
  /** A closed phase's lines are worked out when they are first read, so read only those that are needed. */
  readonly lines: readonly Line[];
  cast: Cast;
}

export interface Post {
  line: Line;
  section: Section;
}

/** The posts on which a tap asks "Why?", and how to ask their authors. */
export interface Asking {
  ids: readonly string[];
  ask(by: number): void;
}

export function postsOf(sections: readonly Section[]): Post[] {
  const posts: Post[] = [];
  for (const section of sections) for (const line of section.lines) posts.push({ line, section });
  return posts;
}

const indexes = new WeakMap<readonly Line[], Map<string, Line>>();

/** A line that was sent again is also found by its first id, unless that is another line's. */
function indexOf(lines: readonly Line[]): Map<string, Line> {
  const index = new Map(lines.map((line) => [line.id, line]));
  for (const line of lines) if (line.again && !index.has(line.again)) index.set(line.again, line);
  return index;
}

/** It looks from the end, where most quoted lines are. */
export function findPost(sections: readonly Section[], id: string | undefined): Post | null {
  if (!id) return null;
  let resent: Post | null = null;
  for (const section of sections.toReversed()) {
    const { lines } = section;
    const index = indexes.get(lines) ?? indexOf(lines);
    indexes.set(lines, index);
    const line = index.get(id);
    // Anyone can claim to repeat a line, so the line itself comes first.
    if (line?.id === id) return { line, section };
    if (line) resent = { line, section };
  }
  return resent;
}

export const authorOf = ({ line, section }: Post) => section.cast.nameOf(line.by);
export const textOf = ({ line, section }: Post) => section.cast.textOf(line);
export const isOwn = ({ line, section }: Post) => section.cast.isOwn(line);

/** Whether another's post mentions this name, asks it "Why?", or answers a post that was written under it. */
export function addresses(sections: readonly Section[], post: Post, name: string | null): boolean {
  if (name === null || authorOf(post) === name) return false;
  const { cast } = post.section;
  const { names } = cast;
  if (seatsAddressedBy(post.line.claim).some((seat) => cast.nameOf(seat) === name)) return true;
  if (mentionsIn(post.line.text, names).some(({ who }) => names[who] === name)) return true;
  const quoted = findPost(sections, post.line.reply);
  return quoted !== null && authorOf(quoted) === name;
}

export const addressesMe = (sections: readonly Section[], post: Post) =>
  addresses(sections, post, post.section.cast.me);
