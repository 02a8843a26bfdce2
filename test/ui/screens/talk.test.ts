import { describe, expect, test } from 'vitest';
import type { Line } from '../../../src/room/view/types';
import { addresses, postsOf, type Cast, type Post, type Section } from '../../../src/ui/screens/talk/conversation';
import { complete, completions, emphasise, link, type Field } from '../../../src/ui/screens/talk/editing';
import { highlightOf, search } from '../../../src/ui/screens/talk/search';
import { markFrom, storedMark, unreadPosts, withRead, withReadUpTo } from '../../../src/ui/screens/talk/unread';

const NAMES = ['Ann', 'Boris', 'Ann (2)', 'Пётр Ильич'];
const [ANN, BORIS, OTHER_ANN] = [0, 1, 2];
const cast: Cast = {
  nameOf: (by) => NAMES[by],
  names: NAMES,
  me: 'Ann',
  textOf: ({ text }) => text,
  isOwn: ({ by }) => by === ANN,
};
const line = (id: string, by = BORIS, more: Partial<Line> = {}): Line => ({
  id,
  by,
  text: id,
  mine: by === ANN,
  waiting: false,
  ...more,
});
const talk = (...phases: Line[][]): Section[] => phases.map((lines) => ({ lines, cast }));
const idsOf = (posts: Post[]) => posts.map(({ line }) => line.id);

describe('unread lines', () => {
  const fresh = markFrom(null, 'game');

  test('are others’ lines after where the reader stopped, also after a reload', () => {
    const sections = talk([line('a'), line('b')], [line('mine', ANN), line('c'), line('d')]);
    expect(idsOf(unreadPosts(sections, fresh))).toEqual(['a', 'b', 'c', 'd']);
    const stored = storedMark(withReadUpTo(sections, fresh, 'c'));
    expect(idsOf(unreadPosts(sections, markFrom(stored, 'game')))).toEqual(['d']);
  });

  test('include one that arrives late among those that have been read', () => {
    const mark = withReadUpTo(talk([line('a')], [line('b')]), fresh, 'b');
    const later = talk([line('late'), line('a')], [line('later'), line('b')]);
    expect(idsOf(unreadPosts(later, mark))).toEqual(['late', 'later']);
  });

  test('do not come back when the reader scrolls up, or goes to a line that is gone', () => {
    const sections = talk([line('a'), line('b')]);
    const mark = withReadUpTo(sections, fresh, 'b');
    expect(withReadUpTo(sections, mark, 'a')).toBe(mark);
    expect(withReadUpTo(sections, mark, 'gone')).toBe(mark);
  });

  test('can be read one by one, as an announcement is', () => {
    const sections = talk([line('a'), line('b'), line('c')]);
    const mark = withRead(fresh, [postsOf(sections)[1]]);
    expect(idsOf(unreadPosts(sections, mark))).toEqual(['a', 'c']);
    expect(idsOf(unreadPosts(sections, withReadUpTo(sections, mark, 'a')))).toEqual(['c']);
  });

  test('leave out what the reader wrote for another seat, and what another wrote for theirs', () => {
    const sections = talk([line('for a clone', BORIS, { mine: true }), line('by a cloner', ANN, { mine: false })]);
    expect(unreadPosts(sections, fresh)).toEqual([]);
  });

  test('are counted without reading old phases, and the mark stays small', () => {
    const sections = talk(...Array.from({ length: 30 }, (_, phase) => [line(`line${phase}`)]));
    const mark = withReadUpTo(sections, fresh, 'line28');
    expect(mark.ids).toEqual(['line26', 'line27', 'line28']);
    Object.defineProperty(sections[25], 'lines', { get: () => expect.unreachable() });
    expect(idsOf(unreadPosts(sections, mark))).toEqual(['line29']);
  });

  test('stay read when the talk after a game goes on in the next lobby', () => {
    const mark = withReadUpTo(talk([], [], [], [], [line('after')]), fresh, 'after');
    const lobby = talk([line('after'), line('new')]);
    expect(idsOf(unreadPosts(lobby, markFrom(storedMark(mark), 'lobby')))).toEqual(['new']);
  });

  test('begin anew if the stored mark is damaged', () => {
    expect(markFrom('game', 'game', 2)).toEqual({ scope: 'game', from: 2, ids: [] });
    expect(markFrom('game -1', 'game', 2).from).toBe(2);
  });
});

test('a post is for whoever it mentions or answers, but never for its author', () => {
  const sections = talk(
    [line('question', ANN)],
    [
      line('answer', BORIS, { reply: 'question' }),
      line('mention', BORIS, { text: 'well, @ann?' }),
      line('namesake', BORIS, { text: '@Ann (2)' }),
      line('afterthought', ANN, { reply: 'question', text: '@Ann' }),
      line('orphan', BORIS, { reply: 'missing' }),
    ],
  );
  const forName = (name: string) => idsOf(postsOf(sections).filter((post) => addresses(sections, post, name)));
  expect(forName('Ann')).toEqual(['answer', 'mention']);
  expect(forName('Ann (2)')).toEqual(['namesake']);
});

test('a "Why?" is for the seat that is asked, and its answer for the one who asked', () => {
  const sections = talk([
    line('asked', BORIS, { text: '', claim: { kind: 'why', seat: ANN } }),
    line('accused', BORIS, { text: '', claim: { kind: 'suspect', seat: ANN } }),
    line('answered', BORIS, { text: '', claim: { kind: 'suspect', seat: ANN, to: OTHER_ANN } }),
  ]);
  const forName = (name: string) => idsOf(postsOf(sections).filter((post) => addresses(sections, post, name)));
  expect(forName('Ann')).toEqual(['asked']);
  expect(forName('Ann (2)')).toEqual(['answered']);
});

describe('search', () => {
  const posts = postsOf(
    talk([
      line('a', ANN, { text: 'The **bus** isn’t\nready (yet)' }),
      line('b', BORIS, { text: 'Ещё один АВТОБУС' }),
      line('c', OTHER_ANN, { text: 'a bus?' }),
    ]),
  );

  test.each([
    ['', '', 'abc'],
    [' BUS ', '', 'ac'],
    ['ready bus', '', 'a'],
    ["isn't", '', 'a'],
    ['еще автоб', '', 'b'],
    ['(yet', '', 'a'],
    ['.* \\ [', '', ''],
    ['', 'Ann', 'a'],
    ['bus', 'Ann (2)', 'c'],
    ['bus', 'Boris', ''],
  ])('%j by %j finds %j', (words, author, ids) => expect(idsOf(search(posts, { words, author })).join('')).toBe(ids));

  test('highlights the longest word that fits', () => {
    expect('A Busy bus'.split(highlightOf('bus busy'))).toEqual(['A ', 'Busy', ' ', 'bus', '']);
    expect(highlightOf('  ')).toBeNull();
  });
});

describe('the composer', () => {
  /** `‹` and `›` stand round the selection. */
  const field = (text: string): Field => ({
    text: text.replace(/[‹›]/g, ''),
    start: text.indexOf('‹'),
    end: text.indexOf('›') - 1,
  });

  test.each([
    ['a ‹word ›here', '**', 'a **‹word›** here'],
    ['a **‹word›** here', '**', 'a ‹word› here'],
    ['a **‹word›** here', '*', 'a ***‹word›*** here'],
    ['a ***‹word›*** here', '*', 'a **‹word›** here'],
    ['a ‹›', '*', 'a *‹›*'],
    ['‹one\n\ntwo›', '*', '*‹one*\n\n*two›*'],
    ['*‹one*\n\n*two›*', '*', '‹one\n\ntwo›'],
  ] as const)('marks %j with %s', (before, mark, after) =>
    expect(emphasise(field(before), mark)).toEqual(field(after)),
  );

  test.each([
    ['see ‹the map›', 'see [the map](‹https://›)'],
    ['see ‹https://a.example›', 'see [‹text›](https://a.example)'],
    ['see ‹›', 'see [‹text›](https://)'],
  ])('makes a link of %j', (before, after) => expect(link(field(before), 'text')).toEqual(field(after)));

  test.each([
    ['@‹›', NAMES],
    ['hi @a‹›', ['Ann', 'Ann (2)']],
    ['@Ann (‹›', ['Ann (2)']],
    ['@петр‹›', ['Пётр Ильич']],
    ['@иль‹›', ['Пётр Ильич']],
    ['@boris‹›', []],
    ['@Ann ‹›', []],
    ['mail@a‹›', []],
  ])('offers for %j the names %j', (text, names) => expect(completions(field(text), NAMES)).toEqual(names));

  test('finishes a mention in the middle of a text', () => {
    expect(complete(field('so @bo‹› did it'), 'Boris')).toEqual(field('so @Boris ‹›did it'));
  });
});
