import { expect } from 'vitest';
import { seededDice } from '../../src/crypto/dice';

export const diceOf = (seed) => seededDice(new TextEncoder().encode(String(seed)));

/** How often each outcome of `play(seed)` comes up, over fixed seeds. */
export function sample(times, play) {
  const counts = {};
  for (let seed = 0; seed < times; seed++) {
    const outcome = String(play(seed));
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}

/** Exactly these outcomes came up, each within four standard deviations of its weight's share. */
export function expectOdds(counts, weights) {
  expect(Object.keys(counts).sort()).toEqual(Object.keys(weights).sort());
  const sum = (table) => Object.values<number>(table).reduce((a, b) => a + b, 0);
  for (const outcome of Object.keys(weights)) {
    const chance = weights[outcome] / sum(weights);
    const margin = 4 * Math.sqrt(sum(counts) * chance * (1 - chance));
    expect(Math.abs(counts[outcome] - sum(counts) * chance), outcome).toBeLessThanOrEqual(margin);
  }
}

export const expectEven = (counts, outcomes) => expectOdds(counts, Object.fromEntries(outcomes.map((one) => [one, 1])));
