/** The JavaScript that one person's browser fetches. The `size` row reports it, and a browser test holds it to the budgets. */
import type { BrowserContextOptions, Page, Request } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { LANGUAGES } from '../../src/ui/locales/language';
import { sum } from './report';

/** In bytes, gzipped. */
export const BUDGETS = { home: 50_000, guest: 220_000 };

const FIRST_PHASE = '[data-phase="0"] h1';

export interface Download {
  language: string;
  bytes: number;
  /** The gzipped size of each script, by its path in the build. The largest comes first. */
  files: Record<string, number>;
}

export interface Setting {
  /** Where the app is served, at the root of its origin. */
  url: string;
  /** The build that is served there. */
  folder: string;
  /** A blank page in a browser that has never seen the site. */
  newPhone(options: BrowserContextOptions): Promise<Page>;
}

/** Runs inside a page. The service worker is never installed, so it precaches nothing and every fetch is the page's. */
function holdServiceWorker() {
  navigator.serviceWorker.register = () => {
    document.documentElement.toggleAttribute('data-registering', true);
    return new Promise(() => undefined);
  };
}

/** Runs inside a page. Logs its argument when that element first appears, in order with the page's requests. */
function logWhenShown(selector: string) {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    console.debug(selector);
  });
  observer.observe(document, { childList: true, subtree: true });
}

/**
 * A first visit in one language, which notes each script that the page or its workers ask for. It stops at a game's
 * first phase, right after which the app fetches the rest of itself.
 */
async function firstVisit({ folder, newPhone }: Setting, language: string, url: string) {
  const page = await newPhone({ locale: language });
  const paths = new Set<string>();
  const note = (request: Request) => paths.add(new URL(request.url()).pathname.slice(1));
  page.context().on('request', note);
  page.on('console', (message) => message.text() === FIRST_PHASE && page.context().off('request', note));
  await page.addInitScript(logWhenShown, FIRST_PHASE);
  await page.addInitScript(holdServiceWorker);
  await page.goto(url);
  // The app registers its worker after a delay. Waiting for that makes the count the same on a fast machine and a slow one.
  await page.locator(`html[lang="${language}"][data-registering]`).waitFor();

  function download(): Download {
    const sizes = [...paths]
      .filter((path) => path.endsWith('.js'))
      .map((path) => [path, gzipSync(readFileSync(join(folder, path)), { level: 9 }).length] as const)
      .sort(([, a], [, b]) => b - a);
    return { language, bytes: sum(sizes.map(([, bytes]) => bytes)), files: Object.fromEntries(sizes) };
  }
  return { page, language, download };
}

async function giveName(page: Page, name: string) {
  const field = page.getByRole('textbox');
  await field.fill(name);
  await field.press('Enter');
}

const heaviest = (downloads: Download[]) => downloads.reduce((a, b) => (b.bytes > a.bytes ? b : a));

/** The home screen, in the language for which it is heaviest. */
export async function homeDownload(setting: Setting): Promise<Download> {
  const downloads = LANGUAGES.map(async (language) => {
    const { page, download } = await firstVisit(setting, language, setting.url);
    await page.getByRole('main').getByRole('button').first().waitFor();
    await page.waitForLoadState('networkidle');
    return download();
  });
  return heaviest(await Promise.all(downloads));
}

/** From opening a link until Night 1 of Forest Fuss is on the screen, for the guest whose language is heaviest. */
export async function guestDownload(setting: Setting): Promise<Download> {
  const { page: host } = await firstVisit(setting, 'en', setting.url);
  await host.getByRole('button', { name: 'Make a room: Forest Fuss' }).click();
  await host.getByLabel('Your name').waitFor();
  await giveName(host, 'Host');
  const link = await host.getByLabel('The room’s link').inputValue();

  const guests = await Promise.all(LANGUAGES.map((language) => firstVisit(setting, language, link)));
  for (const { page, language } of guests) {
    const name = `Guest ${language}`;
    await giveName(page, name);
    for (const lobby of [host, page]) await lobby.getByRole('listitem').filter({ hasText: name }).first().waitFor();
  }
  const fillUp = host.getByRole('button', { name: /^Fill up with/ });
  await fillUp.click();
  await fillUp.waitFor({ state: 'detached' });
  await host.getByRole('button', { name: 'Start the game' }).click();

  const downloads = guests.map(async ({ page, download }) => {
    await page.locator(FIRST_PHASE).waitFor();
    return download();
  });
  return heaviest(await Promise.all(downloads));
}
