import { expect, test } from 'vitest';
import { splitAtDoubleNames, widestWord, widthOf } from '../../../src/ui/kit/word-width';

test('a name needs the room of its widest word, and a short double name is one word', () => {
  expect(widestWord('Константин (2)')).toBe(widthOf('Константин'));
  expect(widestWord('Анна-Мария')).toBe(widthOf('Анна-Мария'));
  expect(widestWord('Александра-Виктория')).toBe(widthOf('Александра-'));
  expect(widestWord('Щщщщ')).toBeGreaterThan(2 * widestWord('Illi'));
});

test('a sentence keeps a short double name on one line, and lets a long one break', () => {
  expect(splitAtDoubleNames('это \u2068Анна-Мария\u2069.')).toEqual(['это \u2068', 'Анна-Мария', '\u2069.']);
  expect(splitAtDoubleNames('это Александра-Виктория')).toHaveLength(1);
});
