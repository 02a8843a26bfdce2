/** Picks lines out of a story. */
import type { Seat } from '../../../engine/core';
import { isolated } from '../../locales/format';
import type { Figure, StoryLine, Passage, Story } from '../game/story';

const NAME = /\u2068(.*?)\u2069/u;

/** Splits a text at its names. The space before a dash becomes non-breaking, so that no line starts with one. */
export const piecesOf = (text: string, cast: readonly Figure[]) =>
  text.split(NAME).map((piece, i) => ({
    text: i % 2 === 1 ? piece : piece.replaceAll(' —', '\u00a0—'),
    isIsolated: i % 2 === 1,
    figure: i % 2 === 1 ? cast.find(({ name }) => name === piece) : undefined,
  }));

/** Keeps the lines that pass the test, and drops the passages that are left empty. */
export const filterLines = (passages: Passage[], test: (line: StoryLine) => boolean = () => true): Passage[] =>
  passages
    .map((passage) => ({ ...passage, lines: passage.lines.filter(test) }))
    .filter(({ lines }) => lines.length > 0);

export const isAbout =
  ({ cast }: Story, seat: Seat | null) =>
  (line: StoryLine) =>
    seat === null || line.text.includes(isolated(cast[seat]?.name ?? ''));

/** The whole game on one page, a passage to a chapter: its turning points, or all that concerns one character. */
export function digest(story: Story, seat: Seat | null): Passage[] {
  const all = story.chapters.map(({ title, passages }) => ({
    heading: title,
    lines: passages.flatMap(({ lines }) => lines),
  }));
  return filterLines(all, seat === null ? ({ turn }) => turn !== undefined : isAbout(story, seat));
}

/** At most so many turning points, in order. Those of the climax are kept first, then the `bad` ones, then the latest. */
export function highlights(story: Story, most: number): Passage[] {
  const passages = digest(story, null);
  const climax = story.chapters[(story.climax ?? 0) - 1]?.title;
  const ranked = passages
    .flatMap(({ heading, lines }) =>
      lines.map((line) => ({ line, rank: 2 * Number(heading === climax) + Number(line.turn === 'bad') })),
    )
    .toReversed()
    .toSorted((a, b) => b.rank - a.rank);
  const kept = new Set(ranked.slice(0, most).map(({ line }) => line));
  return filterLines(passages, (line) => kept.has(line));
}
