/** What the composer's buttons and completions do to a text. */

/** A text, and what is selected in it. */
export interface Field {
  text: string;
  start: number;
  end: number;
}

/** Puts marks round the selection, or takes them off if they are there. */
export function emphasise({ text, start, end }: Field, mark: '**' | '*'): Field {
  const selected = text.slice(start, end);
  // A mark next to a space doesn't count, and a double tap selects the space after a word.
  const words = selected.trim();
  const from = words ? start + selected.indexOf(words) : end;
  const [before, after] = [text.slice(0, from), text.slice(from + words.length)];
  const stars = Math.min(before.length - before.replace(/\*{1,3}$/, '').length, /^\**/.exec(after)?.[0].length ?? 0);
  const isMarked = mark === '*' ? stars % 2 === 1 : stars >= 2;
  const head = isMarked ? before.slice(0, -mark.length) : before + mark;
  // Emphasis ends with its paragraph, so each gets marks of its own.
  const body = words.replace(/\**\s*\n\s*\n\s*\**/g, isMarked ? '\n\n' : `${mark}\n\n${mark}`);
  const tail = isMarked ? after.slice(mark.length) : mark + after;
  return { text: head + body + tail, start: head.length, end: head.length + body.length };
}

/** Makes the selection a link's label or its address, and selects the part that is left to type. */
export function link({ text, start, end }: Field, sampleLabel: string): Field {
  const selected = text.slice(start, end);
  const isAddress = /^https?:\/\/\S+$/i.test(selected);
  const label = isAddress || !selected ? sampleLabel : selected;
  const address = isAddress ? selected : 'https://';
  const [from, length] = label === selected ? [start + label.length + 3, address.length] : [start + 1, label.length];
  return { text: `${text.slice(0, start)}[${label}](${address})${text.slice(end)}`, start: from, end: from + length };
}

function insert({ text, start, end }: Field, words: string): Field {
  const caret = start + words.length;
  return { text: text.slice(0, start) + words + text.slice(end), start: caret, end: caret };
}

export const beginMention = (field: Field): Field =>
  insert({ ...field, start: field.end }, /\S/.test(field.text[field.end - 1] ?? '') ? ' @' : '@');

/** An `@` that begins a word, and what follows it up to the caret. */
const BEGUN = /(?:^|[^\p{L}\p{N}])@([^@\n]{0,40})$/u;
const begunAt = ({ text, start, end }: Field) => (start === end ? BEGUN.exec(text.slice(0, end))?.[1] : undefined);
const folded = (text: string) => text.toLowerCase().replaceAll('ё', 'е');

/** The names that could finish the mention at the caret: those that begin so, then those with a later word that does. */
export function completions(field: Field, names: readonly string[]): string[] {
  const begun = begunAt(field);
  // A whole name needs no finishing, and Enter after it must send the post.
  if (begun === undefined || names.some((name) => name.toLowerCase() === begun.toLowerCase())) return [];
  const beginning = names.filter((name) => folded(name).startsWith(folded(begun)));
  const later = names.filter((name) => folded(name).includes(` ${folded(begun)}`));
  // "@Ann " is finished too, although there is an "Ann (2)".
  return names.includes(begun.trimEnd()) ? [] : [...new Set([...beginning, ...later])];
}

export function complete(field: Field, name: string): Field {
  const start = field.end - (begunAt(field)?.length ?? 0);
  return insert({ ...field, start, end: field.end + Number(field.text[field.end] === ' ') }, `${name} `);
}
