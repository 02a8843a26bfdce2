// What a newcomer is told: the three cards, how to win, and tips that give no role away.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { cabin, seasonOf } from '../../../src/engine/cabin';
import { newsIn, noticesFor } from '../../../src/engine/core';
import { forest } from '../../../src/engine/forest';
import { mafia } from '../../../src/engine/mafia';
import { introOf as cabinIntro } from '../../../src/ui/games/cabin/intro';
import { tipsFor as cabinTips } from '../../../src/ui/games/cabin/tips';
import { intro as cabinWords } from '../../../src/ui/games/cabin/words';
import { introOf as forestIntro } from '../../../src/ui/games/forest/intro';
import { tipsFor as forestTips } from '../../../src/ui/games/forest/tips';
import { intro as forestWords } from '../../../src/ui/games/forest/words';
import { tipsFor as mafiaTips } from '../../../src/ui/games/mafia/tips';
import { language } from '../../../src/ui/locales/language';
import { placeOf } from '../../../src/ui/screens/play/tip-places';
import { Learner, learnerAt, learnerFor } from '../../../src/ui/screens/welcome/learner';
import { randomGame } from '../../engine/random-play';

const SEATS = [...Array(9).keys()];
const MIXED_DECK = { roles: { detective: 1, vigilante: 1, driver: 1, mayor: 1, don: 1, maniac: 1, jester: 1 } };
const HOUSE_RULES = { parity: true, secretBallot: true, tie: 'runoff', lastWords: true };

beforeEach(() => language.choose('en'));

/** For each phase of some random games, a way to build what `seat` sees if it has the secrets of seat `as`. */
function* phasesOf(game, setup) {
  for (const seed of ['a', 'b', 'c']) {
    const phases = randomGame(game, setup, SEATS.length, seed);
    for (const [index, { state }] of phases.entries()) {
      const events = phases[index - 1]?.events ?? [];
      const open = { index, turn: game.turn(state), board: game.board(state), news: newsIn(events), chat: [] };
      const secrets = SEATS.map((as) => ({
        view: game.view(state, as),
        notices: noticesFor(events, as),
        voices: SEATS.filter((seat) => game.speaker(state, seat) === as).map((seat) => ({
          seat,
          menu: game.menu(state, seat),
        })),
      }));
      yield (seat, as) => ({ seat, names: SEATS.map(String), bots: [8], now: { ...open, ...secrets[as] } });
    }
  }
}

describe.each([
  [
    'Forest Fuss',
    forest,
    forestTips,
    {},
    ['night', 'day', 'secrets', 'exile', 'predict'],
    ['wolf', 'fox', 'hare', 'hide'],
  ],
  ['Forest Fuss with house rules', forest, forestTips, HOUSE_RULES, ['secretBallot', 'runoff', 'lastWords'], ['mole']],
  ['the Cabin', cabin, cabinTips, {}, ['night', 'morning', 'day', 'secrets', 'closet'], ['baddie', 'graduate']],
  ['the Cabin with hidden trust', cabin, cabinTips, { publicTrust: false }, ['trust'], ['baddie']],
  [
    'Mafia',
    mafia,
    mafiaTips,
    { deck: MIXED_DECK },
    ['meet', 'night', 'day', 'suits', 'trap', 'weights'],
    ['joint', 'choice', 'check', 'swap', 'uses', 'suspect', 'hide', 'beExiled', 'beLast'],
  ],
])('tips in %s', (_, game, tipsFor, changes, openIds, heldIds) => {
  const setup = { ...game.defaultSetup, ...changes };
  const placed = (play, company, height = 844) =>
    tipsFor(play, { setup, company, hasPredictions: true }).map((tip) => ({
      ...tip,
      place: placeOf(tip, play, company, height),
    }));
  const inSight = (...args) => placed(...args).filter(({ place }) => place !== 'held');

  test.each(['own', 'shared'])('look the same whatever a seat’s secrets are, on a phone that is %s', (company) => {
    const met = { open: new Set(), held: new Set() };
    for (const playOf of phasesOf(game, setup)) {
      for (const seat of [0, 4]) {
        const screens = SEATS.map((as) => JSON.stringify(inSight(playOf(seat, as), company, seat ? 568 : 844)));
        expect(new Set(screens).size).toBe(1);
      }
      for (const { id, place } of SEATS.flatMap((seat) => placed(playOf(seat, seat), company)))
        met[place === 'held' ? 'held' : 'open'].add(id);
    }
    expect([...met.open]).toEqual(expect.arrayContaining(openIds));
    expect([...met.held]).toEqual(expect.arrayContaining(heldIds));
  });

  test('never come above a night’s choice, and a timed first night has just one', () => {
    for (const playOf of phasesOf(game, setup)) {
      const play = playOf(0, 0);
      const places = inSight(play, 'own').map(({ place }) => place);
      if (play.now.turn.phase.kind === 'night') expect(places).not.toContain('above');
      if (play.now.index === 0) expect(places).toEqual(['below']);
    }
  });

  test.each(['own', 'solo'])('never push a choice off a low screen, where the company is %s', (company) => {
    const met = { choosing: new Set(), idle: new Set() };
    for (const playOf of phasesOf(game, setup)) {
      const play = playOf(0, 0);
      const { index, turn } = play.now;
      if (index === 0 || (company === 'own' && turn.phase.kind === 'night')) continue;
      for (const { place } of inSight(play, company, 568))
        met[turn.awaited.includes(0) ? 'choosing' : 'idle'].add(place);
    }
    expect([...met.choosing]).toEqual(['below']);
    expect([...met.idle]).not.toContain('below');
  });
});

test('under a secret ballot no tip sends a player to look at the ballots', () => {
  const setup = { ...forest.defaultSetup, secretBallot: true };
  const texts = [...phasesOf(forest, setup)].flatMap((playOf) => forestTips(playOf(0, 0), { setup, company: 'solo' }));
  expect(texts.map(({ text }) => text).join()).not.toMatch(/Ballots are open|who voted/);
});

describe('the three cards and the way to win', () => {
  const textOf = (cards) => cards.map(({ text }) => text).join(' ');

  test('follow Forest Fuss’s deck and house rules', () => {
    const plain = textOf(forestIntro(forest.defaultSetup, 9));
    expect(plain).toMatch(/Of 9 animals, 3 are predators.*every herbivore is\..*Beaver.*openly.*A tie exiles nobody/);

    const setup = { ...forest.defaultSetup, ...HOUSE_RULES, specials: { wolf: 1, fox: 0, beaver: 0, mole: 1 } };
    const changed = textOf(forestIntro(setup, 2));
    expect(changed).toMatch(/Of 5 animals, 1 is a predator.*half of those left.*vote in secret.*last words.*run-off/);
    expect(changed).not.toMatch(/Fox|Beaver/);
    for (const goal of Object.values(forestWords.goals)) {
      expect(goal(setup)).toContain('half');
      expect(goal(forest.defaultSetup)).not.toContain('half');
    }
  });

  test('follow the Cabin’s season', async () => {
    const setup = { ...cabin.defaultSetup, partsNeeded: 5, days: 4, baddieCount: 1, poltergeist: false };
    expect(textOf(cabinIntro(cabin.defaultSetup, 11))).toMatch(/3 of the 8 parts.*10 days.*2 of you.*poltergeist/);
    expect(cabinWords.goals.graduates(seasonOf(setup, 8))).toMatch(/5 parts.*day 4/);
    expect(cabinWords.goals.baddies(seasonOf(setup, 8))).toContain('day 4');
    await language.choose('ru');
    expect(textOf(cabinIntro(setup, 8))).toMatch(/3 из 5 деталей.*за 4 дня.*1 тайный плохиш\. Он /);
    expect(textOf(cabinIntro(setup, 8))).not.toContain('полтергейст');
  });
});

describe('a learner', () => {
  const storing = (preferences) => {
    const stored = new Map(Object.entries(preferences).map(([name, value]) => [`nightwood:1:${name}`, value]));
    vi.stubGlobal('localStorage', { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) });
    return stored;
  };
  afterEach(() => vi.unstubAllGlobals());

  test('keeps what the first release stored in Solo', () => {
    const stored = storing({ 'tips:some': 'card night', 'tips:all': 'card *' });
    const some = new Learner('some');
    expect([some.has('night'), some.has('day'), some.wantsTips(false)]).toEqual([true, false, true]);
    some.note('day');
    expect(stored.get('nightwood:1:tips:some')).toBe('card night day');
    expect([new Learner('all').wantsTips(false), new Learner('all').needsIntro]).toEqual([false, false]);
  });

  test('needs neither cards nor tips after a first game, even where storage is blocked, but Solo still teaches', () => {
    vi.stubGlobal('localStorage', undefined);
    new Learner('blocked').finishGame();
    const again = new Learner('blocked');
    expect([again.needsIntro, again.wantsTips(false), again.wantsTips(true)]).toEqual([false, false, true]);
    expect(new Learner('another').needsIntro).toBe(true);
  });

  test('gets every tip again on asking, in any tab, and keeps them through the end of a game', () => {
    const stored = storing({ 'tips:again': 'card +played' });
    const learner = new Learner('again');
    learner.see('night', 'first night');
    learner.stopTips();
    learner.restartTips();
    learner.reach('second night');
    learner.finishGame();
    expect([learner.wantsTips(false), learner.has('card'), learner.has('night')]).toEqual([true, false, false]);

    learner.stopTips();
    stored.set('nightwood:1:tips:again', '+intro +tips');
    expect([learner.wantsTips(false), learner.needsIntro]).toEqual([true, false]);
  });

  test('has read a tip that was in sight once its phase is over', () => {
    storing({});
    const learner = new Learner('seen');
    learner.see('day', 'day 1');
    learner.reach('day 1');
    expect(learner.has('day')).toBe(false);
    learner.reach('night 2');
    expect(learner.has('day')).toBe(true);
  });

  test('is whoever has the phone, and nobody while it lies on the table', () => {
    storing({});
    const [terms, members] = [{ game: 'forest' }, [{ seat: null }, { seat: 1, lodger: 'person', name: 'Boris' }]];
    const keyAt = (stage, mode?) => learnerAt({ stage: { ...stage, terms }, members }, mode)?.key;
    expect(keyAt({ kind: 'play', play: { seat: 1 } }, 'pass')).toBe('tips:forest:Boris');
    expect(keyAt({ kind: 'play', play: { seat: null } }, 'pass')).toBeUndefined();
    expect([keyAt({ kind: 'lobby' }), keyAt({ kind: 'lobby' }, 'pass')]).toEqual(['tips:forest', undefined]);
  });

  test('on a shared phone is each person, and the owner is the same one as in Solo', () => {
    storing({ name: 'Ann', 'tips:shared': 'card' });
    const [ann, boris, chloe] = ['Ann', 'Boris', 'Chloe'].map((name) =>
      learnerFor('shared', { lodger: 'person', name }),
    );
    boris.stopTips();
    expect([ann, boris, chloe].map((one) => one.has('card'))).toEqual([true, false, false]);
    expect([ann, boris, chloe].map((one) => one.wantsTips(false))).toEqual([true, false, true]);
  });
});
