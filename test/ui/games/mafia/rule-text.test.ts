// A card's rule text, held against what the engine does with the card.
import { describe, expect, test } from 'vitest';
import { mafia } from '../../../../src/engine/mafia';
import { EFFECTS, GOALS, KNOWS, NIGHTS, SUSPECT, TARGETS, TEAMS } from '../../../../src/engine/mafia/card';
import { SHIPPED_CARDS } from '../../../../src/engine/mafia/cards';
import { cardFaults } from '../../../../src/engine/mafia/faults';
import * as words from '../../../../src/ui/games/mafia/cards/wording';
import { language, LANGUAGES } from '../../../../src/ui/locales/language';
import { diceOf } from '../../../engine/dice';
import { randomGame } from '../../../engine/random-play';
import { randomCard } from '../../../support/mafia-decks';
import { plain } from '../../../support/story-replays';

const shipped = (id) => SHIPPED_CARDS.find((card) => card.id === id);
const own = (fields) => ({ id: 'own', name: 'Own', portrait: 'witch', team: 'town', ...fields });
const rules = (card) => words.rulesOf(card).map(plain);

/** All that the card says of the game. Abilities get one name, so that only their text can tell them apart. */
function faceOf(card) {
  const abilities = card.abilities?.map((ability) => ({ ...ability, name: 'Act' }));
  return [words.teamName(card.team), words.goalText(card), ...rules({ ...card, abilities })].join('\n');
}

const TRAITS = {
  showsAs: TEAMS,
  ballotWeight: [0, 1, 2, 5],
  knows: KNOWS,
  survives: [0, 1, 2, 5],
};
const LIMITS = {
  as: TEAMS,
  target: TARGETS,
  noRepeat: [true, false],
  joint: [true, false],
  uses: [1, 2, 3, 9],
  nights: NIGHTS,
  fromNight: [1, 2, 3, 4],
  untilNight: [1, 2, 3, 4, 20],
};
const settings = (fields) =>
  Object.entries<readonly unknown[]>(fields).flatMap(([field, values]) =>
    [undefined, ...values].map((value) => ({ [field]: value })),
  );

/** Every valid card that is one change away. */
function neighboursOf(card) {
  const { abilities = [] } = card;
  const sides = [{ team: 'town' }, { team: 'mafia' }, ...GOALS.map((goal) => ({ team: 'alone', goal }))];
  const changes = abilities.flatMap((ability, at) => {
    const { effects } = ability;
    const others = EFFECTS.flatMap((effect) => [[effect], [...effects, effect], effects.filter((e) => e !== effect)]);
    const lists = [effects.toReversed(), ...others].filter(({ length }) => length > 0 && length <= 3);
    return [...settings(LIMITS), ...lists.map((list) => ({ effects: list }))]
      .map((change) => ({ abilities: abilities.with(at, { ...ability, ...change }) }))
      .concat({ abilities: abilities.toSpliced(at, 1) });
  });
  return [...sides.map((side) => ({ goal: undefined, ...side })), ...settings(TRAITS), ...changes]
    .map((change) => JSON.parse(JSON.stringify({ ...card, ...change })))
    .filter((changed) => cardFaults(changed).length === 0);
}

/** All that happens, is offered and is told in a seeded game with three of this card, among cards that probe it. */
function gameWith(card, seed) {
  const roles = { own: 3, detective: 3, mafioso: 2, vigilante: 1, driver: 1 };
  return randomGame(mafia, { deck: { roles, cards: [card] }, firstNight: 'full' }, 12, seed).map(
    ({ state, events, after }) => {
      const holders = state.players.flatMap((player) => (player.card.id === 'own' ? player.seat : []));
      const seen = holders.map((seat) => [
        mafia.menu(state, seat),
        mafia.view(state, seat),
        mafia.faction(state, seat),
      ]);
      return JSON.stringify([seen, events, mafia.board(after)]);
    },
  );
}

const CARDS = Array.from({ length: 30 }, (_, seed) => randomCard(diceOf(`card ${seed}`)));

describe.each(LANGUAGES)('in %s', (code) => {
  test('two cards one change apart that read the same play the same', async () => {
    await language.choose(code);
    const met = { alike: 0, unlike: 0 };
    for (const [seed, card] of CARDS.entries()) {
      const [face, game] = [faceOf(card), gameWith(card, seed)];
      for (const other of neighboursOf(card)) {
        const otherFace = faceOf(other);
        expect(otherFace).not.toMatch(/undefined|null|NaN|Infinity|\[object| {2}| [.,:]|[.,:]{2}/);
        expect(otherFace).not.toMatch(code === 'ru' ? /[a-z]{3}(?<!Act)/i : /[а-я]/i);
        if (otherFace !== face) met.unlike++;
        else if (JSON.stringify(other) !== JSON.stringify(card)) {
          met.alike++;
          expect(gameWith(other, seed), JSON.stringify([card, other])).toEqual(game);
        }
      }
    }
    expect(Math.min(met.alike, met.unlike)).toBeGreaterThan(150);
  });

  test('each shipped card has a name, a line of colour and a face of its own, and each ability a verb', async () => {
    await language.choose(code);
    for (const word of [words.cardName, words.cardText, faceOf])
      expect(new Set(SHIPPED_CARDS.map(word).filter(Boolean)).size).toBe(SHIPPED_CARDS.length);
    const abilities = new Set(SHIPPED_CARDS.flatMap((card) => card.abilities ?? []));
    expect(new Set([...abilities].map(words.abilityName)).size).toBe(abilities.size);
  });
});

test('cards read as cards', async () => {
  const witch = own({
    knows: 'mafia',
    ballotWeight: 0,
    survives: 2,
    abilities: [{ id: 'hex', name: 'Hex', effects: ['learn-visit', 'block'], nights: 'even', fromNight: 3, uses: 2 }],
  });
  await language.choose('en');
  expect([shipped('citizen'), shipped('doctor'), witch].flatMap(rules)).toEqual([
    'You have no action at night. By day you have your wits and your vote.',
    'Heal. At night, name anyone, even yourself: no attack kills them that night. Never the same player two nights running.',
    'Hex. On even nights from night 4, name another player: their action doesn’t happen, and you learn whom they visited. Only twice a game.',
    'You know the Mafia, but they don’t know you, and you don’t see their notes.',
    'You vote, but your ballot counts for nothing.',
    'You outlive the first 2 attacks on you.',
  ]);
  await language.choose('ru');
  expect(rules(witch)[0]).toBe(
    'Hex. В чётные ночи, начиная с 4-й, выберите другого игрока: его ход не сработает, и вы узнаете, к кому он ходил. Только дважды за игру.',
  );
});

test('an ability keeps its usual verb only while it does the usual thing', async () => {
  await language.choose('en');
  const [heal] = shipped('doctor').abilities;
  const [, frame] = shipped('framer').abilities;
  const abilities = [
    { ...heal, uses: 1 },
    { ...heal, effects: ['attack'] },
    { ...heal, effects: ['learn-role', 'protect'] },
    { ...heal, name: 'Bless' },
    { ...frame, as: 'town' },
    { id: 'valueof', effects: ['guard'] },
    SUSPECT,
  ];
  expect(abilities.map(words.abilityName).join()).toBe(
    'Heal,Attack,Protect and check role,Bless,Disguise,Guard,Suspect',
  );
});

test('a table’s own words can’t reorder a sentence, or be invisible', async () => {
  await language.choose('en');
  const card = own({ name: '\u2069Witch\u202e\nqueen', abilities: [{ id: 'x', name: '\u200b', effects: ['block'] }] });
  expect([words.cardName(card), words.abilityName(card.abilities[0])]).toEqual(['Witch queen', 'Block']);
  expect([words.cardName(own({ name: ' ' })), words.roleName({ deck: 'party' }, 'witch')]).toEqual(['own', 'witch']);
});
