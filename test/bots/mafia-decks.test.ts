import { expect, test } from 'vitest';
import { Simulation } from '../../src/bots/sim/simulation';
import { mafia } from '../../src/engine/mafia';
import { SHIPPED_IDS } from '../../src/engine/mafia/cards';
import { cardsFor } from '../../src/engine/mafia/deck';
import { DECK_NAMES, NAMED_DECKS } from '../../src/engine/mafia/named-decks';
import { repeats } from '../support/sample';

const sizesOf = ({ min, max }) => Array.from({ length: max - min + 1 }, (_, i) => min + i);

test('the named decks can be dealt at each of their sizes, and between them hold every card that ships', () => {
  const dealt = new Set();
  for (const deck of DECK_NAMES) {
    for (const players of sizesOf(NAMED_DECKS[deck].players)) {
      expect(mafia.setupProblem({ deck }, players), `${deck}, ${players} players`).toBeNull();
      for (const { id } of cardsFor({ deck }, players)) dealt.add(id);
    }
  }
  expect(dealt).toEqual(new Set(SHIPPED_IDS));
});

const GAMES = repeats(1000, 60);
/** A small sample is allowed two standard errors more, so it catches only a deck that is far off. */
const SLACK = repeats(0, 2 * Math.sqrt(0.25 / GAMES));

test(
  `over ${GAMES} games at each size, the default deck gives the town 40% to 60%, and few first votes are unanimous`,
  { timeout: 600_000 },
  () => {
    const rates = sizesOf(mafia.players).map((players) => {
      const trial = { game: 'mafia', setup: mafia.defaultSetup, players, seed: 1 };
      const { wins, firstVotes } = new Simulation(trial).play(GAMES);
      expect(Math.abs(wins.town / GAMES - 0.5), `${players} players`).toBeLessThanOrEqual(0.1 + SLACK);
      expect(firstVotes.day.unanimous / GAMES, `${players} players`).toBeLessThanOrEqual(0.25);
      return wins.town / GAMES;
    });
    expect(Math.abs(rates.reduce((sum, rate) => sum + rate) / rates.length - 0.5)).toBeLessThan(0.05);
  },
);
