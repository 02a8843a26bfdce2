/** A season as a document in no particular format. All of its strings are plain text, which each writer escapes. */
import type { Language } from '../../locales/language';
import type { Ink } from '../game/story';

/** A stretch of text in one style. `\n` is a line break, and is always a run of its own. */
export interface Run {
  text: string;
  bold?: boolean | undefined;
  italic?: boolean | undefined;
  /** An http(s) address. */
  href?: string | undefined;
  /** Set for somebody's name: the colour of their side. */
  ink?: Ink | undefined;
}

export interface Post {
  kind: 'post';
  /** Set for an announcement: the word for one. */
  label?: string | undefined;
  author: string;
  portrait?: string | undefined;
  /** What follows the author's name: who spoke for them, and when. */
  details: Run[][];
  /** The beginning of the post that this one answers. */
  quote?: { author: string; text: string } | undefined;
  paragraphs: Run[][];
}

export interface CastMember {
  name: string;
  ink: Ink;
  portrait?: string | undefined;
  rolePicture?: string | undefined;
  /** Their role and side, and who took the seat over. */
  details: Run[][];
  about: Run[];
}

export interface ListItem {
  runs: Run[];
  picture?: string | undefined;
  /** Set for a turning point of the story. */
  turn?: Ink | undefined;
}

export type Block =
  | Post
  | { kind: 'heading' | 'paragraph'; text: string }
  | { kind: 'list'; items: ListItem[] }
  | { kind: 'cast'; members: CastMember[] };

export interface Section {
  title: string;
  scene?: string | undefined;
  blocks: Block[];
}

export interface SeasonDocument {
  language: Language;
  title: string;
  /** The game, the dates and the game master. */
  subtitle: Run[][];
  scene: string;
  sections: Section[];
  /** Small print: the audit's verdict, the time zone, and what is left out. */
  footer: string;
}

/** Long work awaits it between steps, so that the page can paint. */
export type Pause = () => Promise<void>;

/** Sets several details in one line. */
export const inOneLine = (details: Run[][]): Run[] =>
  details.flatMap((runs, i) => (i > 0 ? [{ text: ' · ' }, ...runs] : runs));

/** A member of the cast, for the formats that have no pictures. */
export const castEntry = ({ name, details, about }: CastMember): Run[] => [
  ...inOneLine([[{ text: name, bold: true }], ...details]),
  ...(about.length > 0 ? [{ text: '\n' }, ...about] : []),
];

/** A line of a list, for the formats that have no colours. */
export const listEntry = ({ runs, turn }: ListItem): Run[] =>
  turn ? [{ text: runs.map(({ text }) => text).join(''), bold: true }] : runs;

export const quoteEntry = ({ author, text }: NonNullable<Post['quote']>): Run[] => [
  { text: author, bold: true },
  { text: `: ${text}` },
];
