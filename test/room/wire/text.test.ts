import { expect, test } from 'vitest';
import { cleanLine, distinctNames, nameProblem } from '../../../src/room/wire/text';

test.each(['Аня', '李小龙', 'محمد', '👩‍👩‍👧‍👦 family', '<b>Bob</b> & "co"', '__proto__', '👩‍👩‍👧‍👦'.repeat(12)])(
  'the name %s stays as it is',
  (name) => {
    expect(nameProblem(name)).toBeNull();
    expect(distinctNames([name])).toEqual([name]);
  },
);

test('a line loses what would break or reorder the text around it', () => {
  expect(cleanLine('  one\r\n\ttwo\u202e\u0000\ud800 ')).toBe('one two');
  expect(cleanLine('\u200b\u3164\u2800')).toBe('');
});

test.each([
  [
    ['Аня', 'Аня', 'аня'],
    ['Аня', 'Аня (2)', 'аня (3)'],
  ],
  [
    ['Аня', 'Aня'],
    ['Аня', 'Aня (2)'],
  ],
  [
    ['Tom', 'Тoм'],
    ['Tom', 'Тoм (2)'],
  ],
  [
    ['Bill', 'BiII'],
    ['Bill', 'BiII (2)'],
  ],
  [
    ['Ann', 'A\u200bnn'],
    ['Ann', 'A\u200bnn (2)'],
  ],
  [
    ['Ann', 'Ann (2)', 'Ann'],
    ['Ann', 'Ann (2)', 'Ann (3)'],
  ],
  [
    ['Аня', 'Таня'],
    ['Аня', 'Таня'],
  ],
])('%j are shown as %j', (names, shown) => {
  expect(distinctNames(names)).toEqual(shown);
});
