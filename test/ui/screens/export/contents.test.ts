import { beforeEach, describe, expect, test } from 'vitest';
import { cabin, DEFAULT_SETUP } from '../../../../src/engine/cabin';
import { MASTER } from '../../../../src/room/wire/post';
import { tell } from '../../../../src/ui/games/cabin/story';
import { language } from '../../../../src/ui/locales/language';
import { documentOf, elementsOf, finishedGame, FORMATS, textOf } from '../../../support/exports';
import { linesOf, plain, replayOf } from '../../../support/story-replays';

const SETUP = { ...DEFAULT_SETUP, name: 'Autumn', baddieCount: 2, days: 7, roles: { blonde: 2 } };
const replay = replayOf(cabin, SETUP, 11, 'contents');
const line = (id, by, text, more = {}) => ({ id, by, text, ...more });
const inPhase = (at, lines) => (index) => (index === at ? lines : []);
const postsIn = ({ sections }) => sections.flatMap(({ blocks }) => blocks.filter(({ kind }) => kind === 'post'));
const said = (runs) =>
  runs
    .flat()
    .map(({ text }) => text)
    .join('');

beforeEach(() => language.choose('en'));

describe.each(Object.entries(FORMATS))('%s', (_, { write, read, shown }) => {
  test('a season reads in order: rules, cast, lobby, each phase’s talk and story, the end, and what followed', async () => {
    const finished = finishedGame(replay, {
      master: { name: 'Olga' },
      characters: [{ portrait: null, about: 'Afraid of moths.' }],
      roomNames: ['Olga', 'Watcher'],
      lobbyChat: [line('a', 0, 'Shall we?')],
      afterChat: [line('z', 1, 'Again!')],
      chat: inPhase(1, [
        line('b', MASTER, 'A door creaks.'),
        line('c', 2, '', { claim: { kind: 'suspect', seat: 3 } }),
      ]),
    });
    const { chapters, ending } = tell(replay);
    const told = chapters.map((chapter) => [chapter.title, ...linesOf(chapter).map(({ text }) => plain(text))]);
    told[1].splice(1, 0, 'Announcement', 'Olga', 'A door creaks.', 'Cob', 'suspect Dob');
    let rest = shown(textOf(read(await write(await documentOf('cabin', finished)))));
    for (const words of [
      ...[
        'Autumn',
        'Game master: Olga',
        '11 players, of whom 2',
        '7 days',
        'Blonde × 2',
        'Aob',
        'Afraid of moths.',
        'Olga',
        'Shall we?',
      ],
      ...told.flat(),
      ...[ending.title, ending.cause, 'After the game', 'Watcher', 'Again!', 'verified on this device'],
    ]) {
      expect(rest).toContain(words);
      rest = rest.slice(rest.indexOf(words) + words.length);
    }
  });
});

test('a reply quotes the beginning of what it answers, without the marks', async () => {
  const lines = [
    line('a', 0, `**Listen**\n\n${'🐺'.repeat(500)}`),
    line('b', 1, 'No', { reply: 'a' }),
    line('c', 1, 'Eh', { reply: 'lost' }),
  ];
  const [, reply, orphan] = postsIn(await documentOf('cabin', finishedGame(replay, { chat: inPhase(0, lines) })));
  expect(reply.quote).toEqual({ author: 'Aob', text: `Listen ${'🐺'.repeat(133)}…` });
  expect(orphan.quote).toBeUndefined();
});

test('a time is as fine as the line’s, and the zone is named', async () => {
  const at = new Date(2027, 0, 10, 14).getTime();
  const times = [{ at, grain: 'minute' }, { at, grain: 'hour' }, undefined, { at: 9e15, grain: 'minute' }];
  const lines = times.map((time, i) => line(`${i}`, 0, 'Hi', { time }));
  const season = await documentOf('cabin', finishedGame(replay, { chat: inPhase(0, lines) }));
  expect(postsIn(season).map(({ details }) => said(details))).toEqual([
    '10 Jan, 14:00',
    expect.stringMatching(/^10 Jan, 14:00\s?–\s?15:00$/),
    '',
    '',
  ]);
  expect(season.footer).toContain(new Intl.DateTimeFormat().resolvedOptions().timeZone);
});

test('a clone’s words say who wrote them, and the same seat’s earlier words don’t', async () => {
  const cloneIn = ({ before }) =>
    before.characters.find(({ life, seat }) => life === 'clone' && cabin.speaker(before, seat) !== null);
  let cloned;
  for (let seed = 0; !cloned?.steps.some(cloneIn); seed++) cloned = replayOf(cabin, DEFAULT_SETUP, 11, `clone ${seed}`);
  const at = cloned.steps.findIndex(cloneIn);
  const { seat } = cloneIn(cloned.steps[at]);
  const chat = (index) => (index === 0 || index === at ? [line(`${index}`, seat, 'It is me')] : []);
  const posts = postsIn(await documentOf('cabin', finishedGame(cloned, { chat })));
  const speaker = cloned.names[cabin.speaker(cloned.steps[at].before, seat)];
  expect(posts.map(({ author, details }) => [author, said(details)])).toEqual([
    [cloned.names[seat], ''],
    [cloned.names[seat], `really ${speaker}`],
  ]);
});

test('a game file gives its story, and says that the talk is missing', async () => {
  const season = await documentOf('cabin', { ...finishedGame(replay), play: null });
  expect(season.sections.map(({ title }) => title)).toEqual([
    ...['The rules in brief', 'Cast'],
    ...tell(replay).chapters.map(({ title }) => title),
    'The end',
  ]);
  expect(season.footer).toContain('The talk is not included.');
});

test('a game whose secret was never revealed gives its talk, and says that the story is missing', async () => {
  const finished = finishedGame(replay, { chat: inPhase(1, [line('a', 0, 'Hello')]) });
  const season = await documentOf('cabin', { ...finished, report: { status: 'unrevealed', replay: null } });
  expect(season.title).toBe('Autumn');
  expect(await FORMATS.markdown.write(season)).toMatch(/Aob[^]*Hello[^]*its story is missing[^]*not verified/);
});

test('in Russian, no English is left', async () => {
  await language.choose('ru');
  const finished = finishedGame(replay, { master: { name: 'Ольга' }, chat: inPhase(0, [line('a', MASTER, 'Тише')]) });
  const text = await FORMATS.markdown.write(await documentOf('cabin', finished));
  expect(text.replace(/[A-T]ob|Autumn|The cabin|Nightwood/g, '').match(/[a-z]+/gi)).toBeNull();
});

test('the page has its own policy and no script, and holds each picture once', async () => {
  const chat = inPhase(0, [line('a', 0, 'One'), line('b', 0, 'Two')]);
  const season = await documentOf(
    'cabin',
    finishedGame(replay, { characters: [{ portrait: 'owl', about: '' }], chat }),
  );
  const page = await FORMATS.html.write(season, new Map([['owl.svg', 'data:image/svg+xml;base64,T3ds']]));
  const elements = elementsOf(FORMATS.html.read(page));
  expect(page.match(/url\(.*?\)/g)).toEqual(['url("data:image/svg+xml;base64,T3ds")']);
  expect(elements.filter(({ attributes }) => attributes.class?.includes('picture-0'))).toHaveLength(3);
  expect(elements.filter(({ tag, attributes }) => tag === 'script' || tag === 'link' || 'src' in attributes)).toEqual(
    [],
  );
  expect(page).toMatch(/<meta http-equiv="Content-Security-Policy" content="default-src (&#x27;|')none/);
});
