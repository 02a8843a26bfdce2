/** Words as people type them. */

/** Equal for spellings that differ only in letter case, spaces, hyphens and underscores. */
export const folded = (word: string) =>
  word
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_\u2010-\u2015-]/g, '');

/** How many letters must be added, dropped, changed or swapped with a neighbour (optimal string alignment). */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  const cost = (i: number, j: number) => rows[i]?.[j] ?? Infinity;
  for (let i = 1; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const changed = cost(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? cost(i - 2, j - 2) + 1 : Infinity;
      row[j] = Math.min(cost(i - 1, j) + 1, cost(i, j - 1) + 1, changed, swapped);
    }
  }
  return cost(a.length, b.length);
}

/** No known word is half as long, and the cost of a comparison grows with the length. */
const MAX_COMPARED = 64;
const MIN_PART = 4;

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/**
 * The known word that was most likely meant: one with a few letters wrong, or one that begins alike, holds the word or is
 * held in it. People seldom get the start of a word wrong, so a shared start makes up for other letters.
 */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = folded(word);
  if (typed.length > MAX_COMPARED) return undefined;
  const near = known.flatMap((candidate) => {
    const right = folded(candidate);
    const [edits, start] = [distance(typed, right), sharedStart(typed, right)];
    const [short, long] = typed.length < right.length ? [typed, right] : [right, typed];
    const sharesPart = start >= MIN_PART || (short.length >= MIN_PART && long.includes(short));
    return sharesPart || edits <= Math.max(1, long.length / 3) ? { candidate, cost: edits - start } : [];
  });
  return near.sort((a, b) => a.cost - b.cost)[0]?.candidate;
}
