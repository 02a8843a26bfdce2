// Replays of seeded random games, and ways to ask what a story says.
import { expect } from 'vitest';
import { language } from '../../src/ui/locales/language';
import { drawChart } from '../../src/ui/screens/story/chart';
import { drawMap } from '../../src/ui/screens/story/map';
import { randomGame } from '../engine/random-play';

/** No digits, so that a number in a sentence can be told from a name. */
export const NAMES = [...'ABCDEFGHIJKLMNOPQRST'].map((letter) => `${letter}ob`);

export function replayOf(game, setup, players, seed) {
  const steps = randomGame(game, setup, players, seed).map(({ state, ...step }) => ({ before: state, ...step }));
  return { game, setup, names: NAMES.slice(0, players), dealt: steps[0].before, steps };
}

/** The same game while it was still running, after so many phases. */
export const prefixOf = (replay, phases) => ({ ...replay, steps: replay.steps.slice(0, phases) });

export async function inLanguage(code, tell) {
  await language.choose(code);
  return tell();
}

export const linesOf = ({ passages }) => passages.flatMap(({ lines }) => lines);
export const plain = (text) => text.replace(/[\u2068\u2069]/g, '');
export const secretsOf = ({ events }) => events.flatMap(({ secret }) => secret ?? []);
export const seatsIn = (text) => [...text.matchAll(/\u2068(.*?)\u2069/g)].map(([, name]) => NAMES.indexOf(name));

/**
 * Throws unless a line names exactly these seats in this order, has these numbers in this order, and matches each
 * pair of patterns (English, Russian) in its language.
 */
export function checker(chapter, code) {
  const lines = linesOf(chapter).map((line) => ({
    ...line,
    seats: seatsIn(line.text).join(),
    numbers: line.text.match(/\d+/g)?.join() ?? '',
  }));
  return (seats, pairs, numbers = []) => {
    const named = seats.filter((seat) => typeof seat === 'number');
    const patterns = pairs.map((pair) => pair[code === 'en' ? 0 : 1]);
    const line = lines.find(
      (one) =>
        one.seats === named.join() && one.numbers === numbers.join() && patterns.every((word) => word.test(one.text)),
    );
    if (line) return line;
    const wanted = [...named.map((seat) => NAMES[seat]), ...patterns, ...numbers].join(' ');
    throw new Error(`${chapter.title} has no line with ${wanted}:\n${lines.map(({ text }) => text).join('\n')}`);
  };
}

/** Every line is a whole sentence, with no blank left in it and no word of the other language. */
export function expectWholeSentences(story, code) {
  const foreign = code === 'en' ? /[а-яё]/i : /[a-z]/i;
  const broken = story.chapters
    .flatMap(linesOf)
    .map(({ text }) => text.replace(/\u2068[A-T]ob\u2069/g, '1'))
    .filter(
      (text) =>
        !/^[\p{Lu}\d].+[.!”]$/u.test(text) ||
        /undefined|null|NaN|\u2068| {2}| [.,:’)]|\.\./.test(text) ||
        foreign.test(text),
    );
  expect(broken).toEqual([]);
  expect(story.chapters.filter((chapter) => linesOf(chapter).length === 0)).toEqual([]);
}

/** Every page, or each of these, can be drawn, for everyone and for one character. */
export function expectDrawable(story, pages = Array(story.chapters.length + 1).keys()) {
  for (const page of pages) {
    const chosen = page % 2 ? page % story.cast.length : null;
    const { shapes } = drawChart(story, page, chosen);
    if (page > 0) shapes.push(...drawMap(story, page, chosen).shapes);
    const numbers = shapes.map(({ d, x, y, text }) => d ?? `${x} ${y} ${text ?? ''}`).join();
    expect(numbers.match(/NaN|Infinity|undefined/)?.[0]).toBeUndefined();
  }
}
