// Nostr filters can't compare numbers. These tags let one filter match every bucket, or volume, from a given number on.

/** Bucket and volume numbers are below this. */
export const NUMBER_LIMIT = 8192;

/**
 * A number has three tags: for itself, its block of 16 and its block of 256. So at most 61 tags match all numbers from
 * it on.
 */
const SPANS = [1, 16, 256];

const tagOf = (prefix: string, span: number, number: number) =>
  `${prefix}${SPANS.indexOf(span)}${Math.floor(number / span).toString(36)}`;

export const tagsOf = (prefix: string, number: number): string[] => SPANS.map((span) => tagOf(prefix, span, number));

/** The fewest tags such that every number from `first` on has one of them, and no lower number has. */
export function tagsFrom(prefix: string, first: number): string[] {
  const tags: string[] = [];
  for (let number = first; number < NUMBER_LIMIT;) {
    const span = SPANS.findLast((each) => number % each === 0) ?? 1;
    tags.push(tagOf(prefix, span, number));
    number += span;
  }
  return tags;
}
