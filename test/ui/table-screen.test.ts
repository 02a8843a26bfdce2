// What each game gives the table screen, and how the screen shares out its room.
import { beforeEach, describe, expect, test } from 'vitest';
import { cabin } from '../../src/engine/cabin';
import { enqueue, newsIn } from '../../src/engine/core';
import { forest } from '../../src/engine/forest';
import { mafia } from '../../src/engine/mafia';
import { presenter as cabinPresenter } from '../../src/ui/games/cabin/presenter';
import { presenter as forestPresenter } from '../../src/ui/games/forest/presenter';
import { presenter as mafiaPresenter } from '../../src/ui/games/mafia/presenter';
import { words as mafiaScores } from '../../src/ui/games/mafia/scores';
import { language } from '../../src/ui/locales/language';
import { canvasFor, gridFor } from '../../src/ui/screens/table/layout';
import { displayOf, shortened } from '../../src/ui/screens/table/phase-display';
import { diceOf } from '../engine/dice';

const NAMES = ['Ann', 'Bob', 'Cy', 'Dan', 'Eve', 'Flo', 'Gus', 'Hal'];
const plain = (text) => text.replace(/[\u2068\u2069]/g, '');
const ballotsOf = (votes) => votes.map((vote, seat) => ({ seat, vote }));

/** A game as a table screen follows it. Votes are given by seat. */
function watch(game, presenter, options = {}, names = NAMES) {
  const [setup, dice] = [{ ...game.defaultSetup, ...options }, diceOf(1)];
  let state = game.deal(setup, names.length, dice);
  let news = [];
  const now = (votes = []) => ({ turn: game.turn(state), board: game.board(state), news, ballots: ballotsOf(votes) });
  const table = {
    shown: (...votes) => displayOf(presenter, { names, setup, now: now(votes) }),
    close(...votes) {
      const queue = votes.reduce((all, vote, seat) => enqueue(all, { seat, move: { vote } }), []);
      const outcome = game.resolve(state, queue, dice);
      [state, news] = [outcome.state, newsIn(outcome.events)];
      return table;
    },
  };
  return table;
}

beforeEach(() => language.choose('en'));

describe('Forest Fuss', () => {
  const day = (options?, names?) => watch(forest, forestPresenter, options, names).close();
  const spotlit = ({ seats }) => seats.flatMap(({ state }, seat) => (state === 'spotlit' ? NAMES[seat] : []));

  test('a day shows each ballot, the tally and who leads, and no role', () => {
    const { seats, detail } = day().shown(2, 2, 0);
    expect(seats.slice(0, 4).map(({ vote }) => vote)).toEqual(['Cy', 'Cy', 'Ann', null]);
    expect(seats.slice(0, 3).map(({ tally }) => tally)).toMatchObject([
      { count: 1, leads: false },
      undefined,
      { count: 2, leads: true },
    ]);
    expect(plain(detail)).toBe('So far Cy has the most votes.');
    expect(seats.filter(({ role }) => role)).toEqual([]);
  });

  test('a run-off and last words light up those whom they are about, and the role waits for the exile', () => {
    const table = day({ tie: 'runoff', lastWords: true });
    expect(spotlit(table.close(1, 0).shown())).toEqual(['Ann', 'Bob']);
    const lastWords = table.close(1).shown();
    expect(spotlit(lastWords)).toEqual(['Bob']);
    expect(lastWords.seats[1].role).toBeUndefined();
    expect(table.close().shown().seats[1]).toMatchObject({ state: 'out', role: { name: expect.any(String) } });
  });

  test('a secret ballot shows nothing until its totals', () => {
    const table = day({ secretBallot: true });
    expect(table.shown(2, 2).seats).toEqual(NAMES.map(() => ({ state: 'in' })));
    expect(plain(table.close(2, 2, 0).shown().news[0].text)).toBe('Votes: Cy\u00a0(2), Ann\u00a0(1).');
  });

  test('long names are cut in a sentence, and whole in a ballot', () => {
    const names = NAMES.map((name) => name.padEnd(24, 'w'));
    const { detail, seats } = day({}, names).shown(1);
    expect(plain(detail)).toContain('Bobwwwwwwwwwwww…');
    expect(seats[0].vote).toBe(names[1]);
  });

  test('a name that is cut keeps the number that tells it from a namesake', () => {
    expect(shortened(['Александра', 'Александра (2)', 'Ann (2)'], 9)).toEqual(['Александра', 'Алекса…(2)', 'Ann (2)']);
  });

  test('no draw is foretold during last words', () => {
    const table = day({ lastWords: true }).close().close().close().close();
    const warns = ({ news }) => news.some(({ text }) => text.includes('draw'));
    expect([warns(table.shown()), warns(table.close(1).shown())]).toEqual([true, false]);
  });
});

describe('Mafia', () => {
  const FOOL = { id: 'fool', name: 'The mayor’s youngest nephew', portrait: 'thief', team: 'alone', goal: 'be-exiled' };
  const setupOf = (roles) => ({ deck: { roles: { mafioso: 1, ...roles }, cards: [FOOL] } });
  const day = (roles) => watch(mafia, mafiaPresenter, setupOf(roles)).close();

  test('a tally counts heads, and says so only if a ballot may weigh more', () => {
    const { seats, detail } = day({ mayor: 7 }).shown(2, 2, 0);
    expect([seats[0].tally.count, seats[2].tally.count]).toEqual([1, 2]);
    expect(plain(detail)).toBe('So far Cy has the most votes. That counts heads, not weights.');
    expect(plain(day({}).shown(2, 2, 0).detail)).toBe('So far Cy has the most votes.');
  });

  test('several deaths make one sentence, and very many a count', () => {
    const setup = setupOf({});
    const state = mafia.deal(setup, NAMES.length, diceOf(1));
    const newsAfter = (deaths) => {
      const news = NAMES.slice(0, deaths).map((_, who) => ({ type: 'killed', who, role: null }));
      const now = { turn: mafia.turn(state), board: mafia.board(state), news, ballots: [] };
      return displayOf(mafiaPresenter, { names: NAMES, setup, now }).news.map(({ text }) => plain(text));
    };
    expect([1, 2, 7].map(newsAfter)).toEqual([
      [expect.stringMatching(/^Ann was killed/)],
      ['Ann and Bob were killed in the night.'],
      ['7 players were killed in the night.'],
    ]);
  });

  test('an invented card wins under its whole name, which is cut on its tile', () => {
    const setup = setupOf({ fool: 1 });
    const dealt = mafia.deal(setup, NAMES.length, diceOf(1));
    const fool = dealt.players.findIndex(({ card }) => card.id === 'fool');
    const morning = mafia.resolve(dealt, [], diceOf(1)).state;
    const { state, events } = mafia.resolve(morning, enqueue([], { seat: 0, move: { vote: fool } }), diceOf(1));
    const last = { turn: mafia.turn(state), board: mafia.board(state), news: newsIn(events), ballots: [] };
    const { headline, seats } = mafiaPresenter.ending({ names: NAMES, setup }, last);
    expect(headline).toContain(FOOL.name);
    expect(headline).toBe(mafiaScores.ending('fool', FOOL.name));
    expect(seats.filter((seat) => seat.state === 'won')).toMatchObject([{ role: { name: 'The mayor’s you…' } }]);
  });
});

describe('the Cabin', () => {
  test('a night counts the answers, and a morning weighs the ballots by trust', () => {
    const table = watch(cabin, cabinPresenter);
    expect(table.shown('lock', 'lock', 'release').detail).toBe('Lock someone up: 2 · Lock nobody up: 1');
    const { seats } = table.close('lock').shown(1, 0, 1);
    const trust = seats.map(({ meter }) => meter.value);
    expect(seats[1].tally).toMatchObject({ count: trust[0] + trust[2], leads: true, isByDefault: false });
    expect(seats[3].tally).toMatchObject({ count: trust[3], isByDefault: true });
    expect(table.close(1, 0, 1).shown().seats[1]).toMatchObject({ state: 'held', caption: 'in the closet' });
  });

  test('hidden trust gives no meter and no weight', () => {
    const { seats } = watch(cabin, cabinPresenter, { publicTrust: false }).close('lock').shown(1);
    expect(seats[0].vote).toBe('Bob');
    expect(seats.filter(({ meter, tally }) => meter ?? tally)).toEqual([]);
  });
});

test('every screen is laid out at 1280×720 or more, and a phone or an upright one scrolls', () => {
  expect(canvasFor(3840, 2160)).toEqual({ width: 1280, height: 720, scale: 3 });
  expect(canvasFor(1024, 768)).toEqual({ width: 1280, height: 960, scale: 0.8 });
  expect([canvasFor(844, 390), canvasFor(1080, 1920)]).toEqual([null, null]);
  expect([5, 8, 9, 15, 20, 32].map(gridFor).map(({ columns, rows }) => `${columns}×${rows}`)).toEqual(
    '3×2 4×2 3×3 3×5 4×5 4×8'.split(' '),
  );
});
