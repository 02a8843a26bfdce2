// A deck's file, its link and its schema. See docs/deck-files.md.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { Validator } from '@cfworker/json-schema';
import fc from 'fast-check';
import { encode } from 'uqr';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { deckSchemaText } from '../../../../scripts/deck-schema';
import { AbilitySchema, CARD_LIMITS, EFFECTS, IdSchema, OwnCardSchema } from '../../../../src/engine/mafia/card';
import { PORTRAITS, RESERVED_IDS, TARGETS } from '../../../../src/engine/mafia/card';
import { isShipped } from '../../../../src/engine/mafia/cards';
import { DeckSchema, MAX_OWN_CARDS } from '../../../../src/engine/mafia/deck';
import { fileNameOf, fileOf, readFile, readText } from '../../../../src/ui/games/mafia/deck/file';
import { SCHEMA_PATH } from '../../../../src/ui/games/mafia/deck/format';
import { idFrom } from '../../../../src/ui/games/mafia/deck/ids';
import { fitsQr, fragmentOf, MAX_QR_LENGTH } from '../../../../src/ui/games/mafia/deck/link';
import { refusalText } from '../../../../src/ui/games/mafia/deck/refusal';
import { language } from '../../../../src/ui/locales/language';
import { MAX_SIZE } from '../../../../src/ui/setup-files/json';
import { randomTable } from '../../../support/mafia-decks';

const SEEDED = { seed: 18, numRuns: 200 };
const SITE = 'https://example.org/app/';
const DECKS = Array.from({ length: 60 }, (_, seed) => randomTable(seed).setup.deck);
// A card that knows nobody comes back without the field.
for (const card of DECKS.flatMap(({ cards }) => cards)) if (card.knows === 'nobody') delete card.knows;

const OWL = {
  id: 'night-owl',
  name: 'Night Owl',
  text: 'Не спит,\u00a0"NEVER" // ever,]\nLearn_Team True',
  portrait: 'stranger',
  team: 'alone',
  goal: 'be-last',
  abilities: [{ id: 'glyadet', name: 'Глядеть', effects: ['learn-team'], noRepeat: true, uses: 2 }],
  ballotWeight: 2,
};
const DECK = { name: 'Ночь <b>', roles: { mafioso: 2, 'night-owl': 1 }, cards: [OWL] };
const FILE = fileOf(DECK);
const LINK = SITE + fragmentOf(DECK);

const withCard = (changes) => JSON.stringify({ ...DECK, cards: [{ ...OWL, ...changes }] });
const withAbility = (changes) => withCard({ abilities: [{ ...OWL.abilities[0], ...changes }] });
const withRoles = (roles) => JSON.stringify({ ...DECK, roles });

function edited(from, to) {
  expect(FILE).toContain(from);
  return FILE.replace(from, () => to);
}

/** A link made as the manual describes it, with none of the app's code. */
function linkTo(json) {
  const packed = deflateRawSync(json);
  const data = Buffer.concat([createHash('sha256').update(packed).digest().subarray(0, 3), packed]);
  return `#/deck/mafia?d=${data.toString('base64url')}&version=1`;
}

describe('any deck', () => {
  test('comes back the same from its file and from its link, which fits a QR code', () => {
    for (const deck of DECKS) {
      const link = SITE + fragmentOf(deck);
      expect(readText(fileOf(deck, SITE))).toEqual({ deck });
      expect(readText(link)).toEqual({ deck });
      expect(link).not.toMatch(/[_*]|--/);
      expect(fitsQr(link)).toBe(true);
    }
  });

  test('opens the same in capitals, with underscores', () => {
    const shout = (word) => word.toUpperCase().replaceAll('-', '_');
    const shouted = (value, field?) => {
      if (Array.isArray(value)) return value.map((item) => shouted(item));
      if (typeof value === 'string') return field === 'name' || field === 'text' ? value : shout(value);
      if (typeof value !== 'object') return value;
      return Object.fromEntries(Object.entries(value).map(([key, inner]) => [shout(key), shouted(inner, key)]));
    };
    for (const deck of DECKS) expect(readText(JSON.stringify(shouted(JSON.parse(fileOf(deck)))))).toEqual({ deck });
  });

  test('opens again whatever was pasted into its names and texts', () => {
    const pasted = fc.string({
      unit: fc.oneof(
        fc.string({ unit: 'binary', maxLength: 1 }),
        fc.constantFrom(...'\0\t\r\n \u202e\u2069\ufffd"\\', '\ud83d'),
      ),
      maxLength: 16,
    });
    fc.assert(
      fc.property(pasted, (name) => {
        const abilities = [{ ...OWL.abilities[0], name }];
        const deck = { ...DECK, name, cards: [{ ...OWL, name, text: name, abilities }] };
        const reading = readText(fileOf(deck));
        expect(v.is(DeckSchema, reading.deck)).toBe(true);
        expect(readText(fragmentOf(deck))).toEqual(reading);
        expect(fileOf(reading.deck)).toBe(fileOf(deck));
      }),
      SEEDED,
    );
  });

  test('is refused if its link or its file is cut short anywhere', () => {
    for (const text of [LINK, FILE.trimEnd()]) {
      for (let length = 0; length < text.length; length++)
        expect(readText(text.slice(0, length))).toHaveProperty('refusal');
    }
  });

  test('is refused if any letter of its link’s data is changed', () => {
    for (let at = LINK.indexOf('d=') + 2; at < LINK.indexOf('&version'); at++) {
      const changed = LINK.slice(0, at) + (LINK[at] === 'A' ? 'B' : 'A') + LINK.slice(at + 1);
      expect(readText(changed).refusal.cause.is).toBe('damaged-link');
    }
  });

  test('is either valid or refused in words, whatever takes the place of one value', async () => {
    await language.choose('en');
    const values = [...FILE.matchAll(/(?<=: )("(?:[^"\\]|\\.)*"|\w+)/g)];
    fc.assert(
      fc.property(fc.constantFrom(...values), fc.json({ maxDepth: 2 }), ({ index, 0: old }, json) => {
        const { deck, refusal } = readText(FILE.slice(0, index) + json + FILE.slice(index + old.length));
        if (deck) expect(v.is(DeckSchema, deck)).toBe(true);
        else expect(refusalText(refusal)).toMatch(/^Line \d+, column \d+\. (?!.*undefined).*\.$/);
      }),
      SEEDED,
    );
  });

  test('fits the limit on size at its largest, though not a QR code', () => {
    let letters = 0;
    const text = (length) => String.fromCharCode(...Array.from({ length }, () => 0x4e00 + ((++letters) ** 2 % 20_011)));
    const id = (n) => `id-${n}-`.padEnd(CARD_LIMITS.idLength, 'x');
    const ability = (n) => ({
      ...{ id: id(n), name: text(32), effects: ['disguise', 'learn-visitors', 'learn-visit'], as: 'mafia' },
      ...{ target: 'strangers', noRepeat: false, joint: false, uses: 9, nights: 'even', fromNight: 10, untilNight: 20 },
    });
    const cards = Array.from({ length: MAX_OWN_CARDS }, (_, n) => ({
      ...{ ...OWL, id: id(n), name: text(32), text: text(300), abilities: [1, 2, 3].map(ability) },
      ...{ showsAs: 'mafia', knows: 'same-card', survives: 5 },
    }));
    const deck = { name: text(32), roles: Object.fromEntries(cards.map(({ id }) => [id, 1])), cards };
    expect(Buffer.from(fileOf(deck), 'utf16le').length).toBeLessThan(MAX_SIZE);
    expect(Buffer.byteLength(fileOf(deck))).toBeLessThan(MAX_SIZE);
    expect(readText(fragmentOf(deck))).toEqual({ deck });
    expect(fitsQr(fragmentOf(deck))).toBe(false);
    expect(encode('x'.repeat(MAX_QR_LENGTH), { border: 0 }).size).toBe(125);
  });
});

describe('a file as people save or type it', () => {
  const utf16 = Buffer.from(`\ufeff${FILE}`, 'utf16le');

  test.each([
    ['with a byte order mark and CRLF', `\ufeff${FILE.replaceAll('\n', '\r\n')}`],
    ['as UTF-16', utf16],
    ['as big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['with comments and trailing commas', `// "Ours ${LINK}\n${FILE.replace(/\n *[}\]]/g, ', /* " */$&')}`],
    ['indented with no-break spaces', FILE.replaceAll('  ', '\u00a0\u202f').replaceAll('": ', '":\u00a0')],
    ['in a code fence', `\n\`\`\`json\n${FILE}\`\`\`\n`],
    ['holding only the link', `[InternetShortcut]\r\nURL=${LINK}\r\n`],
    ['with no header', JSON.stringify(DECK)],
    [
      'with no ids, portrait or team',
      withCard({ id: undefined, portrait: undefined, team: undefined }).replace('"id":"glyadet",', ''),
    ],
    ['with an id in words', withCard({ id: 'Night Owl' })],
    ['with null for what is left out', withCard({ knows: null, portrait: null })],
    ['with null for its header', JSON.stringify({ format: null, version: null, game: null, ...DECK })],
    ['with keywords in capitals', withCard({ knows: null }).replace(':null', ':NULL').replace(':true', ':True')],
    ['with CRLF inside a text', withCard({ text: OWL.text.replace('\n', '\r\n') })],
    ['with a number and a switch in quotes', withAbility({ uses: '2', noRepeat: 'True' })],
    ['with one effect and no brackets', withAbility({ effects: 'learnTeam' })],
    ['with one card and no brackets', JSON.stringify({ ...DECK, cards: { ...OWL, abilities: OWL.abilities[0] } })],
    ['with its roles as a list', withRoles(['mafioso', 'night owl', 'Mafioso'])],
  ])('reads like a clean one %s', async (_, content) => {
    expect(await readFile(new Blob([content]))).toEqual({ deck: DECK });
  });

  test('may call an own card by its name', () => {
    const { deck } = readText(
      '{"roles": {"ВЕДЬМА": 1, "vor": 0}, "cards": [{"name": "Ведьма", "id": "witch", "team": "town"}, {"name": "Вор", "team": "town"}]}',
    );
    expect(deck.roles).toEqual({ witch: 1 });
    expect(deck.cards.map(({ id, portrait }) => [id, portrait])).toEqual([
      ['witch', 'witch'],
      ['vor', 'stranger'],
    ]);
  });

  test('keeps a copy apart from the card whose name it has', () => {
    const deck = { roles: { doctor: 1, 'doctor-2': 2 }, cards: [{ ...OWL, id: 'doctor-2', name: 'Doctor' }] };
    expect(readText(fileOf(deck).replace('"doctor": 1', '"Doctor": 1'))).toEqual({ deck });
  });

  test('gets no made-up id that a later ability has', () => {
    const abilities = [{ effects: 'attack' }, { effects: ['block', 'protect'] }, { id: 'attack', effects: 'guard' }];
    const [card] = readText(withCard({ abilities })).deck.cards;
    expect(card.abilities.map(({ id }) => id)).toEqual(['attack-2', 'block-protect', 'attack']);
  });

  test('is refused in a legacy encoding, and in UTF-16 without a mark', async () => {
    const [before, after] = withCard({ name: '@' }).split('@');
    const legacy = await readFile(new Blob([before, Uint8Array.of(0xd1, 0xee, 0xe2, 0xe0), after]));
    expect(legacy.refusal).toMatchObject({ cause: { is: 'garbled' }, path: ['cards', 0, 'name'] });
    expect((await readFile(new Blob([utf16.subarray(2)]))).refusal.cause.is).toBe('garbled');
  });

  test('is read up to the limit, and refused beyond it', async () => {
    const padded = (size) => readFile(new Blob(['{"roles": {}}'.padEnd(size)]));
    expect(await padded(MAX_SIZE)).toEqual({ deck: { roles: {} } });
    expect((await padded(MAX_SIZE + 1)).refusal.cause.is).toBe('too-large');
  });

  test('gets a name that any system allows', () => {
    expect([DECK, { name: '../?' }, {}].map(fileNameOf)).toEqual([
      'Ночь-b.deck.json',
      'mafia.deck.json',
      'mafia.deck.json',
    ]);
  });
});

test.each([
  ['inside a message', `Try this (${LINK}). 2 Mafiosi!`],
  ['wrapped and quoted by mail', `> ${LINK.slice(0, 70)}\r\n> ${LINK.slice(70)}\r\n> 2 Mafiosi`],
  ['escaped and broken up by a forum', `${LINK.slice(0, 70)} ${LINK.slice(70).replace('&', '&amp;')}`],
  ['escaped by a redirect', `https://example.org/away?to=${encodeURIComponent(LINK)}`],
  ['unescaped by a browser', decodeURIComponent(LINK)],
  ['when another program made it', linkTo(JSON.stringify(DECK))],
])('a link reads like a clean one %s', (_, pasted) => {
  expect(readText(pasted)).toEqual({ deck: DECK });
});

describe('a wrong deck', () => {
  const many = (length, item) => Array.from({ length }, () => item);
  const WRONG = [
    [' \n', /^There is nothing in it/],
    ['hello', /^This is not a deck/],
    ['[1]', /^This is not a deck/],
    ['{"name": "package"}', /^This is not a deck/],
    ['{"role": {"mafioso": 2}}', /^Line 1, column 2. Field “role”. There is no such field. Did you mean “roles”/],
    [edited('nightwood-deck', 'nightwood-season'), /^Line 3, column 13. Field “format”. This is not a deck/],
    [edited('"mafia"', '"cabin"'), /^Line 5, column 11. Field “game”. This is a deck of another game/],
    [edited('"version": 1', '"spells": [], "version": 2'), /Field “version”. Version 2 comes from a newer Nightwood/],
    [edited('"version": 1', '"version": 1.5'), /^Line 4, column 14. Field “version”. The version must be/],
    [edited('"mafioso": 2,', '"mafioso": 2'), /^Line 9, column 5. A comma is missing/],
    [edited('"alone"', '“alone”'), /^Line 17, column 15. .* straight double quotes/],
    [`${FILE}{}`, /The deck has ended/],
    [`{"cards": ${'['.repeat(50_000)}`, /^Line 1, column 26. The brackets are nested too deeply/],
    [
      edited('"learn-team"', '"lern-team"'),
      /^Line 24, column 13. Card “Night Owl”. Ability “Глядеть”. Field “effects”. There is no such value. Did you mean “learn-team”\? These are known: attack, /,
    ],
    [
      edited('"ballotWeight"', '"weight"'),
      /^Line 30, column 7. Card “Night Owl”. Field “weight”. There is no such field. Did you mean “ballotWeight”/,
    ],
    [edited('"uses": 2', '"uses": 2, "USES": 3'), /^Line 27, column 22. .* Field “uses”. It is given twice/],
    [
      edited('"mafioso": 2', '"mafioso": 2, "Mafioso": 1'),
      /^Line 8, column 19. Field “roles.Mafioso”. It is given twice/,
    ],
    [
      edited('"mafioso"', '"mafia"'),
      /^Line 8, column 5. Field “roles.mafia”. There is no such card. Did you mean “mafioso”/,
    ],
    [edited('"mafioso"', '"Доктор"'), /There is no such card. Did you mean “doctor”/],
    [
      edited('"mafioso"', '"__proto__"'),
      /Field “roles.__proto__”. There is no such card. These are known: citizen, .*night-owl/,
    ],
    [edited('"mafioso"', '"constructor"'), /Field “roles.constructor”. There is no such card/],
    [edited('"portrait"', '"__proto__"'), /Card “Night Owl”. Field “__proto__”. There is no such field/],
    [edited('"portrait"', `"\\u001b[2J${'x'.repeat(9000)}"`), /Field “\ufffd\[2Jx{36}…”. There is no such field/],
    [edited('"mafioso": 2', '"mafioso": 21'), /^Line 8, column 16. Field “roles.mafioso”. .* from 0 to 20/],
    [withRoles(undefined), /Field “roles”. It is required/],
    [withRoles('mafioso'), /Field “roles”. It must give a count for each card/],
    [withRoles([{ mafioso: 2 }]), /Field “roles”. It must give a count for each card/],
    [withRoles({ mafioso: 2 }), /Card “Night Owl”. "roles" doesn’t mention it. Add "night-owl": 1/],
    [withCard({ id: undefined, name: 'Mafioso' }), /Field “roles.mafioso”. This could mean more than one card/],
    [withCard({ id: 'doctor' }), /Card “Night Owl”. Field “id”. This id is taken/],
    [withCard({ id: 'Сова' }), /Field “id”. An id is Latin letters.* "sova"/],
    [withCard({ id: 'constructor' }), /Field “id”. The game itself uses this word.* "constructor-2"/],
    [withCard({ name: undefined }), /Card “night-owl”. Field “name”. It is required/],
    [withCard({ id: undefined, name: ' \u200b\u2800' }), /Card 1. Field “name”. The name is blank/],
    [withCard({ name: 'Owl\u202e' }), /Card “Owl\ufffd”. Field “name”. .* control character U\+202E/],
    [withCard({ name: 'Night\nOwl' }), /Field “name”. .* control character U\+000A/],
    [withCard({ name: 7 }), /Field “name”. It must be text/],
    [withCard({ name: 'x'.repeat(33) }), /Field “name”. It is longer than 32 characters/],
    [withCard({ text: 'x'.repeat(301) }), /Field “text”. It is longer than 300 characters/],
    [withCard({ team: undefined, goal: undefined }), /Card “Night Owl”. Field “team”. It is required/],
    [withCard({ goal: undefined }), /Field “goal”. A card that plays alone needs a goal/],
    [withCard({ team: 'town' }), /Field “goal”. Only a card that plays alone has a goal/],
    [withCard({ abilities: ['attack'] }), /Card “Night Owl”. Ability 1. It must be fields in curly brackets/],
    [withCard({ abilities: many(4, {}) }), /Field “abilities”. There can be at most 3/],
    [JSON.stringify({ cards: many(30_000, 0) }), /Field “cards”. There can be at most 20/],
    [withAbility({ effects: [] }), /Ability “Глядеть”. Field “effects”. The list is empty/],
    [withAbility({ effects: ['swap', 'block'] }), /Ability “Глядеть”. Field “effects”. A swap names two players/],
    [withAbility({ effects: ['block', 'Block'] }), /Field “effects”. An ability can have each effect only once/],
    [withAbility({ uses: 0 }), /Field “uses”. It must be a whole number from 1 to 9/],
    [withAbility({ uses: 1.5 }), /Field “uses”. It must be a whole number/],
    [withAbility({ noRepeat: 'yes' }), /Field “noRepeat”. It must be true or false/],
    [LINK.slice(0, -20), /^The link is cut off/],
    [LINK.slice(0, 70) + LINK.slice(90), /^The link was changed on its way/],
    [LINK.replace('version=1', 'version=2'), /^Version 2 comes from a newer/],
    [LINK.replace('/mafia', '/cabin'), /^This is a deck of another game/],
    [linkTo(withAbility({ uses: 10 })), /^Card “Night Owl”. Ability “Глядеть”. Field “uses”/],
    [linkTo(Buffer.alloc(10_000_000, ' ')), /^It is larger than 100 kB/],
  ];
  const told = (text) => refusalText(readText(text).refusal).replace(/[\u2068\u2069]/g, '');

  test('is refused with the place, the card, the field and the cause', async () => {
    await language.choose('en');
    for (const [text, message] of WRONG) expect.soft(told(text)).toMatch(message);
  });

  test('is refused in Russian too', async () => {
    await language.choose('ru');
    for (const [text] of WRONG) expect(told(text)).toMatch(/^[А-Я](?!.*undefined).*\.$/);
    expect(told(edited('"uses": 2', '"uses": 10'))).toBe(
      'Строка 27, столбец 19. Карта «Night Owl». Действие «Глядеть». Поле «uses». Здесь нужно целое число от 1 до 9.',
    );
  });
});

describe('an id made from a name', () => {
  test.each([
    ['Старый сторож', [], 'staryy-storozh'],
    ['Café d’Éloïse!', [], 'cafe-deloise'],
    ['Witch', ['witch', 'witch-2'], 'witch-3'],
    ['Doctor', [], 'doctor-2'],
    ['Mafia', [], 'mafia-2'],
    ['007', [], 'card-007'],
    ['魔女 🧙', ['card'], 'card-2'],
  ])('%s, beside %j, is %s', (name, taken, id) => {
    expect(idFrom(name, taken)).toBe(id);
  });

  test('is valid and new, for any name', () => {
    const names = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ minLength: 30 }),
      fc.constantFrom(...RESERVED_IDS),
    );
    fc.assert(
      fc.property(names, (name) => {
        const taken = [];
        while (taken.length < 11) taken.push(idFrom(name, taken));
        expect(new Set(taken.filter((id) => v.is(IdSchema, id) && !isShipped(id))).size).toBe(11);
      }),
      SEEDED,
    );
  });
});

describe('the published schema', () => {
  const text = readFileSync(`public/${SCHEMA_PATH}`, 'utf8');
  const fits = (json) => new Validator(JSON.parse(text), '7').validate(JSON.parse(json)).valid;

  test('is what `npm run schema` makes of the engine’s', () => {
    expect(text).toBe(deckSchemaText());
  });

  test('describes every field', () => {
    const deck = JSON.parse(text).properties;
    const card = deck.cards.items.properties;
    for (const fields of [deck, card, card.abilities.items.properties]) {
      for (const field of Object.values(fields)) expect(field.description).toMatch(/\.$/);
    }
  });

  test('is named by every saved deck, and fits it', () => {
    expect(JSON.parse(fileOf(DECK, SITE)).$schema).toBe(SITE + SCHEMA_PATH);
    for (const deck of DECKS.slice(0, 20)) expect(fits(fileOf(deck))).toBe(true);
    expect(fits(edited('"portrait": "stranger",', ''))).toBe(true);
  });

  test.each([
    ['"learn-team"', '"lern-team"'],
    ['"uses": 2', '"uses": 10'],
    ['"ballotWeight"', '"weight"'],
    ['"id": "night-owl"', '"id": "town"'],
    ['"version": 1', '"version": 2'],
  ])('doesn’t fit a deck with %s changed to %s', (from, to) => {
    expect(fits(edited(from, to))).toBe(false);
  });
});

describe('the manual', () => {
  const manual = readFileSync('docs/deck-files.md', 'utf8');
  const [full, brief] = [...manual.matchAll(/```jsonc\n([^`]*)/g)].map(([, json]) => json);

  test('has examples that open, and quotes a real refusal', async () => {
    await language.choose('en');
    expect(readText(full).deck.roles).toEqual({ detective: 1, mafioso: 2, witch: 1 });
    expect(readText(brief).deck.roles).toEqual({ mafioso: 1, 'night-owl': 1 });
    const told = refusalText(readText(full.replace('attack', 'atack')).refusal).replace(/[\u2068\u2069]/g, '');
    expect(manual).toContain(told.slice(0, told.indexOf('known:')));
  });

  test('names every field and choice', () => {
    const fields = [OwnCardSchema, AbilitySchema].flatMap(({ entries }) => Object.keys(entries));
    for (const word of [...fields, ...EFFECTS, ...TARGETS, ...PORTRAITS.filter((one) => !isShipped(one))]) {
      expect(manual).toContain(`\`${word}\``);
    }
  });
});

test('a card of the Mafia knows them unless its file says otherwise, and a traitor stays one when saved', () => {
  const read = (fields) =>
    readText(JSON.stringify({ roles: ['Spy'], cards: [{ name: 'Spy', team: 'mafia', ...fields }] })).deck;
  const traitor = read({ knows: 'nobody' });
  expect([read({}).cards[0].knows, traitor.cards[0].knows]).toEqual(['mafia', undefined]);
  expect(readText(fileOf(traitor)).deck).toEqual(traitor);
});
