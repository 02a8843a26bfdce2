// Playwright's settings for freeze.js: those of the tests, with record.ts in the tests' place.
import { join } from 'node:path';
import tests from '../../../playwright.config.js';
import { systemBrowser } from '../../../scripts/setup/browser.js';
import { ROOT } from '../../../scripts/setup/command.js';

export default {
  ...tests,
  testDir: '.',
  testMatch: 'record.ts',
  projects: undefined,
  fullyParallel: true,
  maxFailures: 1,
  globalSetup: join(ROOT, tests.globalSetup),
  outputDir: join(ROOT, tests.outputDir),
  // The headless shell has no notifications to turn on.
  use: { ...tests.use, launchOptions: { ...tests.use.launchOptions, executablePath: systemBrowser() } },
};
