/** Turns posts, names and the story's sentences into runs. Every text that people wrote is cleaned here. */
import { parseMarkup, type Inline } from '../markup/markup';
import type { Figure } from '../game/story';
import type { Run } from './document';

/** Controls, halves of characters, and the marks that reorder or isolate text, which editors and forums show as boxes. */
const JUNK = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]/gu;
const ISOLATED = /\u2068(.*?)\u2069/u;

/** Tabs and other spaces that could indent or break a line become plain ones. A no-break space stays. */
const cleaned = (text: string) => text.replace(/[^\S \u00a0]/g, ' ').replace(JUNK, '');

export const oneLine = (text: string) => cleaned(text).replace(/ +/g, ' ').trim();

/** One of the app's sentences, in which each name is `isolated`. */
export const sentenceRuns = (sentence: string, cast: readonly Figure[] = []): Run[] =>
  sentence
    .split(ISOLATED)
    .map((piece, i): Run => {
      const ink = i % 2 === 1 ? (cast.find(({ name }) => name === piece)?.ink ?? 'text') : undefined;
      return { text: cleaned(piece), ink };
    })
    .filter(({ text }) => text);

/** Text that has lines but no markup. */
export const plainRuns = (text: string): Run[] =>
  text
    .split('\n')
    .map(oneLine)
    .filter(Boolean)
    .flatMap((line, i) => (i > 0 ? [{ text: '\n' }, { text: line }] : [{ text: line }]));

function flattened(inlines: Inline[], style: Omit<Run, 'text'>): Run[] {
  return inlines.flatMap((one): Run[] => {
    switch (one.kind) {
      case 'break':
        return [{ text: '\n' }];
      case 'text':
        return [{ ...style, text: cleaned(one.text) }];
      case 'mention':
        return [{ ...style, text: cleaned(one.text), ink: 'accent' }];
      case 'link': {
        // As in the app, a label can't hide where its link goes.
        const host = one.host ? [{ ...style, text: ` (${one.host})` }] : [];
        return [...flattened(one.children, { ...style, href: one.href }), ...host];
      }
      default:
        return flattened(one.children, { ...style, [one.kind]: true });
    }
  });
}

const isVisible = ({ text }: Run) => text.trim() !== '';

/** A post's paragraphs. None is empty, or begins or ends with a line break. */
export const markupRuns = (text: string, names: readonly string[]): Run[][] =>
  parseMarkup(text, names)
    .map((paragraph) => flattened(paragraph, {}).filter((run) => run.text))
    .map((runs) => runs.slice(runs.findIndex(isVisible), runs.findLastIndex(isVisible) + 1))
    .filter((runs) => runs.length > 0);
