// Editing cards and decks, what is kept on the device, and the lobby's forecast. See docs/decks.md.
import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { mafia } from '../../../../src/engine/mafia';
import { EFFECTS, KNOWS, NIGHTS, OwnCardSchema, TARGETS, TEAMS } from '../../../../src/engine/mafia/card';
import { SHIPPED_CARDS } from '../../../../src/engine/mafia/cards';
import { SetupSchema } from '../../../../src/engine/mafia/deck';
import { cardFaults } from '../../../../src/engine/mafia/faults';
import { livePace } from '../../../../src/room/wire/pace';
import { rulesOf } from '../../../../src/ui/games/mafia/cards/wording';
import { decksSetAside } from '../../../../src/ui/games/mafia/editor/drafts';
import * as edit from '../../../../src/ui/games/mafia/editor/edit-card';
import { countIn, editable, sizeOf, withCard, withCount } from '../../../../src/ui/games/mafia/editor/edit-deck';
import { savedCards, savedDecks } from '../../../../src/ui/games/mafia/editor/saved';
import { TableDeck } from '../../../../src/ui/games/mafia/editor/table-deck';
import { forecast } from '../../../../src/ui/games/mafia/forecast';
import { houseRulesOf, withHouseRule } from '../../../../src/ui/games/mafia/house-rules';
import { language } from '../../../../src/ui/locales/language';
import { savedTables, saveTable, termsOf } from '../../../../src/ui/screens/saved-tables/tables';
import { usualTable } from '../../../../src/ui/screens/setups/usual-table';

const shipped = (id) => SHIPPED_CARDS.find((card) => card.id === id);
const WITCH = edit.addAbility({ ...edit.BLANK_CARD, name: 'Witch' }, 'block');
const plain = (text) => text.replace(/[\u2068\u2069]/g, '');

beforeEach(async () => {
  const stored = new Map();
  vi.stubGlobal('localStorage', { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) });
  await language.choose('en');
});
afterEach(() => vi.unstubAllGlobals());

describe('a card', () => {
  test('has no fault after any run of taps', () => {
    const [at, effect] = [fc.nat(2), fc.constantFrom(...EFFECTS)];
    const night = fc.constantFrom(1, 2, 3, 19, 20);
    const onAbility = (value, fieldsOf) =>
      fc.tuple(at, value).map(([at, value]) => (card) => {
        const ability = card.abilities?.[at];
        return ability ? edit.changeAbility(card, at, fieldsOf(value, ability)) : card;
      });
    const tap = fc.oneof(
      fc.constantFrom(...TEAMS).map((team) => (card) => edit.withTeam(card, team)),
      fc.constantFrom(...KNOWS).map((knows) => (card) => edit.withFields(card, { knows })),
      effect.map((effect) => (card) => edit.addAbility(card, effect)),
      at.map((at) => (card) => edit.removeAbility(card, at)),
      onAbility(effect, (main, ability) => ({ effects: edit.withMainEffect(ability, main) })),
      onAbility(effect, (more, { effects }) =>
        edit.goTogether([...effects, more]) ? { effects: [...effects, more] } : {},
      ),
      onAbility(fc.constantFrom(...TARGETS), (target) => ({ target })),
      onAbility(fc.constantFrom(...TEAMS), (as) => ({ as, joint: true })),
      onAbility(fc.record({ nights: fc.constantFrom(...NIGHTS), fromNight: night, untilNight: night }), (when) => when),
    );
    fc.assert(
      fc.property(fc.constantFrom(...SHIPPED_CARDS), fc.array(tap, { size: 'medium' }), (start, taps) => {
        let card = edit.copyOf(start, 'Copy', []);
        for (const one of taps) {
          card = one(card);
          expect(v.is(OwnCardSchema, card) && cardFaults(card)).toEqual([]);
        }
      }),
      { seed: 3, numRuns: 80 },
    );
  });

  test('that is copied has the same rules, under a free name', () => {
    for (const card of SHIPPED_CARDS) expect(rulesOf(edit.copyOf(card, 'Any', []))).toEqual(rulesOf(card));
    expect(edit.copyOf(WITCH, 'Witch 2', ['witch 2', 'Witch 3']).name).toBe('Witch 4');
    expect(edit.copyOf(WITCH, 'W'.repeat(32), []).name.length).toBeLessThanOrEqual(32);
  });

  test('joins the Mafia’s attack with their team, and is as before when it leaves', () => {
    const joined = edit.withTeam(WITCH, 'mafia');
    expect(joined).toMatchObject({ knows: 'mafia', abilities: [...shipped('mafioso').abilities, ...WITCH.abilities] });
    expect(edit.withTeam(joined, 'town')).toEqual(WITCH);
  });

  test('is saved without blank or stray text, and its name is taken even in look-alike letters', () => {
    const typed = edit.changeAbility({ ...WITCH, name: '  Witch\u202e ', text: ' \n' }, 0, { name: ' ' });
    expect(edit.finished(typed)).toEqual(WITCH);
    expect([edit.isTaken('DОCTOR', ['Doctor']), edit.isTaken('Doctor 2', ['Doctor'])]).toEqual([true, false]);
  });
});

describe('a deck', () => {
  test('deals a changed card as often as the old one, however often it is saved', () => {
    const hag = { ...WITCH, name: 'Hag' };
    const once = withCard(withCount({ roles: { mafioso: 1 } }, WITCH, 3), hag, WITCH);
    expect(once).toEqual({ roles: { mafioso: 1, hag: 3 }, cards: [{ ...hag, id: 'hag' }] });
    expect(withCard(once, hag, WITCH)).toEqual(once);
  });

  test('gives each own card a free id, and stops at the largest table', () => {
    let deck = editable('party', 9);
    for (let i = 0; i < 25; i++) deck = withCard(deck, { ...WITCH, name: i % 2 ? 'Doctor' : '🎃', text: `No. ${i}` });
    expect([sizeOf(deck), v.is(SetupSchema, { deck })]).toEqual([20, true]);
    expect(withCount(deck, shipped('mayor'), 1)).toEqual(deck);
  });

  test('is filled up to a size that it can be dealt to', () => {
    const sizes = ['party', 'classic', { roles: { mafioso: 5 } }].map((deck) => usualTable(mafia, { deck }, 9));
    expect(sizes).toEqual([9, 10, 11]);
  });

  test('comes back from a saved table', () => {
    const setup = { deck: withCard(editable('party', 9), WITCH), tie: 'lot' };
    expect(saveTable('Friday', { game: 'mafia', rules: 1, setup, pace: livePace(mafia) })).toBeNull();
    expect(termsOf(savedTables()[0], mafia).terms.setup).toEqual(setup);
  });

  test('is renamed in its place among the saved ones', () => {
    const [first, second] = [1, 2].map((mafioso) => ({ name: 'Ours', roles: { mafioso } }));
    expect([first, second, first].map((deck) => savedDecks.save(deck))).toEqual([
      'saved',
      'beside-namesake',
      'already-saved',
    ]);
    savedDecks.replace(first, { ...first, name: 'Old' });
    expect(savedDecks.all()).toEqual([second, { ...first, name: 'Old' }]);
  });
});

describe('the lobby’s deck', () => {
  let rooms = 0;
  /** Changes wait, as for a dealer, until `answer` carries them out or refuses them. */
  function lobby() {
    const pending = [];
    const room = { id: `room-${rooms++}`, view: { commands: { pending } } };
    const state = { setup: { deck: 'party' }, table: 9, onchange };
    function onchange(change) {
      const setup = v.parse(SetupSchema, change(pending.at(-1)?.command.terms.setup ?? state.setup));
      return pending.push({ command: { name: 'configure', terms: { game: 'mafia', setup } } }) > 0;
    }
    function answer(isDone) {
      if (isDone) state.setup = pending.at(-1).command.terms.setup;
      pending.length = 0;
    }
    return { table: new TableDeck(room, () => state), room, answer };
  }

  test('shows a card at once, and keeps it on the device when the dealer refuses', async () => {
    const { table, answer } = lobby();
    await table.saveCard(WITCH);
    expect(countIn(table.deck, WITCH)).toBe(1);
    answer(false);
    expect([table.setup, table.ownCards]).toEqual([{ deck: 'party' }, [WITCH]]);
  });

  test('sends no card that isn’t dealt, unless the device can’t keep it', async () => {
    const { table, answer } = lobby();
    await table.replace({ roles: { mafioso: 2 }, cards: [WITCH] });
    answer(true);
    expect([table.setup.deck, savedCards.all()]).toEqual([{ roles: { mafioso: 2 } }, [WITCH]]);

    localStorage.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    const hag = { ...WITCH, name: 'Hag' };
    expect(await table.saveCard(hag)).toBe(true);
    await table.change((deck) => withCount(deck, hag, 0));
    expect(table.ownCards.map(({ name }) => name)).toEqual(['Hag', 'Witch']);
  });

  test('is set aside when another takes its place, unless it is saved', async () => {
    const { table, room } = lobby();
    const [unsaved, saved] = [{ roles: { don: 1 } }, { roles: { don: 2 } }];
    savedDecks.save(saved);
    for (const deck of [unsaved, saved, 'classic', unsaved, 'party']) await table.replace(deck);
    expect(decksSetAside(room.id).items).toEqual([unsaved]);
  });

  test('goes on following the table when a card that isn’t in it is changed or deleted', async () => {
    const { table } = lobby();
    const hag = { ...WITCH, name: 'Hag' };
    savedCards.save(WITCH);
    await table.saveCard(hag, WITCH);
    expect(table.ownCards).toEqual([hag]);
    await table.deleteCard(hag);
    expect([table.setup, table.ownCards]).toEqual([{ deck: 'party' }, []]);
  });
});

describe('the forecast', () => {
  test('names each lone winner by its card, in a deck with no Mafia too', () => {
    const ghoul = { ...WITCH, id: 'ghoul', name: 'Ghoul', team: 'alone', goal: 'be-last' };
    const sides = forecast.sides({ deck: { roles: { jester: 1, ghoul: 2 }, cards: [ghoul] } }, 9);
    expect(sides.map(({ id, name }) => `${id}: ${name}`)).toEqual(['town: Town', 'jester: Jester', 'ghoul: Ghoul']);
  });

  test.each([
    ['classic', 7, /takes 10 players, and the table has 7/],
    [{ roles: { mafioso: 1, mason: 6 } }, 5, /Take out 2 cards/],
    [{ roles: { jester: 1 } }, 5, /Add a Mafia card/],
    [{ roles: { mafioso: 1, jester: 3 } }, 4, /Add a town card/],
    [{ roles: { mafioso: 3 } }, 6, /Take out a Mafia card/],
    [{ roles: { mafioso: 1, mason: 1 } }, 6, /“Mason” has nobody to know/],
    [{ roles: { mafioso: 1, doctor: 1, card: 1 }, cards: [{ ...WITCH, name: 'doctor' }] }, 6, /Two cards are called/],
  ])('says what to do about %j for %i', (deck, players, advice) => {
    expect(forecast.warnings({ deck }, players).map(plain)).toEqual([expect.stringMatching(advice)]);
  });
});

test('a house rule is named in a setup only while it is on', () => {
  const on = withHouseRule(withHouseRule({ deck: 'party' }, 'tie', 'runoff'), 'firstNight', 'full');
  expect(houseRulesOf(on).map(({ name }) => name)).toEqual(['A full first night', 'Run-off']);
  expect(withHouseRule(withHouseRule(on, 'tie', 'nobody'), 'firstNight', 'meet')).toStrictEqual({ deck: 'party' });
});
