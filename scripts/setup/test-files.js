import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/**
 * The test files whose paths from `root` hold any of `words`, or all of them if there are no words.
 * @param {string} root
 * @param {string[]} words
 */
export function testFiles(root, words) {
  const paths = readdirSync(join(root, 'test'), { recursive: true, encoding: 'utf8' })
    .map((path) => `test/${path.replaceAll('\\', '/')}`)
    .filter((path) => words.length === 0 || words.some((word) => path.includes(word.replaceAll('\\', '/'))))
    .sort();
  return {
    unit: paths.filter((path) => path.endsWith('.test.ts')),
    browser: paths.filter((path) => /^test\/browser\/.*\.spec\.ts$/.test(path)),
  };
}
