/** What the benchmarks' players say. */
const WORDS = 'who was in the kitchen last night I think you saw somebody near our bus but why not vote'.split(' ');

/** From 3 to 18 words. */
export const lineNumber = (n: number) =>
  Array.from({ length: 3 + ((n * 7) % 16) }, (_, i) => WORDS[(n * 5 + i * 3) % WORDS.length]).join(' ');

/** Sentences, of which one in three has bold or italics. */
const prose = (n: number, sentences: number) =>
  Array.from({ length: sentences }, (_, i) => {
    const mark = ['**', '', '', '*', '', ''][(n + i) % 6] ?? '';
    return `${mark}${lineNumber(n + i)}${mark}.`;
  }).join(' ');

const paragraphs = (n: number, count: number, sentences: number) =>
  Array.from({ length: count }, (_, i) => prose(n + i * sentences, sentences)).join('\n\n');

/**
 * Of every 50 posts, one is near the limit of 4,000 characters, 4 have three paragraphs, 10 have one, and the other 35
 * are a line. One post in 10 has a mention, and one in 25 a link.
 */
export function postNumber(n: number): string {
  const text =
    n % 50 === 27
      ? paragraphs(n, 10, 7)
      : n % 10 === 7
        ? paragraphs(n, 3, 5)
        : n % 5 === 0
          ? prose(n, 4)
          : lineNumber(n);
  const mention = n % 10 === 3 ? `@Player ${1 + (n % 13)} ` : '';
  return mention + text + (n % 25 === 11 ? ` [the map](https://maps.example/${n})` : '');
}
