import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scrollback } from '../../src/ui/screens/talk/scrollback';

const linesOf = (stretches) => stretches.flatMap(({ phase, skipped }) => phase.chat.slice(skipped));

test('whichever phase it counts from, a scrollback gives the last lines of the whole chat', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(4), { maxLength: 6 }), fc.nat(7), fc.nat(26), (lengths, origin, wanted) => {
      const phases = lengths.map((length, phase) => ({ chat: Array.from({ length }, (_, line) => [phase, line]) }));
      const all = phases.flatMap(({ chat }) => chat);
      const log = scrollback(phases, origin);
      const from = log.earliest(log.end - wanted);
      expect(log.end - from).toBe(Math.min(wanted, all.length));
      expect(linesOf(log.from(from))).toEqual(all.slice(Math.max(0, all.length - wanted)));
      expect(log.from(from).filter((stretch) => linesOf([stretch]).length === 0)).toEqual([]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('it reads no phase before the lines that are asked for', () => {
  const read = new Set();
  const phases = [0, 1, 2, 3].map((index) => ({
    get chat() {
      read.add(index);
      return ['a', 'b', 'c'];
    },
  }));
  const log = scrollback(phases, 3);
  expect(linesOf(log.from(log.earliest(log.end - 5)))).toHaveLength(5);
  expect(read).toEqual(new Set([2, 3]));
});
