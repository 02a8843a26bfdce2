import { chromium, type Browser, type BrowserContext, type BrowserContextOptions, type Page } from '@playwright/test';
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import config from '../../playwright.config.js';
import { localNetwork, startSite } from '../../src/cli/server/site';
import { ROOT } from '../setup/command.js';
import { installProbe } from './probe';

// Imported by its URL, which keeps the untyped test code out of the type check.
const { keepToLoopback, installPlug } = (await import(
  new URL('../../test/support/browser-network.ts', import.meta.url).href
)) as Record<'keepToLoopback' | 'installPlug', () => void>;

const TIMEOUT_MS = 90_000;
const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  locale: 'en-US',
  permissions: ['microphone'],
  // Fourteen phones' animations would be drawn in software, on the cores that are being timed.
  reducedMotion: 'reduce',
};

/** What a row measures with: the built app, the baselines' pages, and a browser set up as in the tests. */
export interface Lab {
  browser: Browser;
  runs: number;
  /** The app's address, and the build that is served there. */
  url: string;
  folder: string;
  /** A blank page in a browser context of its own. */
  newPhone(options?: BrowserContextOptions): Promise<Page>;
  /** The same with a profile on disk. A context keeps its databases in memory, and no compiled code. */
  newProfile(): Promise<Page>;
  /** Pages that each have an origin of their own, and so share no storage. They start far sooner than contexts. */
  newCrowd(size: number): Promise<Page[]>;
  /** The app's address for this page. */
  urlFor(page: Page): string;
  /** Opens one of the pages in `page/`, which share the app's origin. */
  visit(page: Page, name: 'cache' | 'nacl' | 'seed' | 'webrtc', query?: Record<string, string>): Promise<void>;
  /** Closes every phone. It throws if any had an uncaught error. */
  clear(): Promise<void>;
  close(): Promise<void>;
}

async function build(root: string, folder: string) {
  if (existsSync(folder)) return;
  console.error(`Building ${root === '.' ? 'the app' : root}…`);
  const vite = ['node_modules/vite/bin/vite.js', 'build', root, '--outDir', `${folder}.new`, '--emptyOutDir'];
  await promisify(execFile)(process.execPath, vite, { cwd: ROOT, env: { ...process.env, NODE_ENV: 'production' } });
  renameSync(`${folder}.new`, folder);
}

export async function openLab({ runs, builds }: { runs: number; builds?: string }): Promise<Lab> {
  const scratch = mkdtempSync(join(tmpdir(), 'nightwood-bench-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const folder = resolve(process.env.INIT_CWD ?? '.', builds ?? scratch, 'app');
  await build('.', folder);

  const site = await startSite({ folder, host: '127.0.0.1', port: 0, network: localNetwork });
  const { channel, launchOptions } = config.use ?? {};
  const args = launchOptions?.args?.map((arg) => arg.replace('rules=', 'rules=MAP *.localhost 127.0.0.1, '));
  const browser = await chromium.launch({ channel, ...launchOptions, args });
  const errors: Error[] = [];
  const origins = new Map<Page, string>();
  const url = `http://127.0.0.1:${site.port}/`;
  const urlFor = (page: Page) => origins.get(page) ?? url;
  let benchPages: Promise<void> | undefined;

  const onDisk: BrowserContext[] = [];
  const closeProfiles = () => Promise.all(onDisk.splice(0).map((context) => context.close()));

  async function instrument(context: BrowserContext) {
    context.setDefaultTimeout(TIMEOUT_MS);
    context.on('weberror', (report) => errors.push(report.error()));
    // tsx names inner functions through this helper, also in those that are sent to a page.
    await context.addInitScript('globalThis.__name = (it) => it');
    for (const script of [keepToLoopback, installPlug, installProbe]) await context.addInitScript(script);
    return context;
  }

  return {
    browser,
    runs,
    folder,
    url,
    newPhone: async (options) => (await instrument(await browser.newContext({ ...PHONE, ...options }))).newPage(),
    async newProfile() {
      const profile = mkdtempSync(join(scratch, 'profile-'));
      const context = await chromium.launchPersistentContext(profile, { channel, ...launchOptions, ...PHONE });
      onDisk.push(context);
      return (await instrument(context)).newPage();
    },
    async newCrowd(size) {
      const context = await instrument(await browser.newContext({ ...PHONE, serviceWorkers: 'block' }));
      const pages = await Promise.all(Array.from({ length: size }, () => context.newPage()));
      for (const page of pages) origins.set(page, `http://phone${origins.size}.localhost:${site.port}/`);
      return pages;
    },
    urlFor,
    async visit(page, name, query) {
      await (benchPages ??= build('scripts/bench/page', join(folder, 'bench')));
      await page.goto(`${urlFor(page)}bench/${name}.html?${new URLSearchParams(query).toString()}`);
    },
    async clear() {
      await closeProfiles();
      await Promise.all(browser.contexts().map((context) => context.close()));
      if (errors.length > 0) throw new AggregateError(errors, 'A page had an uncaught error');
    },
    async close() {
      await closeProfiles();
      await browser.close();
      await site.close();
    },
  };
}

/** Polled by time, since asking on each frame would have an idle page draw frames. */
export const until = async <Value>(page: Page, look: () => Value): Promise<NonNullable<Value>> =>
  (await (await page.waitForFunction(look, null, { polling: 100 })).jsonValue()) as NonNullable<Value>;
