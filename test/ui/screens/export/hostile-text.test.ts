import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { cabin, DEFAULT_SETUP } from '../../../../src/engine/cabin';
import { mafia } from '../../../../src/engine/mafia';
import { MASTER } from '../../../../src/room/wire/post';
import { cleanLine, cleanName } from '../../../../src/room/wire/text';
import { parseMarkup } from '../../../../src/ui/screens/markup/markup';
import { language } from '../../../../src/ui/locales/language';
import { fileNameOf } from '../../../../src/ui/screens/export/file-name';
import { documentOf, elementsOf, finishedGame, FORMATS, textOf } from '../../../support/exports';
import { repeats } from '../../../support/sample';
import { replayOf } from '../../../support/story-replays';

// prettier-ignore
const PIECES = [
  '<script>alert(1)</script>', '<img src=x onerror=alert(1)>', '</title>', '</style>', '<!--', '-->', '&amp;', '&#91;', '&',
  '[b]', '[/b]', '[/quote]', '[quote="x"]', '[url=javascript:alert(1)]', '[/url]', '[img]', '[*]', '"]', '[', ']',
  '*', '**', '***', '_', '__', '~~', '~', '`', '```', '#', '# ', '> ', '- ', '+ ', '1. ', '1) ', '---', '===', '    ', '\\',
  '|', '| a | b |\n|---|---|', ':-:', '[^1]', '[^1]: ', '[x]: ', '- [ ] ', '[!NOTE]', '$x$', ':smile:', '!', '(', ')', '<', '>',
  '![x](https://a.example/x.png)', '[x](javascript:alert(1))', '<https://a.example>', 'www.a.example', 'me@a.example', '@',
  'https://a.example/', 'https://a.example/?q=[b]&r="\'', '[**go** *on*](https://a.example/?[/url][b]\\&copy;)', '](https://a.example)',
  '**bold**', '*slanted*', '***both***', '**a*b***', '*a**b***', '**🐺**', '*.*', '🐺', 'שלום', 'я', 'a', '.', '"', "'",
  ' ', '\u00a0', '\t', '\n', '\n\n', '\r', '\u2028', '\u202e', '\u2068', '\u2069', '\0', '\ud83d',
];
const hostile = (maxLength) =>
  fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength, size: 'max' }).map((pieces) => pieces.join(''));
const visible = (text) => text.replace(/[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, '');
const JUNK = /[^\P{Cc}\n]|[\p{Cs}\u202a-\u202e\u2066-\u2069]/u;

const whole = replayOf(cabin, DEFAULT_SETUP, 8, 'export');
const replay = { ...whole, steps: whole.steps.slice(0, 3) };
/** A seed with which the card of the test below uses its ability and wins, so that the ending names it too. */
const OWN_CARD_WINS = 0;
const runs = repeats(200, 20);

beforeAll(() => language.choose('en'));

/** Each visible character of a post as the app shows it, with its style. */
const meant = (inlines, style = {}) =>
  inlines.flatMap((one) => {
    if (one.kind === 'break') return [];
    if ('text' in one) return [...visible(one.text)].map((letter) => ({ letter, ...style }));
    if (one.kind !== 'link') return meant(one.children, { ...style, [one.kind[0]]: true });
    const host = meant([{ text: one.host ? `(${one.host})` : '' }], style);
    return [...meant(one.children, { ...style, a: unescape(one.href) }), ...host];
  });

function found(node, shown, style = {}) {
  if (typeof node === 'string') return [...visible(shown(node))].map((letter) => ({ letter, ...style }));
  const own = { a: { a: unescape(node.attributes.href) }, b: { b: true }, i: { i: true } }[node.tag];
  return node.children.flatMap((child) => found(child, shown, { ...style, ...own }));
}

describe.each(Object.entries(FORMATS))('%s', (_, { write, read, posts, shown }) => {
  async function exported({ names, season, master, about, posts }) {
    const lines = posts.map((text, i) => ({ id: `${i}`, by: i === 1 ? MASTER : i, text, reply: `${i - 1}` }));
    const claim = { id: 'claim', by: 1, text: '', claim: { kind: 'suspect', seat: 0 } };
    const finished = finishedGame(
      { ...replay, names, setup: { ...DEFAULT_SETUP, name: season } },
      {
        master: { name: master },
        characters: names.map(() => ({ portrait: null, about })),
        handovers: [{ seat: 2, to: master }],
        chat: (index) => (index === 0 ? [...lines, claim] : []),
      },
    );
    const code = await write(await documentOf('cabin', finished));
    expect(code).not.toMatch(JUNK);
    return read(code);
  }
  const HARMLESS = { names: replay.names, season: 'Autumn', master: 'Olga', about: 'Shy', posts: ['One', 'Two'] };

  test(`names, a season’s name and lines about a character add no element (${runs} seasons)`, async () => {
    const outline = (tree) =>
      elementsOf(tree)
        .filter(({ tag }) => tag !== 'br')
        .map(({ tag, attributes }) => [tag, ...Object.keys(attributes)].join(' '));
    const expected = outline(await exported(HARMLESS));
    const text = hostile(4).filter(visible);
    const name = text.map(cleanName);
    const texts = fc.record({
      names: fc.array(name, { minLength: 8, maxLength: 8 }),
      master: name,
      season: text,
      about: hostile(12).filter(visible),
    });
    await fc.assert(
      fc.asyncProperty(texts, async (given) => {
        const tree = await exported({ ...HARMLESS, ...given });
        expect(outline(tree)).toEqual(expected);
        const all = visible(shown(textOf(tree)));
        for (const one of Object.values(given).flat()) expect(all).toContain(visible(one));
      }),
      { seed: 16, numRuns: runs },
    );
  });

  test(`the words on a table’s own card add no element (${runs} decks)`, async () => {
    async function withCard({ deck, name, text, ability }) {
      const abilities = [{ id: 'use', name: ability, effects: ['attack', 'learn-role'] }];
      const card = { id: 'own', name, text, portrait: 'witch', team: 'alone', goal: 'be-last', abilities };
      const setup = { deck: { name: deck, roles: { own: 1 }, cards: [card] }, firstNight: 'full' };
      const game = replayOf(mafia, setup, 4, OWN_CARD_WINS);
      expect(game.steps.at(-1).after.winner).toBe('own');
      const code = await write(await documentOf('mafia', finishedGame(game)));
      expect(code).not.toMatch(JUNK);
      const tree = read(code);
      return { tags: elementsOf(tree).map(({ tag }) => tag), all: visible(shown(textOf(tree))) };
    }
    const { tags } = await withCard({ deck: 'Fog', name: 'Witch', text: 'Boo', ability: 'Hex' });
    const words = hostile(4).filter(cleanLine);
    await fc.assert(
      fc.asyncProperty(fc.record({ deck: words, name: words, text: words, ability: words }), async (given) => {
        const told = await withCard(given);
        expect(told.tags).toEqual(tags);
        for (const one of Object.values(given)) expect(told.all).toContain(visible(one));
      }),
      { seed: 16, numRuns: runs },
    );
  });

  test(`a post keeps every letter, and has just the bold, italics and links that the app shows (${runs} seasons)`, async () => {
    const inPosts = ['article', 'quote', 'p', 'br', 'b', 'i', 'a'];
    const outline = (tree) => elementsOf(tree).flatMap(({ tag }) => (inPosts.slice(2).includes(tag) ? [] : tag));
    const expected = outline(await exported({ ...HARMLESS, posts: Array(8).fill('Hello') }));
    await fc.assert(
      fc.asyncProperty(fc.array(hostile(14).filter(visible), { minLength: 8, maxLength: 8 }), async (texts) => {
        const tree = await exported({ ...HARMLESS, posts: texts });
        expect(outline(tree)).toEqual(expected);
        const bodies = posts(tree).slice(0, -1);
        expect(bodies.map((body) => found(body, shown))).toEqual(texts.map((text) => meant(parseMarkup(text).flat())));
        // A reply's quote is text through and through.
        const links = (node) => elementsOf(node).filter(({ attributes }) => /^[^#]/.test(attributes.href ?? ''));
        expect(links(tree)).toEqual(bodies.flatMap(links));
      }),
      { seed: 16, numRuns: runs },
    );
  });
});

test('a file’s name has only letters, digits and dashes, and is short', () => {
  expect(fileNameOf('../Осень: 2/3.exe\u202e', 'game')).toBe('nightwood-Осень-2-3-exe');
  expect(fileNameOf('🐺 …', 'game')).toBe('game');
  expect(fileNameOf(null, 'game')).toBe('game');
  fc.assert(
    fc.property(hostile(30), (name) => /^(game|nightwood-[\p{L}\p{N}-]{1,40})$/u.test(fileNameOf(name, 'game'))),
    { seed: 16 },
  );
});

test('an address in Markdown holds nothing that GitHub would read as a character reference', async () => {
  const chat = (index) => (index === 0 ? [{ id: 'a', by: 0, text: '[here](https://a.example/?a&copy;b&c)' }] : []);
  const markdown = await FORMATS.markdown.write(await documentOf('cabin', finishedGame(replay, { chat })));
  expect(markdown).toContain('[here](https://a.example/?a\\&copy%3Bb\\&c)');
});
