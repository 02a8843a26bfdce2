/** Writes a season as BBCode, in the five tags that every forum has: b, i, u, url and quote. */
import { castEntry, inOneLine, listEntry, quoteEntry } from './document';
import type { Block, Pause, Post, Run, SeasonDocument } from './document';

/** The least that a forum is taken to allow in a post is 10,000, so a piece of this length fits with its headings. */
const MAX_PIECE = 9000;
/** A longer address is written out as text, which can be cut. */
const MAX_ADDRESS = 2000;

/** A section in pieces. Each piece closes the tags that it opens, so a forum post may end after any of them. */
export interface BbSection {
  title: string;
  heading: string;
  pieces: string[];
}

/** A browser sends a line break as two characters, and a forum may count both. */
export const lengthOnForum = (text: string) => text.length + text.split('\n').length - 1;

/**
 * BBCode has no escape that all forums know, and some strip invisible characters before they look for tags. So the
 * brackets of a text become the full-width ones, which look alike and mean nothing.
 */
const escaped = (text: string) => text.replaceAll('[', '［').replaceAll(']', '］');

/** Brackets, quotes and spaces would end the attribute. */
const escapedAddress = (href: string) =>
  href.replace(/[[\]"'\\\s]/g, (character) => (character === "'" ? '%27' : encodeURIComponent(character)));

function inline({ text, bold, italic, href }: Run): string {
  let code = escaped(text);
  if (italic) code = `[i]${code}[/i]`;
  if (bold) code = `[b]${code}[/b]`;
  return href ? `[url=${escapedAddress(href)}]${code}[/url]` : code;
}

const line = (runs: Run[]) => runs.map(inline).join('');
const subheading = (runs: Run[]) => `[b][u]${line(runs)}[/u][/b]`;
export const sectionHeading = (title: string) => `[b]═══ ${escaped(title)} ═══[/b]`;

function withoutLongAddress(run: Run): Run[] {
  if (!run.href || escapedAddress(run.href).length <= MAX_ADDRESS) return [run];
  return [{ ...run, href: undefined }, ...(run.text === run.href ? [] : [{ text: ` (${run.href})` }])];
}

/** Writes the runs as one piece, or if that is too long, as several. */
function inPieces(runs: Run[], write: (runs: Run[]) => string): string[] {
  const code = write(runs);
  if (lengthOnForum(code) <= MAX_PIECE) return [code];
  const [only] = runs;
  const whole =
    only && runs.length === 1 ? halves([...only.text]).map((text) => ({ ...only, text: text.join('') })) : runs;
  return halves(whole).flatMap((half) => inPieces(half, write));
}

const halves = <T>(items: T[]) => [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];

/**
 * The words go in a quote and the author's name outside it, so that no post can pass for two. Forums read a quote's
 * attribute each in its own way, so there is none.
 */
function post({ label, author, details, quote, paragraphs }: Post): string[] {
  const header = label
    ? subheading(inOneLine([[{ text: label }], [{ text: author }], ...details]))
    : line(inOneLine([[{ text: author, bold: true }], ...details]));
  const answered = quote ? `[quote]${line(quoteEntry(quote))}[/quote]` : '';
  const runs = paragraphs.flatMap((one, i) => (i > 0 ? [{ text: '\n\n' }, ...one] : one)).flatMap(withoutLongAddress);
  return inPieces(runs, (some) => `${header}\n[quote]${answered}${line(some)}[/quote]`);
}

const bulleted = (runs: Run[]) => inPieces(runs, (some) => `• ${line(some)}`);

function block(one: Block): string[] {
  switch (one.kind) {
    case 'post':
      return post(one);
    case 'heading':
      return [`\n${subheading([{ text: one.text }])}`];
    case 'paragraph':
      return [escaped(one.text)];
    case 'list':
      return one.items.map(listEntry).flatMap(bulleted);
    case 'cast':
      return one.members.map(castEntry).flatMap(bulleted);
  }
}

export async function writeBbcode(season: SeasonDocument, pause: Pause): Promise<BbSection[]> {
  const { title, subtitle, footer } = season;
  const written = [{ title, heading: sectionHeading(title), pieces: [line(inOneLine(subtitle))] }];
  for (const { title, blocks } of season.sections) {
    const pieces: string[] = [];
    for (const [i, one] of blocks.entries()) {
      const [first = '', ...rest] = block(one);
      // A heading must not be the last thing in a forum post.
      pieces.push(blocks[i - 1]?.kind === 'heading' ? `${pieces.pop()}\n${first}` : first, ...rest);
      await pause();
    }
    written.push({ title, heading: sectionHeading(title), pieces });
  }
  written.at(-1)?.pieces.push(`\n${line([{ text: footer, italic: true }])}`);
  return written;
}
