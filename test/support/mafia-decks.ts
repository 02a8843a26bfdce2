// Seeded random cards, decks and setups of Mafia. All are valid, and can be dealt.
import { seededDice } from '../../src/crypto/dice';
import { draw, shuffle, TIES } from '../../src/engine/core';
import { CARD_LIMITS, EFFECTS, GOALS, KNOWS, NIGHTS, PORTRAITS, TARGETS, TEAMS } from '../../src/engine/mafia/card';
import { SHIPPED_IDS } from '../../src/engine/mafia/cards';
import { deckProblem, FIRST_NIGHTS } from '../../src/engine/mafia/deck';
import { cardFaults } from '../../src/engine/mafia/faults';

const NAMES = ['Witch', 'Priest', 'Night owl', 'Ведьма', 'Адвокат', 'Старый сторож', 'Thief 🗝'];

const between = (dice, min, max) => min + dice.roll(max - min + 1);

/** Each field is present one time in `odds`. */
const some = (dice, odds, fields) => Object.fromEntries(Object.entries(fields).filter(() => dice.roll(odds) === 0));

function until(make, isGood) {
  for (;;) {
    const made = make();
    if (isGood(made)) return made;
  }
}

function randomAbility(dice, id) {
  const effects = shuffle(dice, EFFECTS).slice(0, draw(dice, [1, 1, 1, 2, 2, CARD_LIMITS.effects]));
  return {
    id,
    effects,
    ...(effects.includes('disguise') && some(dice, 2, { as: draw(dice, TEAMS) })),
    ...(effects.join() === 'attack' && some(dice, 2, { joint: true })),
    ...some(dice, 2, { name: `Use ${id}`, target: draw(dice, TARGETS) }),
    ...some(dice, 4, { noRepeat: true, uses: between(dice, 1, 3) }),
    ...some(dice, 6, { nights: draw(dice, NIGHTS), fromNight: between(dice, 1, 3), untilNight: between(dice, 2, 5) }),
  };
}

export const randomCard = (dice, id = 'own') =>
  until(
    () => {
      const team = draw(dice, ['town', 'town', 'town', 'mafia', 'mafia', 'alone']);
      const abilities = ['first', 'second', 'third'].slice(0, draw(dice, [0, 1, 1, 1, 2, 2, 3]));
      return {
        id,
        name: `${draw(dice, NAMES)} ${id}`,
        portrait: draw(dice, PORTRAITS),
        team,
        ...(team === 'alone' && { goal: draw(dice, GOALS) }),
        ...(abilities.length > 0 && { abilities: abilities.map((name) => randomAbility(dice, name)) }),
        ...(team === 'mafia' && { knows: 'mafia' }),
        ...some(dice, 4, {
          text: 'Nobody saw them come to town.',
          showsAs: draw(dice, TEAMS),
          ballotWeight: between(dice, 0, 3),
          knows: draw(dice, KNOWS),
          survives: between(dice, 0, 2),
        }),
      };
    },
    (card) => cardFaults(card).length === 0,
  );

/** About half of its seats hold cards of its own. */
export const randomDeck = (dice, players) =>
  until(
    () => {
      const cards = Array.from({ length: between(dice, 1, 6) }, (_, i) => randomCard(dice, `own-${i + 1}`));
      const roles = {};
      for (let seat = dice.roll(3); seat < players; seat++) {
        const id = dice.roll(2) ? draw(dice, cards).id : draw(dice, SHIPPED_IDS);
        roles[id] = (roles[id] ?? 0) + 1;
      }
      return { roles, cards };
    },
    (deck) => deckProblem({ deck }, players) === null,
  );

export const randomSetup = (dice, players) => ({
  deck: randomDeck(dice, players),
  ...some(dice, 2, { firstNight: draw(dice, FIRST_NIGHTS), tie: draw(dice, TIES) }),
  ...some(dice, 3, { secretBallot: true, revealRoles: true, lastWords: true }),
});

/** A table of 4 to 20 and its setup, which depend only on the seed. */
export function randomTable(seed) {
  const dice = seededDice(new TextEncoder().encode(`deck ${seed}`));
  const players = between(dice, 4, 20);
  return { players, setup: randomSetup(dice, players) };
}
