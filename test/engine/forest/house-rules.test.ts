import { describe, expect, test } from 'vitest';
import { forest, versions } from '../../../src/engine/forest';
import { fingerprint } from '../fingerprint';
import { PINS } from '../pins';
import { table } from './table';

const SEVEN = { wolf: 'wolf', fox: 'fox', beaver: 'beaver', mole: 'mole', ann: 'hare', bob: 'hare', cy: 'hare' };
const [WOLF, FOX, , , ANN, BOB] = Object.keys(SEVEN).keys();
const TIE = ['ann vote bob', 'bob vote wolf'];

test('with no house rule, rules 2 play exactly as rules 1 did', () => {
  expect(fingerprint(forest, PINS['forest 1'])).toEqual(PINS['forest 1'].digests);
  expect(versions.map(({ rules }) => rules)).toEqual([2, 1]);
});

describe('parity', () => {
  const FIVE = { wolf: 'wolf', fox: 'fox', ann: 'hare', bob: 'hare', cy: 'hare' };

  test('the predators win at half of the living, by day or by night, and not without the rule', () => {
    const [byDay, byNight, without] = [{ parity: true }, { parity: true }, {}].map((rules) => table(FIVE, rules));
    byDay.firstNight();
    expect(byDay.turn().winner).toBeNull();
    byDay.day('bob vote ann');
    byNight.night('wolf eat ann');
    without.day('bob vote ann');
    expect([byDay, byNight, without].map((game) => game.turn().winner)).toEqual(['predators', 'predators', null]);
  });

  test('the Fox alone with the Beaver wins', () => {
    const game = table({ fox: 'fox', beaver: 'beaver', ann: 'hare' }, { parity: true });
    game.day('fox vote ann');
    expect(game.turn().winner).toBe('predators');
  });

  test('a deck that would win at the deal is refused', () => {
    const setup = { specials: { wolf: 2, fox: 1, beaver: 0, mole: 1 }, revealRoles: false };
    expect([6, 7].map((players) => forest.setupProblem({ ...setup, parity: true }, players))).toEqual([
      'parity-at-deal',
      null,
    ]);
    expect(forest.setupProblem(setup, 6)).toBeNull();
  });
});

describe('a run-off', () => {
  test('everyone votes again, only for those tied', () => {
    const game = table(SEVEN, { tie: 'runoff' });
    expect(game.day(...TIE).news.at(-1)).toEqual({ type: 'runoff', tied: [WOLF, BOB] });
    expect(game.turn()).toMatchObject({ phase: { kind: 'runoff', number: 1 }, awaited: [0, 1, 2, 3, 4, 5, 6] });
    expect(game.next('cy vote fox', 'ann vote fox', 'bob vote wolf')).toMatchObject({
      refused: ['cy', 'ann'],
      gone: ['wolf'],
    });
    expect(game.turn().phase).toEqual({ kind: 'night', number: 2 });
  });

  test('a second tie exiles nobody, and a day without ballots has no run-off', () => {
    const game = table(SEVEN, { tie: 'runoff' });
    game.day(...TIE);
    expect(game.next(...TIE).news.at(-1)).toEqual({ type: 'no-exile', tied: [BOB, WOLF] });
    expect(game.day().news.at(-1)).toEqual({ type: 'no-exile', tied: [] });
    expect(game.turn().phase).toEqual({ kind: 'night', number: 3 });
  });

  test('a day and its run-off are one quiet phase, so the sixth can still be settled', () => {
    const game = table(SEVEN, { tie: 'runoff' });
    game.day('ann vote cy');
    for (let day = 2; day <= 4; day++) {
      game.day(...TIE);
      expect(game.turn()).toMatchObject({ phase: { kind: 'runoff', number: day }, winner: null });
      game.next(...TIE);
    }
    expect(game.turn().winner).toBe('draw');
  });
});

describe('last words', () => {
  test('only the exiled speaks and is awaited, and the role is shown afterwards', () => {
    const game = table(SEVEN, { lastWords: true });
    expect(game.day('ann vote fox').news.at(-1)).toEqual({ type: 'last-words', speaker: FOX });
    expect(game.turn()).toMatchObject({ phase: { kind: 'last-words' }, awaited: [FOX], speakers: [FOX], notes: false });
    expect(game.roles()[FOX]).toBeNull();
    expect(game.next('bob vote ann', 'fox vote ann')).toMatchObject({
      refused: ['bob', 'fox'],
      news: [{ type: 'exiled', who: FOX, role: 'fox' }],
    });
    expect(game.turn().phase).toEqual({ kind: 'night', number: 2 });
  });

  test('they come even when the exile ends the game, so they say nothing of the role', () => {
    const game = table({ wolf: 'wolf', ann: 'hare', bob: 'hare' }, { lastWords: true });
    game.day('ann vote wolf');
    expect(game.turn().winner).toBeNull();
    game.next();
    expect(game.turn()).toMatchObject({ winner: 'herbivores', awaited: [], speakers: [] });
  });

  test('they follow a run-off too', () => {
    const game = table(SEVEN, { lastWords: true, tie: 'runoff' });
    game.day(...TIE);
    expect([game.next('ann vote bob').gone, game.next().gone]).toEqual([[], ['bob']]);
  });
});

describe('a secret ballot', () => {
  test('everyone is told the totals, and the ballots are a secret', () => {
    const game = table(SEVEN, { secretBallot: true });
    const { news, secrets } = game.day('ann vote bob', 'bob vote ann', 'wolf vote bob');
    expect(news).toEqual([
      {
        type: 'totals',
        totals: [
          { vote: BOB, count: 2 },
          { vote: ANN, count: 1 },
        ],
      },
      { type: 'exiled', who: BOB, role: 'hare' },
    ]);
    expect(secrets).toEqual([
      {
        type: 'ballots',
        ballots: [
          { by: ANN, vote: BOB },
          { by: BOB, vote: ANN },
          { by: WOLF, vote: BOB },
        ],
      },
    ]);
  });

  test.each(['nobody', 'runoff'])('with tie: %s, the news is the same whoever voted, and in whichever order', (tie) => {
    const newsOf = (...votes) => table(SEVEN, { secretBallot: true, tie }).day(...votes).news;
    expect(newsOf('cy vote wolf', 'mole vote bob')).toEqual(newsOf(...TIE));
  });
});
