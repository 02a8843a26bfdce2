// What newcomers, a game master and an export's reader are told of a table's deck.
import { beforeEach, describe, expect, test } from 'vitest';
import { mafia } from '../../../../src/engine/mafia';
import { cardIn } from '../../../../src/engine/mafia/deck';
import { openingState } from '../../../../src/engine/mafia/state';
import { chaptersOf } from '../../../../src/ui/games/mafia/book';
import { briefOf } from '../../../../src/ui/games/mafia/brief';
import { factsOf, pilesShown } from '../../../../src/ui/games/mafia/cards/deck-facts';
import { introOf } from '../../../../src/ui/games/mafia/intro';
import { overseer } from '../../../../src/ui/games/mafia/master';
import { words as scoreWords } from '../../../../src/ui/games/mafia/scores';
import { tipsFor } from '../../../../src/ui/games/mafia/tips';
import { language, LANGUAGES } from '../../../../src/ui/locales/language';
import { diceOf } from '../../../engine/dice';
import { randomTable } from '../../../support/mafia-decks';
import { plain } from '../../../support/story-replays';

const WITCH = {
  id: 'witch',
  name: 'Witch',
  portrait: 'witch',
  team: 'alone',
  goal: 'survive',
  survives: 1,
  abilities: [{ id: 'hex', name: 'Hex', effects: ['block'], uses: 2, noRepeat: true }],
};
const setupOf = (roles, houseRules = {}) => ({ deck: { roles, cards: [WITCH] }, ...houseRules });
const NAMES = ['Ann', 'Bob', 'Cy', 'Dan', 'Eve', 'Flo'];

const bookOf = (setup, players = 9) =>
  chaptersOf(setup, factsOf(pilesShown(setup, players))).flatMap(({ rules }) => rules.map(plain));
const introText = (setup, players) =>
  introOf(setup, players)
    .map(({ title, text }) => `${title}. ${text}`)
    .join(' ');

beforeEach(() => language.choose('en'));

describe('the rule book', () => {
  test('tells a plain deck nothing of what it lacks', () => {
    const text = bookOf(setupOf({ detective: 1, mafioso: 2 })).join('\n');
    expect(text).toMatch(/Nobody acts.*shared attack.*A tie exiles nobody.*no Mafia is left.*half of the living\./s);
    expect(text).not.toMatch(/swap|block|redirect|guard|protect|visit|lone|Witch|weights|heads/i);
  });

  test('follows the effects, the endings and the house rules of a richer one', () => {
    const roles = { witch: 1, driver: 1, tracker: 1, mayor: 1, mafioso: 1, maniac: 1, jester: 1 };
    const text = bookOf(setupOf(roles, { firstNight: 'full', tie: 'lot' })).join('\n');
    expect(text).toMatch(/like any other.*swaps and blocks.*outlives.*visits both.*by lot.*counts heads/s);
    expect(text).toMatch(/Jester: wins on.*Maniac: wins.*The town wins.*The Mafia win.*draw.*Witch: wins too/s);
  });

  test('and the three cards don’t speak of a Mafia that isn’t dealt', () => {
    const setup = setupOf({ maniac: 1, doctor: 1 });
    expect(`${bookOf(setup).join()} ${introText(setup, 6)}`).not.toContain('Mafia');
  });
});

test('the three cards count the deck, also before enough have joined', () => {
  expect(introText({ deck: 'classic' }, 2)).toMatch(/Of 10 players, 3 are Mafia.*kill, check a team, uncover a role\./);
  expect(introText(setupOf({ mafioso: 1, jester: 1 }, { firstNight: 'full', tie: 'lot' }), 5)).toMatch(
    /Of 5 players, 1 is Mafia.*One player is out.*may kill\. By day.*by lot\. Beware/,
  );
});

test('an export’s brief gives the rules of the own cards that are dealt, and of no other', () => {
  const rulesIn = (roles) => briefOf(setupOf(roles), 5).rules.map(plain).join('\n');
  expect(rulesIn({ witch: 1, don: 1 })).toMatch(/Citizen × 3, Don × 1, Witch × 1.*Witch \(Loner\).*Hex.*twice.*alive/s);
  expect(rulesIn({ don: 1 })).not.toMatch(/Witch|Search/);
});

test('an invented card gets the advice for its effects', () => {
  const setup = setupOf({ witch: 1, mafioso: 1 }, { firstNight: 'full' });
  const state = mafia.deal(setup, NAMES.length, diceOf(1));
  const seat = state.players.findIndex(({ card }) => card.id === 'witch');
  const voices = [{ seat, menu: mafia.menu(state, seat) }];
  const open = { index: 0, turn: mafia.turn(state), board: mafia.board(state), news: [], chat: [] };
  const play = { seat, names: NAMES, bots: [], now: { ...open, view: mafia.view(state, seat), voices, notices: [] } };
  expect(tipsFor(play, { setup, company: 'own' }).map(({ id }) => id)).toEqual(['night', 'block', 'uses']);
});

test('scores name teams, shipped cards and own cards, and nothing that a host made up', () => {
  const { ending, side, role, honour } = scoreWords;
  expect([side('mafia'), side('jester'), side('witch', 'Witch'), role('don')].join()).toBe('Mafia,Jester,Witch,Don');
  expect([ending('witch'), side('alone'), role('town'), honour('constructor')]).toEqual(Array(4).fill(undefined));
});

test('a game master sees what is left of each card, and what the vote could set off', () => {
  const setup = setupOf({});
  const table = { names: NAMES, setup };
  const cards = ['witch', 'don', 'mayor', 'jester', 'citizen', 'citizen'].map((id) => cardIn(setup, id));
  const state = openingState(cards, {});
  Object.assign(state.players[0], { spent: ['hex'], survives: 0, last: { do: 'hex', named: [2] } });
  state.players[5].gone = 'killed';
  const facts = NAMES.map((_, seat) => overseer.seat(table, state, seat));
  expect(facts.map(({ ink, tags }) => plain([ink, ...tags].join('; ')))).toEqual([
    'accent; Hex: 1 of 2 left; Hex: not Cy again; attacks to outlive: 0 of 1 left',
    'bad; shows as: Town',
    'good; ballot counts as 2',
    'accent; shows as: Town',
    'good',
    'good; killed',
  ]);

  const pending = (phase) => overseer.pending(table, { ...state, phase }).map(({ text }) => plain(text));
  expect(pending({ kind: 'night' })).toEqual([
    'Ann has outlived an attack, and the next one kills.',
    'The Mafia are 1 of the 5 alive.',
  ]);
  expect(pending({ kind: 'day' }).join(' ')).toMatch(/^Dan wins if exiled.*Cy has a ballot that counts as 2/);
  expect(pending({ kind: 'runoff', tied: [0, 1] }).join(' ')).not.toContain('Dan');
});

test.each(LANGUAGES)('random decks are explained in whole sentences in %s', async (code) => {
  await language.choose(code);
  for (let seed = 0; seed < 25; seed++) {
    const { setup, players } = randomTable(seed);
    const book = bookOf(setup, players);
    expect(new Set(book).size).toBe(book.length);
    for (const line of [...book, introText(setup, players), ...briefOf(setup, players).rules]) {
      expect(line).not.toMatch(/undefined|false|NaN|\[object| {2}| [.,:]/);
      expect(line).toMatch(/[.”»]$/);
    }
  }
});
