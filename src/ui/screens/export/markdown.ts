/** Writes a season as CommonMark that reads the same under GitHub's extensions. */
import type { BlockContent, Heading, List, Paragraph, PhrasingContent } from 'mdast';
import { toMarkdown, type Options } from 'mdast-util-to-markdown';
import { castEntry, inOneLine, listEntry, quoteEntry } from './document';
import type { Block, Pause, Post, Run, SeasonDocument } from './document';

const OPTIONS: Options = {
  bullet: '-',
  // With a marker each, bold and italics can stand side by side.
  emphasis: '_',
  strong: '*',
  resourceLink: true,
  // GitHub's strikethrough, tables and formulas.
  unsafe: [...'~|$'].map((character) => ({ character, inConstruct: 'phrasing' })),
};

/**
 * Where GitHub would begin an address, a mention or an emoji's name. It looks for some of them once backslashes have
 * been read, so only an invisible character keeps them text.
 */
const AUTOMATIC = /www(?=\.)|:(?=\/\/|[\w+-]+:)|@/gi;
const WORD_JOINER = '\u2060';

/** In an address, GitHub's parser reads `&copy;` as a character even after a backslash. */
const escapedAddress = (href: string) => href.replace(/(&#?\w+);/g, '$1%3B');

/** Splits runs into stretches that have the same key. */
function stretches(runs: Run[], keyOf: (run: Run) => unknown): [Run, ...Run[]][] {
  const all: [Run, ...Run[]][] = [];
  for (const run of runs) {
    const last = all.at(-1);
    if (last && keyOf(last[0]) === keyOf(run)) last.push(run);
    else all.push([run]);
  }
  return all;
}

/** What needs escaping may lie across two runs, so they are joined first. */
const words = (runs: Run[]): PhrasingContent[] =>
  runs
    .map(({ text }) => text)
    .join('')
    .split(/(\n)/)
    .filter(Boolean)
    .map((text) =>
      text === '\n'
        ? { type: 'break' }
        : { type: 'text', value: runs[0]?.href ? text : text.replace(AUTOMATIC, `$&${WORD_JOINER}`) },
    );

const italics = (runs: Run[]): PhrasingContent[] =>
  stretches(runs, ({ italic }) => !italic).flatMap((some) =>
    some[0].italic ? { type: 'emphasis', children: words(some) } : words(some),
  );

const bolds = (runs: Run[]): PhrasingContent[] =>
  stretches(runs, ({ bold }) => !bold).flatMap((some) =>
    some[0].bold ? { type: 'strong', children: italics(some) } : italics(some),
  );

const phrasing = (runs: Run[]): PhrasingContent[] =>
  stretches(runs, ({ href }) => href).flatMap((some) =>
    some[0].href ? { type: 'link', url: escapedAddress(some[0].href), children: bolds(some) } : bolds(some),
  );

const paragraph = (runs: Run[]): Paragraph => ({ type: 'paragraph', children: phrasing(runs) });
const heading = (depth: Heading['depth'], runs: Run[]): Heading => ({
  type: 'heading',
  depth,
  children: phrasing(runs),
});
const quoted = (children: BlockContent[]): BlockContent => ({ type: 'blockquote', children });
const list = (items: Run[][]): List => ({
  type: 'list',
  spread: false,
  children: items.map((runs) => ({ type: 'listItem', children: [paragraph(runs)] })),
});

/** The words go in a quote and the author's name outside it, so that no post can pass for two. */
const post = ({ label, author, details, quote, paragraphs }: Post): BlockContent[] => [
  label
    ? heading(4, inOneLine([[{ text: label }], [{ text: author }], ...details]))
    : paragraph(inOneLine([[{ text: author, bold: true }], ...details])),
  quoted([...(quote ? [quoted([paragraph(quoteEntry(quote))])] : []), ...paragraphs.map(paragraph)]),
];

function block(one: Block): BlockContent[] {
  switch (one.kind) {
    case 'post':
      return post(one);
    case 'heading':
      return [heading(3, [{ text: one.text }])];
    case 'paragraph':
      return [paragraph([{ text: one.text }])];
    case 'list':
      return [list(one.items.map(listEntry))];
    case 'cast':
      return [list(one.members.map(castEntry))];
  }
}

export async function writeMarkdown(season: SeasonDocument, pause: Pause): Promise<string> {
  const written: string[] = [];
  const write = (...children: BlockContent[]) => written.push(toMarkdown({ type: 'root', children }, OPTIONS));

  write(heading(1, [{ text: season.title }]), paragraph(inOneLine(season.subtitle)));
  for (const { title, blocks } of season.sections) {
    write(heading(2, [{ text: title }]));
    for (const one of blocks) {
      write(...block(one));
      await pause();
    }
  }
  write({ type: 'thematicBreak' }, paragraph([{ text: season.footer }]));
  return written.join('\n');
}
