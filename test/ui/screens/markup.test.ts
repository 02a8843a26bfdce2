import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_MARKS, parseMarkup, plainText, type Inline } from '../../../src/ui/screens/markup/markup';

/** A tree in a notation that is easy to read: `b{…}`, `i{…}`, `a{label|href|host}`, `@who{…}`, `↵` and `¶`. */
function sketch(inline: Inline): string {
  if (inline.kind === 'text') return inline.text;
  if (inline.kind === 'break') return '↵';
  if (inline.kind === 'mention') return `@${inline.who}{${inline.text}}`;
  const inner = inline.children.map(sketch).join('');
  return inline.kind === 'link' ? `a{${inner}|${inline.href}|${inline.host ?? ''}}` : `${inline.kind[0]}{${inner}}`;
}
const read = (text: string, names?: string[]) =>
  parseMarkup(text, names)
    .map((paragraph) => paragraph.map(sketch).join(''))
    .join('¶');
const flatten = (inlines: Inline[]): Inline[] =>
  inlines.flatMap((one) => ('children' in one ? [one, ...flatten(one.children)] : one));

test.each([
  ['one\ntwo\n\n\nthree\r\n \r\nfour', 'one↵two¶three¶four'],
  ['**bold**, *italic*, _italic_ and ***both***', 'b{bold}, i{italic}, i{italic} and i{b{both}}'],
  ['😀\t**«Кто там?»** — *спросил\nон*', '😀\tb{«Кто там?»} — i{спросил↵он}'],
  ['[the *old* map](https://maps.example/a_(b))', 'a{the i{old} map|https://maps.example/a_(b)|maps.example}'],
  ['See https://a.example/x_y_z.', 'See a{https://a.example/x_y_z|https://a.example/x_y_z|}.'],
  ['(«http://a.example»)', '(«a{http://a.example|http://a.example/|}»)'],
  ['**https://a.example**', 'b{a{https://a.example|https://a.example/|}}'],
  [' \n ', ''],
])('%j is marked up', (text, tree) => expect(read(text)).toBe(tree));

test.each([
  '<b>bold</b> <script>alert(1)</script> <img src=x onerror=alert(1)> <!-- hidden -->',
  '![a cat](cat.png)',
  '# Heading',
  '- Who is there? - Nobody.',
  '1. first',
  '* a list',
  '> a quotation',
  '---',
  '`code` and ```more```',
  '&amp; &#60; &nbsp;',
  '[tap](javascript:alert(1)) [tap](data:text/html,x) [tap](//a.example) [tap](#/room) <mailto:a@b.example>',
  '[note]: somewhere',
  'https://bank.example@thief.example and [tap](https://bank.example@thief.example)',
  'snake_case_name, 2 * 3 * 4, ¯\\_(ツ)_/¯ and C:\\games\\',
])('%j stays as it was typed', (text) => expect(parseMarkup(text)).toEqual([[{ kind: 'text', text }]]));

test('an image, and a link with a title or no label, keep their marks, and only the address is a link', () => {
  const link = 'a{https://a.example/|https://a.example/|}';
  expect(read('![cat](https://a.example/)')).toBe(`![cat](${link})`);
  expect(read('[cat](https://a.example/ "title")')).toBe(`[cat](${link} "title")`);
  expect(read('[ ](https://a.example/)')).toBe(`[ ](${link})`);
});

test('a link names its true host, unless its label is an address that does', () => {
  expect(read('[https://bank.example](https://thief.example)')).toBe(
    'a{https://bank.example|https://thief.example/|thief.example}',
  );
  expect(read('https://b\u0430nk.example')).toMatch(/\|xn--[\w-]+\.example}$/);
});

test('marks inside a mentioned name are part of the name', () => {
  const names = ['*Star*', 'Ann', '[a](http://b.example)', 'x_'];
  expect(read('@*Star* and **@ann**', names)).toBe('@0{@*Star*} and b{@1{@ann}}');
  expect(read('@[a](http://b.example)', names)).toBe('@2{@[a](http://b.example)}');
  expect(read('_hello @x_ there', names)).toBe('_hello @3{@x_} there');
  expect(read('ann@Ann.example, @Annie', names)).toBe('ann@Ann.example, @Annie');
});

test('a post with too many marks to pair quickly keeps them all', () => {
  expect(plainText('*a* '.repeat(MAX_MARKS / 2))).not.toContain('*');
  for (const piece of ['*a* ', '*_', '[', '[a](', '![[', '*a ']) {
    const text = piece.repeat(4000 / piece.length).trim();
    expect(parseMarkup(text)).toEqual([[{ kind: 'text', text }]]);
  }
});

const NAMES = ['Ann', '*Star*', '<b>'];
const INERT = [...'aя😀 \t\n\\`<>&#-!().:"\0\ufeff', '\n\n', '<b>', '&lt;', '@Ann', '@<b>', 'https://a.example/'];
const MARKED = [...INERT, ...'*_[]', '**', '](', '](https://b.example)', '](javascript:a)', '@*Star*'];
const posts = (pieces: string[]) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40, size: 'max' });
const SEEDED = { seed: 1, numRuns: 500 };

test('text without marks comes out as it went in', () => {
  fc.assert(
    fc.property(posts(INERT), (text) => {
      expect(plainText(text, NAMES)).toBe(text.trim().replace(/\n\s*\n/g, '\n\n'));
    }),
    SEEDED,
  );
});

test('markup takes away nothing but its own marks, and links go only to the web', () => {
  const rest = (text: string) => text.replace(/[\s*_[\]()<>]/g, '');
  const restore = (one: Inline): string =>
    'children' in one ? one.children.map(restore).join('') : 'text' in one ? one.text : '';
  fc.assert(
    fc.property(posts(MARKED), (text) => {
      const inlines = parseMarkup(text, NAMES).flat();
      const links = flatten(inlines).filter((one) => one.kind === 'link');
      for (const { href, children } of links) {
        expect(href).toMatch(/^https?:\/\//);
        expect(flatten(children).map(({ kind }) => kind)).not.toContain('link');
      }
      // A labelled link's address leaves the text for its `href`.
      if (links.every(({ host }) => host === null)) expect(rest(inlines.map(restore).join(''))).toBe(rest(text));
    }),
    SEEDED,
  );
});
