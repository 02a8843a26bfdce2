import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cabin } from '../../../src/engine/cabin';
import { forest, versions } from '../../../src/engine/forest';
import { defaultTerms } from '../../../src/room/host/terms';
import { language } from '../../../src/ui/locales/language';
import { hasNewerRules, readTable } from '../../../src/ui/screens/saved-tables/reading';
import {
  deleteTable,
  renameTable,
  savedTables,
  saveTable,
  TABLE_LIMITS,
  tableNamed,
  termsOf,
} from '../../../src/ui/screens/saved-tables/tables';

const KEY = 'nightwood:1:tables';
const FRIDAY = { ...defaultTerms(forest), setup: { ...forest.defaultSetup, parity: true, tie: 'runoff' } };
const WINTER = { ...defaultTerms(cabin), pace: { kind: 'classic', zone: 'Europe/Moscow' } };
const names = () => savedTables().map(({ name }) => name);

let stored;
beforeEach(() => {
  stored = new Map();
  vi.stubGlobal('localStorage', { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) });
});
afterEach(() => vi.unstubAllGlobals());

test('a table comes back with its game, setup and pace, and with nothing of the room', () => {
  expect(saveTable(' Friday\nnight ', { ...FRIDAY, commitment: 'of-the-room' })).toBeNull();
  expect(saveTable('Зима', WINTER)).toBeNull();
  expect(names()).toEqual(['Зима', 'Friday night']);
  expect(termsOf(tableNamed('friday NIGHT'), forest)).toEqual({ terms: FRIDAY });
  expect(termsOf(tableNamed('зима'), cabin)).toEqual({ terms: WINTER });
  expect(stored.get(KEY)).not.toContain('of-the-room');
});

test('a table saved under earlier rules is played under the newest', () => {
  saveTable('Old', defaultTerms(versions.at(-1)));
  expect(termsOf(tableNamed('Old'), forest)).toEqual({ terms: defaultTerms(forest) });
});

/** A catalog of one game, whose code is in this state. */
const catalogOf = (module) => ({
  manifests: [{ id: 'forest' }],
  manifest: () => ({ words: { title: 'Forest Fuss' } }),
  module: () => module,
});

test('a table brings newer rules only to a lobby that has earlier ones', () => {
  const lobbies = [versions.at(-1), forest].map(defaultTerms);
  saveTable('Old', lobbies[0]);
  const catalog = catalogOf({ value: { versions } });
  expect(lobbies.map((lobby) => hasNewerRules(tableNamed('Old'), lobby, catalog))).toEqual([true, false]);
});

test('a table blames the network only once its game has failed to load', async () => {
  await language.choose('en');
  saveTable('Friday', FRIDAY);
  const summaryIf = (hasFailed) => readTable(tableNamed('Friday'), catalogOf({ hasFailed })).summary;
  expect([summaryIf(false), summaryIf(true)]).toEqual(['Forest Fuss', expect.stringContaining('network')]);
});

test('a table is overwritten only on request, and keeps its place through that and a new name', () => {
  for (const name of ['One', 'Two', 'Three']) saveTable(name, FRIDAY);
  expect(saveTable('two', WINTER)).toBe('name-taken');
  expect(renameTable(tableNamed('Two'), 'One')).toBe('name-taken');
  expect(termsOf(tableNamed('Two'), forest)).toEqual({ terms: FRIDAY });

  expect(saveTable('Two', WINTER, tableNamed('Two'))).toBeNull();
  expect(renameTable(tableNamed('Two'), 'TWO')).toBeNull();
  expect(names()).toEqual(['Three', 'TWO', 'One']);
  expect(termsOf(tableNamed('Two'), cabin)).toEqual({ terms: WINTER });
  deleteTable(tableNamed('Three'));
  expect(names()).toEqual(['TWO', 'One']);
});

test('a bad name, a full list and full storage are each named, and lose nothing', () => {
  expect(saveTable(' \u200b ', FRIDAY)).toBe('empty-name');
  expect(saveTable('я'.repeat(TABLE_LIMITS.nameLetters + 1), FRIDAY)).toBe('long-name');
  expect(saveTable('👨‍👩‍👧'.repeat(TABLE_LIMITS.nameLetters), FRIDAY)).toBeNull();
  for (let i = 1; i < TABLE_LIMITS.tables; i++) saveTable(`Table ${i}`, FRIDAY);
  expect(saveTable('One more', FRIDAY)).toBe('too-many');
  expect(saveTable('Table 1', WINTER, tableNamed('Table 1'))).toBeNull();

  localStorage.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  expect(renameTable(tableNamed('Table 2'), 'Second')).toBe('no-storage');
  expect(deleteTable(tableNamed('Table 2'))).toBe(false);
  expect(names()).toHaveLength(TABLE_LIMITS.tables);
});

test.each([
  ['unknown-game', undefined, { game: 'chess' }],
  ['unknown-settings', forest, { rules: forest.rules + 1 }],
  ['unknown-settings', forest, { setup: { ...FRIDAY.setup, owls: 2 } }],
  ['unknown-settings', forest, { pace: { kind: 'weekly' } }],
  ['unknown-pace', cabin, { ...WINTER, pace: { kind: 'classic', zone: 'Mars/Olympus' } }],
])('a table that can’t be used says %s, and stays whole through other changes', (problem, game, changes) => {
  const fields = { ...FRIDAY, ...changes, colour: 'teal', name: 'Later' };
  stored.set(KEY, JSON.stringify(fields));
  expect(termsOf(tableNamed('Later'), game)).toEqual({ problem });
  saveTable('Another', FRIDAY);
  deleteTable(tableNamed('Another'));
  renameTable(tableNamed('Later'), 'Kept');
  expect(JSON.parse(stored.get(KEY))).toEqual({ ...fields, name: 'Kept' });
});

test('a damaged line spoils no other, and goes only when it is deleted', () => {
  stored.set(KEY, '{"name":"Cut of');
  saveTable('Whole', FRIDAY);
  const [whole, damaged] = savedTables();
  expect([termsOf(whole, forest), termsOf(damaged, undefined)]).toEqual([{ terms: FRIDAY }, { problem: 'damaged' }]);
  deleteTable(damaged);
  expect(names()).toEqual(['Whole']);
});
