import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Bytes, Count, Key, text } from '../../../src/room/wire/fields';

test('bytes and keys have one encoding', () => {
  const unit = fc.constantFrom(...'AAQgEB-_+=\n');
  const spelt = fc.oneof(
    fc.string({ unit }),
    fc.string({ unit }).map((end) => 'A'.repeat(41) + end.slice(0, 3)),
  );
  fc.assert(
    fc.property(spelt, (value) => {
      const bytes = Buffer.from(value, 'base64url');
      const isCanonical = bytes.toString('base64url') === value;
      expect([v.is(Bytes, value), v.is(Key, value)]).toEqual([isCanonical, isCanonical && bytes.length === 32]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('counts and texts keep to their bounds and their types', () => {
  const counts = [0, 2 ** 31, -1, 2 ** 31 + 1, 0.5, NaN, '1', null];
  expect(counts.filter((value) => v.is(Count, value))).toEqual([0, 2 ** 31]);
  expect(['', 'ab', 'abc', ['a'], 1, undefined].filter((value) => v.is(text(2), value))).toEqual(['', 'ab']);
});
