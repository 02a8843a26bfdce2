import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBrowser, ensureFirefox } from './setup/browser.js';
import { fail, ROOT, run } from './setup/command.js';
import { isolate } from './setup/isolate.js';
import { ensurePackages } from './setup/packages.js';
import { testFiles } from './setup/test-files.js';

const USAGE = `Usage: npm test -- [WORD…] [--grep TITLE]

  WORD          run only the test files whose paths hold this word
  --grep TITLE  of those, run only the tests whose titles match`;

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: { grep: { type: 'string' }, help: { type: 'boolean' } } });
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : 'Bad arguments.'}\n\n${USAGE}`);
  }
}

const { positionals: words, values } = readArguments();
if (values.help) {
  console.log(USAGE);
  process.exit(0);
}

const { unit, browser } = testFiles(ROOT, words);
if (unit.length + browser.length === 0) fail(`No test file has "${words.join('" or "')}" in its path.`);

ensurePackages();
if (browser.length > 0) await ensureBrowser();
if (browser.some((path) => path.includes('firefox'))) ensureFirefox();
isolate();

// Both runners match against absolute paths, where a word could match the checkout's own folder. So they get files.
const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...unit.map((path) => join(ROOT, path))];
const playwright = [
  'node_modules/@playwright/test/cli.js',
  'test',
  ...browser.map((path) => `${path.replace(/[^\w/-]/g, '\\$&')}$`),
];
// One project waits for another only to keep out of its way.
if (words.length > 0 || values.grep) playwright.push('--no-deps');
if (values.grep) {
  vitest.push('--testNamePattern', values.grep);
  playwright.push('--grep', values.grep);
}

const unitPassed = unit.length === 0 || run(process.execPath, vitest);
const browserPassed = browser.length === 0 || run(process.execPath, playwright);
if (!unitPassed) fail('Unit tests failed.');
if (!browserPassed) fail('Browser tests failed.');
