// A season's file, its link and the list saved on a device. See docs/seasons.md.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  DEFAULT_SETUP,
  SEASON_LIMITS,
  SEASON_NUMBERS,
  SEASON_SWITCHES,
  seasonOf,
  seasonProblem,
  SPECIAL_ROLES,
} from '../../../../src/engine/cabin';
import { differencesOf } from '../../../../src/ui/games/cabin/season/differences';
import { kindOf, tidy, withRoleStep, withRule, withStep } from '../../../../src/ui/games/cabin/season/edit';
import { fileNameOf, fileOf, readFile, readText } from '../../../../src/ui/games/cabin/season/file';
import { fragmentOf, readLink } from '../../../../src/ui/games/cabin/season/link';
import { tellRefusal } from '../../../../src/ui/games/cabin/season/refusal';
import { savedSeasons } from '../../../../src/ui/games/cabin/season/saved';
import { book as enBook } from '../../../../src/ui/locales/en/games/cabin/book';
import { language } from '../../../../src/ui/locales/language';
import { book as ruBook } from '../../../../src/ui/locales/ru/games/cabin/book';
import { MAX_SIZE } from '../../../../src/ui/setup-files/json';

const SEEDED = { seed: 16, numRuns: 200 };
const TABLES = Array.from({ length: 13 }, (_, i) => 8 + i);
const each = (keys, arbitrary) => Object.fromEntries(keys.map((key) => [key, arbitrary(key)]));

const anySeason = fc
  .record(
    {
      baddies: fc.constantFrom('roles', 'plain'),
      ...each(['poltergeist', 'autoAction', 'revealRoles', ...SEASON_SWITCHES], () => fc.boolean()),
      ...each(SEASON_NUMBERS, (field) => fc.integer(SEASON_LIMITS[field])),
      name: fc.oneof(
        fc.string({ unit: 'grapheme', maxLength: 12 }).filter((name) => name.length <= 60 && !name.includes('\ufffd')),
        fc.constantFrom('<b>a</b> &amp; "b"', 'x&version=9', '#/season/cabin?', '100% *_+', '%23/season', '7', 'true'),
      ),
      preset: fc.constant('even'),
      roles: fc.record(
        each(SPECIAL_ROLES, () => fc.integer(SEASON_LIMITS.roles)),
        { requiredKeys: [] },
      ),
    },
    { requiredKeys: Object.keys(DEFAULT_SETUP), noNullPrototype: true },
  )
  .filter((setup) => !seasonProblem(setup, 11));

const WINTER = { ...DEFAULT_SETUP, name: 'Зима <b>', poltergeist: false, days: 7, roles: { blonde: 2, athlete: 0 } };
const LINK = `https://example.org/app/${fragmentOf(WINTER)}`;
const file = (...lines) => ['{', '  "format": "nightwood-season",', '  "version": 1,', ...lines, '}'].join('\n');

describe('any season', () => {
  test('comes back the same from its file and from its link', () => {
    fc.assert(
      fc.property(anySeason, (setup) => {
        expect(readText(fileOf(setup))).toEqual({ setup: tidy(setup) });
        expect(readText(`https://example.org/${fragmentOf(setup)}`)).toEqual({ setup: tidy(setup) });
        expect(fileOf(setup).length).toBeLessThan(1000);
      }),
      SEEDED,
    );
  });

  test('plays the same at every table once tidied', () => {
    const played = (setup) => TABLES.map((players) => ({ ...seasonOf(setup, players), name: '' }));
    fc.assert(
      fc.property(anySeason, (setup) => void expect(played(tidy(setup))).toEqual(played(setup))),
      SEEDED,
    );
  });

  test('is refused if its link or its file is cut short anywhere', () => {
    fc.assert(
      fc.property(anySeason, fc.nat(), (setup, at) => {
        for (const text of [fragmentOf(setup), fileOf(setup).trimEnd()]) {
          expect(readText(text.slice(0, at % text.length))).toHaveProperty('refusal');
        }
      }),
      SEEDED,
    );
  });

  test('has the same rules in both books, with the same ones marked as our rulings', () => {
    const outline = (part) =>
      typeof part === 'string'
        ? part.startsWith('§ ')
        : Object.entries(part).map(([key, inner]) => [key, outline(inner)]);
    fc.assert(
      fc.property(anySeason, fc.constantFrom(1, 2), (setup, rules) => {
        const edition = { ...seasonOf(setup, 12), rules, players: SEASON_LIMITS.players };
        const [en, ru] = [enBook.textOf(edition), ruBook.textOf(edition)];
        expect(outline(ru)).toEqual(outline(en));
        expect(JSON.stringify([en, ru])).not.toMatch(/undefined|NaN|злоде/i);
      }),
      SEEDED,
    );
  });
});

describe('a file as people save it', () => {
  const text = fileOf(WINTER);
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');

  test.each([
    ['with a byte order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['as UTF-16', utf16],
    ['as big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['with comments and a trailing comma', `// Ours\n${text.replace(/\n}\n$/, ', /* last */\n}')}`],
    ['indented with no-break spaces', text.replaceAll('  ', '\u00a0\u00a0')],
    ['holding only the link', `[InternetShortcut]\r\nURL=${LINK}\r\n`],
  ])('reads like a clean one %s', async (_, content) => {
    expect(await readFile(new Blob([content]))).toEqual({ setup: WINTER });
  });

  test('is by the book in whatever it leaves out', () => {
    expect(readText(file())).toEqual({ setup: DEFAULT_SETUP });
  });

  test('is refused if its name is in a legacy encoding', async () => {
    const [before, after] = file('  "name": "@"').split('@');
    const { refusal } = await readFile(new Blob([before, Uint8Array.of(0xc7, 0xe8, 0xec, 0xe0), after]));
    expect(refusal).toEqual({ cause: { is: 'garbled' }, path: ['name'], at: { line: 4, column: 11 } });
  });

  test('is read up to the limit, and refused beyond it', async () => {
    expect(await readFile(new Blob([file().padEnd(MAX_SIZE)]))).toHaveProperty('setup');
    expect((await readFile(new Blob([file().padEnd(MAX_SIZE + 1)]))).refusal.cause.is).toBe('too-large');
  });

  test('gets a name that any system allows', () => {
    expect([WINTER, { name: '../?' }, {}].map(fileNameOf)).toEqual([
      'Зима-b.season.json',
      'cabin.season.json',
      'cabin.season.json',
    ]);
  });
});

test.each([
  ['inside a message', `Try this (${LINK}). 2 days to go!`],
  ['wrapped and quoted by mail', `> ${LINK.slice(0, 50)}\r\n> ${LINK.slice(50)}\r\n> 2 days to go`],
  ['escaped by a forum', LINK.replaceAll('&', '&amp;')],
  ['escaped by a redirect', `https://example.org/away?to=${encodeURIComponent(LINK)}`],
  ['with a field added after the version', `${LINK.replace('&days=7', '')}&days=7.`],
])('a link reads like a clean one %s', (_, pasted) => {
  expect(readText(pasted)).toEqual({ setup: WINTER });
});

test('the examples in the manual are one season', () => {
  const manual = readFileSync('docs/seasons.md', 'utf8');
  const [json, link] = ['jsonc', 'text'].map((kind) => readText(manual.split(`\`\`\`${kind}\n`)[1].split('```')[0]));
  expect(json.setup.days).toBe(7);
  expect(link).toEqual(json);
});

describe('a broken season', () => {
  const BROKEN = [
    ['', /^There is nothing in it/],
    ['hello', /^This is not a season/],
    ['{"name": "package"}', /^Field “format”. This is not a season/],
    [file('  "days": 7', '  "name": "x"'), /^Line 5, column 3. A comma is missing/],
    [file('  "name": “x”'), /^Line 4, column 11. .* straight double quotes/],
    [file('  "name": "x'), /^Line 4, column 11. The closing quote/],
    [file().slice(0, -1), /^Line 4, column 1. The file ends too soon/],
    [`${file()}\n{}`, /^Line 5, column 1. The season has ended/],
    [file(`  "roles": ${'['.repeat(50_000)}`), /^Line 4, column 27. The brackets are nested too deeply/],
    [file('  "days": 7, "days": 8'), /^Line 4, column 14. Field “days”. It is given twice/],
    [file('  "days": 99'), /^Line 4, column 11. Field “days”. .* from 1 to 20/],
    [file('  "days": "7"'), /^Line 4, column 11. Field “days”. .* without quotes/],
    [file('  "dayz": 7'), /^Line 4, column 3. Field “dayz”. There is no such field.* days,/],
    [file('  "__proto__": {}'), /^Line 4, column 3. Field “__proto__”. There is no such field/],
    [file('  "roles": {"witch": 1}'), /^Line 4, column 13. Field “roles.witch”. There is no such field.* blonde,/],
    [file('  "roles": {"blonde": -1}'), /^Line 4, column 23. Field “roles.blonde”. .* from 0 to 8/],
    [file('  "roles": ["blonde"]'), /^Line 4, column 12. Field “roles”. It must give a count/],
    [file('  "poltergeist": "no"'), /^Line 4, column 18. Field “poltergeist”. It must be true or false/],
    [file('  "baddies": 3'), /^Line 4, column 14. Field “baddies”. It can only be: "roles", "plain"/],
    [file(`  "name": "${'x'.repeat(61)}"`), /^Line 4, column 11. Field “name”. It is longer than 60/],
    [file('  "partsNeeded": 3'), /^Line 4, column 18. Field “partsNeeded”. .* has 3 and needs 3/],
    [file('  "game": "forest"'), /^Line 4, column 11. Field “game”. This is a season of another game/],
    [file('  "ghosts": 2').replace(': 1', ': 2'), /^Line 3, column 14. Field “version”. Version 2 comes from a newer/],
    ['{"format": "nightwood-season"}', /^Field “version”. The version must be given/],
    [LINK.replace(/=7.*/, '='), /^Field “days”. The link is cut off here/],
    [LINK.replace('days=7', 'days=seven'), /^Field “days”. It must be a whole number/],
    [LINK.replace('days=7', 'days=7&days=8'), /^Field “days”. It is given twice/],
    [LINK.replace('blonde', 'witch'), /^Field “roles.witch”. There is no such field/],
    [LINK.replace('%B8', ''), /^Field “name”. Some letters can’t be read/],
    [LINK.replace('version=1', 'ghosts=2&version=2'), /^Field “version”. Version 2 comes from a newer/],
    [LINK.padEnd(MAX_SIZE + 1), /^It is larger than 100 kB/],
  ];
  const told = (text) => tellRefusal(readText(text).refusal).replace(/[\u2068\u2069]/g, '');

  test('is refused with the place and the cause', async () => {
    await language.choose('en');
    for (const [text, message] of BROKEN) expect.soft(told(text)).toMatch(message);
  });

  test('is refused in Russian too', async () => {
    await language.choose('ru');
    for (const [text] of BROKEN) expect(told(text)).toMatch(/^[А-Я](?!.*undefined).*\.$/);
    expect(told(file('  "days": 99'))).toBe(
      'Строка 4, столбец 11. Поле «days». Здесь нужно целое число от 1 до 20, без кавычек.',
    );
  });

  test('is not taken for one when the link is a room’s', () => {
    expect(readLink('https://example.org/#/room/abc').refusal.cause.is).toBe('not-a-season');
  });
});

describe('the seasons saved on a device', () => {
  const KEY = 'nightwood:1:seasons:cabin';
  let stored;
  beforeEach(() => {
    stored = new Map();
    vi.stubGlobal('localStorage', { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) });
  });
  afterEach(() => vi.unstubAllGlobals());

  test('lose nothing to a second save, or to another season of the same name', () => {
    const longer = { ...WINTER, days: 12 };
    expect([WINTER, WINTER, longer].map((season) => savedSeasons.save(season))).toEqual([
      'saved',
      'already-saved',
      'beside-namesake',
    ]);
    expect(savedSeasons.all()).toEqual([longer, WINTER]);
    savedSeasons.delete(longer);
    expect(savedSeasons.all()).toEqual([WINTER]);
  });

  test('keep one that a newer release saved', () => {
    const newer = '#/season/cabin?ghosts=2&version=2';
    stored.set(KEY, newer);
    savedSeasons.save(WINTER);
    expect(savedSeasons.all()).toEqual([WINTER]);
    savedSeasons.delete(WINTER);
    expect(stored.get(KEY)).toBe(newer);
  });

  test('say so when one can’t be stored, or couldn’t be opened again', () => {
    expect(savedSeasons.save({ ...WINTER, partsNeeded: 2 })).toBe('unplayable');
    localStorage.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    expect(savedSeasons.save(WINTER)).toBe('no-storage');
    expect(savedSeasons.all()).toEqual([]);
  });
});

describe('in the lobby', () => {
  test('a change that is taken back leaves the season by the book', () => {
    let setup = withRule(withRoleStep(withStep(DEFAULT_SETUP, 8, 'days', 1), 'blonde', 1), 8, 'publicTrust', false);
    expect(setup).toEqual({ ...DEFAULT_SETUP, days: 11, roles: { blonde: 2 }, publicTrust: false });
    setup = withRule(withRoleStep(withStep(setup, 8, 'days', -1), 'blonde', -1), 8, 'publicTrust', true);
    expect(kindOf(setup)).toBe('book');
  });

  test('taps that outrun the screen stop at the limit', () => {
    const taps = Array.from({ length: 9 });
    expect(taps.reduce((setup) => withStep(setup, 8, 'baddieCount', 1), DEFAULT_SETUP).baddieCount).toBe(4);
    expect(taps.reduce((setup) => withRoleStep(setup, 'blonde', -1), DEFAULT_SETUP).roles).toEqual({ blonde: 0 });
  });

  test('the differences from the book are told briefly', async () => {
    await language.choose('ru');
    expect(differencesOf(DEFAULT_SETUP, 8)).toEqual([]);
    expect(differencesOf({ ...WINTER, baddieCount: 1, partsNeeded: 4 }, 8)).toEqual([
      '1 плохиш',
      'Собрать 4 детали',
      '7 дней',
      'Блондинка × 2',
      'Вне игры: Спортсмен',
      'Без полтергейста',
    ]);
  });
});

describe('the rule book', () => {
  const read = (book, changes, rules = 2) =>
    JSON.stringify(
      book.textOf({ ...seasonOf({ ...DEFAULT_SETUP, ...changes }, 12), rules, players: { min: 8, max: 20 } }),
    );

  test.each([
    ...SEASON_NUMBERS.map((field) => ({ [field]: seasonOf(DEFAULT_SETUP, 12)[field] + 1 })),
    ...SEASON_SWITCHES.map((field) => ({ [field]: !seasonOf(DEFAULT_SETUP, 12)[field] })),
    ...[{ baddies: 'plain' }, { poltergeist: false }, { autoAction: false }, { revealRoles: true }],
    { roles: { blonde: 2 } },
  ])('follows %j', (changes) => {
    for (const book of [enBook, ruBook]) expect(read(book, changes)).not.toBe(read(book, {}));
  });

  test('gives Russian nouns the forms that their numbers need', () => {
    const small = read(ruBook, { days: 1, baddieCount: 1, startParts: 1, closetPlaces: 1 });
    for (const text of ['на 1 день', 'один из вас совсем не хочет', '1 тайный плохиш', '1 деталь из 8', '1 место']) {
      expect(small).toContain(text);
    }
    const large = read(ruBook, { days: 14, baddieCount: 4, startParts: 2, closetPlaces: 5 });
    for (const text of ['на 14 дней', 'четверо из вас', '4 тайных плохиша', '2 детали из 8', '5 мест.']) {
      expect(large).toContain(text);
    }
  });

  test('tells by the version of the rules whether a changed trap is spent', () => {
    expect(read(enBook, {}, 1)).toContain('unless the poltergeist or a scare changed it');
    expect(read(enBook, {}, 2)).toContain('even if the poltergeist or a scare changed it');
  });
});
