import { beforeAll, expect, test } from 'vitest';
import { forest } from '../../../../src/engine/forest';
import { DEFAULT_SETUP } from '../../../../src/engine/forest/deck';
import { language } from '../../../../src/ui/locales/language';
import { writeBbcode } from '../../../../src/ui/screens/export/bbcode';
import { forumParts, POST_LIMITS } from '../../../../src/ui/screens/export/forum-parts';
import { documentOf, finishedGame, FORMATS, pause, textOf } from '../../../support/exports';
import { replayOf } from '../../../support/story-replays';

const replay = replayOf(forest, DEFAULT_SETUP, 9, 'parts');
const { read, posts, shown } = FORMATS.bbcode;

beforeAll(() => language.choose('en'));

async function partsOf(textsIn, limit) {
  const chat = (index) => textsIn(index).map((text, i) => ({ id: `${index}/${i}`, by: i % 9, text }));
  const sections = await writeBbcode(await documentOf('forest', finishedGame(replay, { chat })), pause);
  const parts = forumParts(sections, limit, (title) => `${title}, continued`);
  for (const { text } of parts) {
    expect(text.replaceAll('\n', '\r\n').length).toBeLessThanOrEqual(limit);
    for (const tag of ['b', 'i', 'u', 'url', 'quote'])
      expect(text.split(new RegExp(`\\[${tag}[=\\]]`)).length).toBe(text.split(`[/${tag}]`).length);
  }
  return parts;
}
const wordsIn = (parts) => parts.flatMap(({ text }) => posts(read(text))).map((post) => shown(textOf(post)));

test.each(POST_LIMITS)('a long day runs on over parts of %i, and no post is lost or cut', async (limit) => {
  const texts = Array.from({ length: 150 }, (_, i) => `Post ${i}.${'\nAnd so on'.repeat(i)}`);
  const parts = await partsOf((index) => (index === 1 ? texts : []), limit);
  expect(wordsIn(parts)).toEqual(texts);
  expect(parts[1].text).toMatch(/^\[b\]═══ Day 1 ═══/);
  expect(parts[2].text).toMatch(/^\[b\]═══ Day 1, continued ═══/);
});

test('a phase that fits in a part is never divided', async () => {
  const parts = await partsOf(() => ['word '.repeat(700)], 10_000);
  expect(parts.length).toBeGreaterThan(1);
  expect(parts.flatMap(({ titles }) => titles).join()).not.toContain('continued');
});

test('a short game is one part', async () => {
  expect(await partsOf(() => ['Hello'], 60_000)).toHaveLength(1);
});

test('a post that grows past a part as BBCode is divided, with all of its words', async () => {
  const address = `https://a.example/${'я'.repeat(3900)}`;
  const links = Array(150).fill('https://a.example/яяяяяяя').join(' ');
  const said = async (text) => wordsIn(await partsOf((index) => (index === 0 ? [text] : []), 10_000)).join('');
  expect(await said(links)).toBe(links);
  expect(await said(`[here](${address})`)).toBe(`here (${encodeURI(address)}) (a.example)`);
});

test('a name that tries to end a tag has no brackets left', async () => {
  const names = replay.names.with(0, '"][/quote][b]');
  const chat = (index) =>
    index === 0
      ? [
          { id: 'a', by: 0, text: 'Hi' },
          { id: 'b', by: 1, text: 'Ho', reply: 'a' },
        ]
      : [];
  const code = await FORMATS.bbcode.write(await documentOf('forest', finishedGame({ ...replay, names }, { chat })));
  expect(code).toContain('[b]Bob[/b]\n[quote][quote][b]"］［/quote］［b］[/b]: Hi[/quote]Ho[/quote]');
});
