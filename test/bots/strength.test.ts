import { expect, test } from 'vitest';
import { repeats } from '../support/sample';
import { simulate } from './command';

const GAMES = repeats(2000, 700);

// Through the command, since games run much slower under the test runner's module loader.
const outcomesOf = (args) => JSON.parse(simulate(`${args} --games ${GAMES} --seed 1 --json`).stdout).outcomes;

test.each([
  ['--game forest --players 9', ['herbivores', 'predators']],
  ['--game cabin --players 11', ['graduates', 'baddies']],
  ['--game mafia --players 9', ['town', 'mafia']],
])(
  `with %s, over ${GAMES} games, bots win clearly more often than random play does against the same opponents`,
  { timeout: 240_000 },
  (table, sides) => {
    const amongBots = outcomesOf(table);
    for (const side of sides) {
      const [bots, random] = [amongBots[side], outcomesOf(`${table} --random ${side}`)[side]];
      console.log(`${side}: bots win ${bots.wins} of ${GAMES}, random play ${random.wins}`);
      // Ten points between the two 95% intervals.
      expect(bots.low - random.high, side).toBeGreaterThan(0.1);
    }
  },
);
