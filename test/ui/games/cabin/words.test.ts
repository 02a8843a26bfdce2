// The types see to it that every action, reason and event has words. These tests cover what they can't.
import { describe, expect, test } from 'vitest';
import { DAY_ACTIONS, ENDINGS, PLACES, QUESTIONS, STORES } from '../../../../src/engine/cabin';
import { language } from '../../../../src/ui/locales/language';
import { headlines, tellAction, tellChoice, tellNews, tellNotice } from '../../../../src/ui/games/cabin/formatters';

const play = { names: ['1st', '2nd', '3rd'] };
const plain = (text) => text.replace(/[\u2068\u2069]/g, '');

const NEWS = [
  ...QUESTIONS.flatMap((question) => [
    { type: 'question', question },
    ...[0, null].map((who) => ({ type: 'verdict', question, who })),
  ]),
  ...STORES.flatMap((place) => [0, 3].map((to) => ({ type: 'parts', place, from: 1, to }))),
  ...ENDINGS.map((ending) => ({ type: 'ended', ending })),
  ...['locked', 'released', 'calm'].map((type) => ({ type, who: 0 })),
  { type: 'trust', who: 0, from: 3, to: 2 },
  { type: 'died', who: 0, role: null, side: null },
  { type: 'died', who: 0, role: 'blonde', side: 'baddies' },
];

const NOTICES = [
  ...['blocked', 'killed', 'trap-failed', 'cloned'].map((type) => ({ type, who: 0 })),
  ...['intent', 'rummaged', 'overheard'].flatMap((type) =>
    [...DAY_ACTIONS, null].map((action) => ({ type, who: 0, do: action, on: null })),
  ),
  ...PLACES.map((place) => ({ type: 'went', place, to: place === 'visit' ? 1 : null })),
  ...[true, false, null].flatMap((left) => [[], [1]].map((visitors) => ({ type: 'watched', left, visitors }))),
  ...[true, false].map((was) => ({ type: 'trapped', was })),
  { type: 'acted', do: 'guard', on: 1 },
  { type: 'lost', action: 'imitate' },
  { type: 'fact', who: 0, role: 'blonde', side: 'graduates' },
  { type: 'fact', who: 0, day: 2, do: 'trap', on: 1 },
];

describe.each([
  ['en', /[а-яё]/i],
  ['ru', /[a-z]/i],
])('in %s', (code, foreign) => {
  test('every piece of news and every notice has a sentence of its own', async () => {
    await language.choose(code);
    const told = [
      ...NEWS.map((news) => tellNews(play, { closet: [2] }, news)),
      ...NOTICES.map((notice) => tellNotice(play, notice)),
    ];
    expect(new Set(told).size).toBe(told.length);
    for (const text of told) {
      expect(text).toMatch(/\.$/);
      expect(text).not.toMatch(/undefined|null/);
      expect(text.replace(/1st|2nd/g, '')).not.toMatch(foreign);
    }
  });
});

test('an action is told with all that it was aimed with', async () => {
  await language.choose('en');
  const told = (action) => plain(tellAction(play, action));
  expect(told({ do: 'redirect', on: 0, to: 2 })).toBe('Redirect → 1st → 3rd');
  expect(told({ do: 'photos', on: 0, delta: -1 })).toBe('Show photos → 1st, trust −1');
  expect(told({ do: 'mass-trap', on: 1, timer: 2 })).toBe('Mass trap → 2nd, in 2 days');
  expect(told({ do: 'clone', prefer: [2, 0] })).toBe('Clone, preferring 3rd, 1st');
});

test('the first vote’s answers say what they would do to this closet', async () => {
  await language.choose('en');
  const answers = (closet) => QUESTIONS.map((answer) => tellChoice(play, { closet }, answer));
  expect(answers([])).toEqual(['Lock someone up', 'Lock nobody up']);
  expect(answers([0, 1])).toEqual(['Swap an inmate', 'Let someone out']);
});

test('a swap tells of the one who left, and only once of the one who went in', () => {
  const verdict = { type: 'verdict', question: 'lock', who: 0 };
  const released = { type: 'released', who: 1 };
  expect(headlines([verdict, released, { type: 'locked', who: 0 }])).toEqual([verdict, released]);
});
