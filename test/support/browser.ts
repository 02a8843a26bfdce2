import { test as base, expect } from '@playwright/test';
import type { BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import { installPlug, keepToLoopback, setCutOff } from './browser-network';
import { openSite, type SiteOptions, type TestSite } from './browser-site';

export { expect, type TestSite };

/** One person's phone. */
export interface Player {
  context: BrowserContext;
  /** Blank at first. */
  page: Page;
  /** Takes the network away from every page of this player, present and future: HTTP, WebSockets and WebRTC. */
  cutOff(): Promise<void>;
  /** Gives the network back, with an `online` event. Connections that were lost stay lost. */
  restore(): Promise<void>;
}

async function playerIn(context: BrowserContext): Promise<Player> {
  await context.addInitScript(keepToLoopback);
  await context.addInitScript(installPlug);
  const plug = async (isCutOff: boolean) => {
    await context.addInitScript(setCutOff, isCutOff);
    await context.setOffline(isCutOff);
    for (const page of context.pages()) {
      await page.evaluate(setCutOff, isCutOff);
      await page.evaluate((type) => dispatchEvent(new Event(type)), isCutOff ? 'offline' : 'online');
    }
  };
  return { context, page: await context.newPage(), cutOff: () => plug(true), restore: () => plug(false) };
}

interface Fixtures {
  newSite(options?: SiteOptions): Promise<TestSite>;
  /** The built app, at the root of a secure origin. */
  site: TestSite;
  /** A player in a context of their own. An uncaught error in any of their pages fails the test. */
  newPlayer(options?: BrowserContextOptions): Promise<Player>;
}

export const test = base.extend<Fixtures>({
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

  async newPlayer({ browser }, use) {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext({
        viewport: { width: 390, height: 844 },
        locale: 'en-US',
        ...options,
        permissions: ['microphone', ...(options?.permissions ?? [])],
      });
      contexts.push(context);
      context.on('weberror', (report) => errors.push(report.error().stack || String(report.error())));
      return playerIn(context);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors, 'uncaught errors in pages').toEqual([]);
  },
});
