import { test as base, expect } from '@playwright/test';
import type { BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import { installPlug, keepToLoopback, setCutOff } from './browser-network';
import { watchPolicy } from './browser-policy';
import { openSite, type SiteOptions, type TestSite } from './browser-site';

export { expect, type TestSite };

/** One person's phone. */
export interface Player {
  context: BrowserContext;
  /** Blank at first. */
  page: Page;
  /** Each breach of the Content-Security-Policy, and each request to another origin. Any left here fails the test. */
  breaches: string[];
  /** Takes the network away from every page of this player, present and future: HTTP, WebSockets and WebRTC. */
  cutOff(): Promise<void>;
  /** Gives the network back, with an `online` event. Connections that were lost stay lost. */
  restore(): Promise<void>;
}

/** Runs in the page. The app's service worker waits, as it would on a slow network, until `untilCached` asks for it. */
function putOffInstalling() {
  const container = globalThis.ServiceWorkerContainer?.prototype;
  if (!container) return;
  const { register } = container;
  const asked = new Promise((resolve) => (window.letInstall = resolve));
  container.register = async function (url, options) {
    if (url === './sw.js') await asked;
    return register.call(this, url, options);
  };
}

async function playerIn(context: BrowserContext): Promise<Player> {
  await context.addInitScript(keepToLoopback);
  await context.addInitScript(installPlug);
  const breaches = await watchPolicy(context);
  const plug = async (isCutOff: boolean) => {
    await context.addInitScript(setCutOff, isCutOff);
    await context.setOffline(isCutOff);
    for (const page of context.pages()) {
      await page.evaluate(setCutOff, isCutOff);
      await page.evaluate((type) => dispatchEvent(new Event(type)), isCutOff ? 'offline' : 'online');
    }
  };
  return { context, breaches, page: await context.newPage(), cutOff: () => plug(true), restore: () => plug(false) };
}

interface Fixtures {
  /** Installing the app takes seconds of processor time, so otherwise a phone does it only at `untilCached`. */
  everyoneInstalls: boolean;
  newSite(options?: SiteOptions): Promise<TestSite>;
  /** The built app, at the root of a secure origin. */
  site: TestSite;
  /** A player in a context of their own. An uncaught error in any of their pages fails the test. */
  newPlayer(options?: BrowserContextOptions): Promise<Player>;
}

export const test = base.extend<Fixtures>({
  everyoneInstalls: [false, { option: true }],

  async newSite({}, use) {
    const sites: TestSite[] = [];
    await use(async (options) => {
      const site = await openSite(options);
      sites.push(site);
      return site;
    });
    await Promise.all(sites.map((site) => site.close()));
  },

  site: async ({ newSite }, use) => use(await newSite()),

  async newPlayer({ browser, everyoneInstalls }, use) {
    const players: Player[] = [];
    const errors: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext({
        viewport: { width: 390, height: 844 },
        locale: 'en-US',
        ...options,
        permissions: ['microphone', ...(options?.permissions ?? [])],
      });
      context.on('weberror', (report) => errors.push(report.error().stack || String(report.error())));
      if (!everyoneInstalls) await context.addInitScript(putOffInstalling);
      const player = await playerIn(context);
      players.push(player);
      return player;
    });
    await Promise.all(players.map(({ context }) => context.close()));
    expect(
      players.flatMap(({ breaches }) => breaches),
      'breaches of the security policy',
    ).toEqual([]);
    expect(errors, 'uncaught errors in pages').toEqual([]);
  },
});
