// A host replays its game after every reload, and the audit replays it at the end and from a file. So whatever the audit
// compares is part of a version of the rules. docs/compatibility.md says what to do when a test here fails.
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { toBase64Url } from '../../src/crypto/bytes';
import { GAMES } from '../../src/engine/games';
import { gameKeys } from '../../src/room/host/game-keys';
import { fingerprint } from './fingerprint';
import { PINS } from './pins';

const versionOf = ({ id, rules }) => `${id} ${rules}`;
const gameOf = (version) => GAMES.find((game) => versionOf(game) === version);

test('every version of the rules has a pin, and no pinned version is gone', () => {
  expect(GAMES.map(versionOf).sort()).toEqual(Object.keys(PINS).sort());
});

test.each(Object.keys(PINS))('%s plays as it did when it was released', (version) => {
  expect(gameOf(version), `${version} in GAMES`).toBeDefined();
  expect(fingerprint(gameOf(version), PINS[version])).toEqual(PINS[version].digests);
});

test('a game’s secret gives the keys and the dice that it always has', () => {
  const keys = gameKeys(Uint8Array.from({ length: 32 }, (_, i) => i));
  const rolls = (dice, faces) => Array.from({ length: 10 }, () => dice.roll(faces)).join(' ');
  expect({
    commitment: keys.commitment,
    box: keys.box.key,
    seat: toBase64Url(keys.seatSeed(3, 1, 7)),
    faction: toBase64Url(keys.factionKey(3, 1, 'pack')),
    notes: toBase64Url(keys.noteSeed(3, 1)),
    minutes: toBase64Url(keys.moveRecordKey),
    deal: rolls(keys.dice(0, ['one', 'two']), 20),
    withoutANonce: rolls(keys.dice(5, ['one', null]), 20),
    // A fair die of this size has to skip about half of the random words.
    skipping: rolls(keys.dice(5, []), 2 ** 31 + 1),
  }).toEqual({
    commitment: '-HQKC1P7HivRRFHYIfXvwrLN3-TicvYr_NZsxwrYmas',
    box: 'uKo-9cs6BfyEBjgciR0EJifHxTNjtvah1mr2mvqXrUk',
    seat: 'st1XMpfx29T8WFuagbngZiOwOh3NNWwzC73cMJBqKg8',
    faction: '7zBxQMlaM6lOYpNYLeoOr6X0_UT1osGHyJSpvvFzP68',
    notes: '3yu9I-qYkbJF3gg4QMDTxtR-YnVSbrARwj3qvkP3e3o',
    minutes: 'RFO67ZRgJZKnx6Oqj9G4g8HHUAXgqlOE0Vr7li76yNc',
    deal: '15 5 19 13 1 4 8 16 0 3',
    withoutANonce: '4 15 16 4 15 6 6 6 1 18',
    skipping: '197962520 1856282128 47923788 1985117896 168646879 1843598277 343942024 55959342 1171715840 1322030846',
  });
});

describe.each(Object.keys(PINS))('the pin of %s', (version) => {
  const game = gameOf(version);
  const sample = { ...PINS[version], tables: PINS[version].tables.slice(2, 4) };
  function partsChangedBy(change) {
    const [before, after] = [game, { ...game, ...change }].map((rules) => fingerprint(rules, sample));
    return Object.keys(before).filter((part) => before[part] !== after[part]);
  }

  const withField = (value) => ({ ...value, hint: 1 });
  const reversed = (value) => Object.fromEntries(Object.entries(value).reverse());
  /** The game's function of this name, with `edit` applied to what it returns. */
  const editing = (name, edit) => ({ [name]: (...parameters) => edit(game[name](...parameters)) });
  const editingEvents = (field, edit) =>
    editing('resolve', ({ state, events }) => ({
      state,
      events: events.map((event) => (field in event ? { ...event, [field]: edit(event[field]) } : event)),
    }));

  test.each([
    ['a field added to a view', editing('view', withField), ['deal', 'view']],
    ['a field added to the board', editing('board', withField), ['deal', 'board']],
    ['a field added to the turn', editing('turn', withField), ['turn']],
    ['a field added to a menu', editing('menu', withField), ['menu']],
    [
      'a field added to an offer',
      editing('menu', (menu) => ({ ...menu, actions: menu.actions.map(withField) })),
      ['menu'],
    ],
    ['a field added to news', editingEvents('news', withField), ['news']],
    ['a field added to a notice', editingEvents('notice', withField), ['notices']],
    ['a renamed faction', editing('faction', (name) => name && `the ${name}`), ['faction']],
    ['another speaker', editing('speaker', (seat) => seat && 0), ['speaker']],
    ['a smaller largest table', { players: { ...game?.players, max: game?.players.max - 1 } }, ['setups']],
    ['a setup that is no longer dealt', { setupProblem: () => 'retired' }, ['setups']],
    [
      'a setup schema that takes more',
      { setupSchema: v.nullable(game?.setupSchema), setupProblem: () => null },
      ['setups'],
    ],
  ])('names the part that changes with %s', (_, change, parts) => {
    expect(partsChangedBy(change)).toEqual(parts);
  });

  test('notices another shuffle, and a move that is no longer allowed', () => {
    const deal = (setup, players, dice) => game.deal(setup, players, { roll: (faces) => faces - 1 - dice.roll(faces) });
    expect(partsChangedBy({ deal })).toContain('deal');
    expect(partsChangedBy({ clashes: (_state, _queue, { move }) => move.vote === null })).toContain('refusals');
  });

  test('ignores what the audit ignores: the order of fields, undefined ones, and events that nobody is told', () => {
    const change = {
      ...editing('view', reversed),
      ...editing('menu', (menu) => ({ ...menu, actions: menu.actions.map(reversed) })),
      ...editing('board', (board) => ({ ...board, hint: undefined })),
      ...editingEvents('secret', withField),
    };
    expect(partsChangedBy(change)).toEqual([]);
  });
});
