/**
 * The markup of a post: paragraphs, line breaks, bold, italics, links and mentions. micromark says only where emphasis
 * and links begin and end. Every word is cut from the post itself, so the rest of Markdown, and HTML, stay as typed.
 */
import { parse, postprocess, preprocess } from 'micromark';
import { ADDRESS, webAddress } from '../../../room/wire/web-address';
import { mentionsIn } from '../../../room/wire/post';

export type Inline =
  | { kind: 'text'; text: string }
  | { kind: 'break' }
  | { kind: 'bold' | 'italic'; children: Inline[] }
  /** `href` is http(s). `host` is set unless the label shows where the link goes, and must then be shown beside it. */
  | { kind: 'link'; href: string; host: string | null; children: Inline[] }
  /** `text` begins with the `@`, and `who` is an index into the names. */
  | { kind: 'mention'; text: string; who: number };

export type Paragraph = Inline[];

interface Range {
  start: number;
  end: number;
}
/** A mention, or with `who` null a bare address. No markup is looked for inside it. */
type Atom = Range & { who: number | null };
/** Emphasis or a link, with its marks. `inner` is what they enclose. */
type Span = Range & { kind: 'bold' | 'italic' | 'link'; inner: Range; address: string; spans: Span[] };

const MARKS = /[*_[\]]/g;
/** Pairing marks takes quadratic time. A post with more than this is a drawing or an attack, and keeps them all. */
export const MAX_MARKS = 300;

const BLANK_LINES = /\n\s*\n/;
const parser = parse({
  extensions: [{ disable: { null: ['autolink', 'characterReference', 'codeText', 'hardBreakEscape', 'htmlText'] } }],
});
const KINDS: Partial<Record<string, Span['kind']>> = { strong: 'bold', emphasis: 'italic', link: 'link' };

function atomsIn(text: string, names: readonly string[]): Atom[] {
  const addresses = [...text.matchAll(ADDRESS)].map(({ index, 0: address }) => ({
    start: index,
    end: index + address.length,
    who: null,
  }));
  const atoms: Atom[] = [];
  for (const atom of [...mentionsIn(text, names), ...addresses].sort((a, b) => a.start - b.start)) {
    if (atom.start >= (atoms.at(-1)?.end ?? 0)) atoms.push(atom);
  }
  return atoms;
}

/** The text at the same length, with atoms turned into plain words, and without what micromark would skip. */
function masked(text: string, atoms: Atom[]): string {
  let result = '';
  for (const { start, end } of atoms) result += text.slice(result.length, start) + 'x'.repeat(end - start);
  return (result + text.slice(result.length)).replace(/[\t\ufeff]/g, ' ');
}

function spansIn(text: string, atoms: Atom[]): Span[] {
  const source = masked(text, atoms);
  if (source.search(MARKS) < 0) return [];
  const chunks = preprocess()(source, undefined, true);
  const outermost: Span[] = [];
  const open: Span[] = [];
  let images = 0;
  for (const [step, token] of postprocess(parser.text().write(chunks))) {
    if (token.type === 'image') images += step === 'enter' ? 1 : -1;
    if (images > 0) continue;
    const [kind, parent] = [KINDS[token.type], open.at(-1)];
    const range = { start: token.start.offset, end: token.end.offset };
    if (kind && step === 'enter') {
      const span = { kind, ...range, inner: { start: 0, end: 0 }, address: '', spans: [] };
      (parent?.spans ?? outermost).push(span);
      open.push(span);
    } else if (kind) open.pop();
    else if (!parent || step === 'exit') continue;
    else if (['strongText', 'emphasisText', 'labelText'].includes(token.type)) parent.inner = range;
    else if (token.type === 'resourceDestinationString') parent.address = text.slice(range.start, range.end);
    // A link's title has nowhere to be shown, so such a link stays as it was typed.
    else if (token.type === 'resourceTitle') parent.address = '';
  }
  return outermost;
}

function parseParagraph(text: string, names: readonly string[], hasMarkup: boolean): Paragraph {
  const atoms = atomsIn(text, names);

  function words(into: Inline[], start: number, end: number) {
    for (const [place, line] of text.slice(start, end).split('\n').entries()) {
      if (place > 0) into.push({ kind: 'break' });
      const last = into.at(-1);
      if (last?.kind === 'text') last.text += line;
      else if (line) into.push({ kind: 'text', text: line });
    }
  }

  function wordsAndAtoms(into: Inline[], start: number, end: number, isInLink: boolean) {
    let from = start;
    for (const atom of atoms) {
      if (atom.start < start || atom.end > end) continue;
      const typed = text.slice(atom.start, atom.end);
      const url = atom.who === null && !isInLink ? webAddress(typed) : null;
      if (atom.who === null && !url) continue;
      words(into, from, atom.start);
      from = atom.end;
      if (atom.who !== null) into.push({ kind: 'mention', text: typed, who: atom.who });
      else if (url) {
        // Look-alike letters and escapes make a host read as another.
        const host = typed.split(/[/?#]/)[2]?.toLowerCase() === url.host ? null : url.host;
        into.push({ kind: 'link', href: url.href, host, children: [{ kind: 'text', text: typed }] });
      }
    }
    words(into, from, end);
  }

  function inlines({ start, end }: Range, spans: Span[], isInLink: boolean): Inline[] {
    const result: Inline[] = [];
    let from = start;
    for (const span of spans) {
      const { kind, inner } = span;
      const url = text.slice(inner.start, inner.end).trim() ? webAddress(span.address) : null;
      if (kind === 'link' && !url) continue;
      wordsAndAtoms(result, from, span.start, isInLink);
      from = span.end;
      const children = inlines(inner, span.spans, isInLink || kind === 'link');
      if (kind !== 'link') result.push({ kind, children });
      else if (url) result.push({ kind, href: url.href, host: url.host, children });
    }
    wordsAndAtoms(result, from, end, isInLink);
    return result;
  }

  return inlines({ start: 0, end: text.length }, hasMarkup ? spansIn(text, atoms) : [], false);
}

/** `names` are those that an `@` can mention. */
export function parseMarkup(text: string, names: readonly string[] = []): Paragraph[] {
  const hasMarkup = (text.match(MARKS)?.length ?? 0) <= MAX_MARKS;
  return text
    .replace(/\r\n?/g, '\n')
    .trim()
    .split(BLANK_LINES)
    .flatMap((paragraph) => (paragraph ? [parseParagraph(paragraph, names, hasMarkup)] : []));
}

const wordsOf = (inlines: Inline[]): string =>
  inlines.map((one) => (one.kind === 'break' ? '\n' : 'text' in one ? one.text : wordsOf(one.children))).join('');

/** A post without its marks, for where it is quoted or spoken. */
export const plainText = (text: string, names: readonly string[] = []) =>
  parseMarkup(text, names).map(wordsOf).join('\n\n');
