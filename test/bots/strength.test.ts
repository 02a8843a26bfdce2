import { expect, test } from 'vitest';
import { simulate } from './command';

// Through the command, since games run much slower under the test runner's module loader.
const outcomesOf = (args) => JSON.parse(simulate(`${args} --games 2000 --seed 1 --json`).stdout).outcomes;

test.each([
  ['--game forest --players 9', ['herbivores', 'predators']],
  ['--game cabin --players 11', ['graduates', 'baddies']],
])(
  'with %s, bots win clearly more often than random play does against the same opponents',
  { timeout: 240_000 },
  (table, sides) => {
    const amongBots = outcomesOf(table);
    for (const side of sides) {
      const [bots, random] = [amongBots[side], outcomesOf(`${table} --random ${side}`)[side]];
      console.log(`${side}: bots win ${bots.wins} of 2000, random play ${random.wins}`);
      // Ten points between the two 95% intervals.
      expect(bots.low - random.high, side).toBeGreaterThan(0.1);
    }
  },
);
