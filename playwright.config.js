import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { leanBrowser, systemBrowser } from './scripts/setup/browser.js';

// Each run builds into a folder of its own. Its workers load this file again, and inherit the folder.
if (process.env.TEST_WORKER_INDEX === undefined) {
  const folder = mkdtempSync(join(tmpdir(), 'nightwood-run-'));
  process.env.NIGHTWOOD_RUN = folder;
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
}

/** Thirteen phones keep most of a core busy just by talking, so this test is cheapest when nothing slows it down. */
const THIRTEEN = /cabin-game\.spec\.ts$/;
const CROWDS = /(watching-the-table|faulty-relays|firefox|forest-game|mailbox-relays|sync-peers|webkit)\.spec\.ts$/;
/** The headless shell has no notifications and installs no apps. */
const NEED_WHOLE_BROWSER = /@whole-browser/;

const args = [
  '--allow-loopback-in-peer-connection',
  // Chromium shows WebRTC the loopback interface only with leave to use the microphone. On plain http that can't
  // be granted in any other way.
  '--use-fake-ui-for-media-stream',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  '--no-proxy-server',
  // No outside host can be reached, even where there is no network namespace.
  '--host-resolver-rules=MAP nightwood.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  globalSetup: './test/support/browser-builds.ts',
  outputDir: join('test-results', basename(process.env.NIGHTWOOD_RUN ?? '')),
  // Three tests run at once, so that two cores work while one test waits; but never two with a crowd of browsers.
  workers: 3,
  projects: [
    { name: 'alone', testMatch: THIRTEEN },
    ...[
      { name: 'crowds', testMatch: CROWDS, workers: 1 },
      { name: 'others', testIgnore: [THIRTEEN, CROWDS], grepInvert: NEED_WHOLE_BROWSER },
      { name: 'whole', grep: NEED_WHOLE_BROWSER, use: { launchOptions: { executablePath: systemBrowser(), args } } },
    ].map((project) => ({ ...project, dependencies: ['alone'] })),
  ],
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 420_000,
  expect: { timeout: 90_000 },
  reporter: 'list',
  use: {
    actionTimeout: 90_000,
    screenshot: 'only-on-failure',
    channel: 'chromium',
    launchOptions: { executablePath: leanBrowser(), args },
  },
});
