// What a person does on the app's screens, in English.
import type { Locator, Page } from '@playwright/test';
import { expect } from './browser';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const title = (page: Page) => page.getByRole('heading', { level: 1 });
export const tab = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('button', { name: new RegExp(`^${name}`) });
/** A seat's tile at the table. */
export const tile = (page: Page, name: string) =>
  page.locator('[data-seat]').filter({ has: page.getByText(name, { exact: true }) });
export const progress = (page: Page) => page.locator('footer [data-progress]');
export const members = (page: Page) => page.getByRole('region', { name: 'Players' }).getByRole('listitem');
/** Sentences wrap names in invisible marks, which `text` need not mention. A run of spaces reads as one, as on screen. */
export const sentence = (text: string) =>
  new RegExp(
    [...text].map((sign) => (sign === ' ' ? '\\s+' : sign.replace(/[^\p{L}\d]/u, '\\$&'))).join('[\\u2068\\u2069]?'),
  );

export async function giveName(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Enter').click();
}

/** Gives the room's link. */
export async function makeRoom(page: Page, url: string, name: string, game = 'Forest Fuss') {
  await page.goto(url);
  await button(page, `Make a room: ${game}`).click();
  await giveName(page, name);
  await expect(members(page)).toHaveCount(1);
  return page.getByLabel('The room’s link').inputValue();
}

export async function joinRoom(page: Page, link: string, name: string) {
  await page.goto(link);
  await giveName(page, name);
}

/** A lobby with one phone for each name, in that seat order. The first is the host's. */
export async function gather(newPlayer, url: string, names: string[], game?: string) {
  const people = [];
  // The layout is a phone's, and there are a quarter of the pixels to paint.
  const screen = { reducedMotion: 'reduce', deviceScaleFactor: 0.5 };
  for (const name of names) people.push({ name, ...(await newPlayer(screen)) });
  const [host, ...guests] = people;
  const link = await makeRoom(host.page, url, host.name, game);
  await Promise.all(guests.map(({ page }) => page.goto(link)));
  for (const [i, { page, name }] of guests.entries()) {
    await giveName(page, name);
    await expect(members(host.page)).toHaveCount(i + 2);
  }
  return { people, host, guests, link };
}

/** Makes these phases last an hour, so that no timer ends one behind a slow test's back. */
export async function lengthenTimers(host: Page, phases = ['Night', 'Day']) {
  for (const phase of phases) {
    const more = button(host, `${phase}: more`);
    await more.evaluate((element: HTMLElement) => Array.from({ length: 15 }, () => element.click()));
    await expect(more).toBeDisabled();
  }
}

export const everyoneSees = (people: { page: Page }[], heading: string) =>
  Promise.all(people.map(({ page }) => expect(title(page)).toHaveText(heading)));

/** Holds a button down for as long as `look` takes. */
export async function whileHolding<T>(page: Page, name: string | RegExp, look: () => Promise<T>): Promise<T> {
  await button(page, name).hover();
  await page.mouse.down();
  const seen = await look();
  await page.mouse.up();
  return seen;
}

export const readCard = (page: Page) =>
  whileHolding(page, 'Hold to see your role', async () => ({
    role: await page.getByRole('article').getByRole('heading').first().innerText(),
    text: await page.getByRole('article').innerText(),
  }));

/** Starts the game, and notes on each person the role that their card shows. */
export async function deal(people) {
  await button(people[0].page, 'Start the game').click();
  await everyoneSees(people, 'Night 1');
  await Promise.all(people.map(async (person) => Object.assign(person, await readCard(person.page))));
  return (role: string) => people.filter((person) => person.role === role);
}

export async function pick(page: Page, name: string) {
  await tile(page, name).click();
  await expect(tile(page, name)).toHaveAttribute('aria-pressed', 'true');
  await expect(progress(page)).toHaveText('Accepted');
}

export const allReady = (people: { page: Page }[]) =>
  Promise.all(people.map(({ page }) => button(page, 'Ready').click()));

/** For a phase that waits for a person. One that bots may end by themselves needs `browser-ending.ts`. */
export async function endPhase(host: Page) {
  const before = await title(host).innerText();
  await button(host, 'Host’s controls').click();
  await button(host, 'End this phase now').click();
  await expect(title(host)).not.toHaveText(before);
}

export async function write(page: Page, field: string, text: string) {
  await page.getByRole('textbox', { name: field }).fill(text);
  await page.keyboard.press('Enter');
}

/**
 * Scrolls through the log until a post with this text is drawn. It draws only those near the screen, and bots may have
 * said any amount before or after it.
 */
export async function expectPost(page: Page, text: string | RegExp) {
  const log = page.getByRole('log');
  const post = log.locator('[data-post]', { hasText: typeof text === 'string' ? sentence(text) : text });
  function turnPage(log: HTMLElement) {
    const isAtEnd = log.scrollTop + log.clientHeight > log.scrollHeight - 2;
    log.scrollTop = isAtEnd ? 0 : log.scrollTop + log.clientHeight;
  }
  async function look() {
    const count = await post.count();
    if (count === 0) await log.evaluate(turnPage);
    return count;
  }
  await expect.poll(look, { message: `a post with ${text}`, intervals: [200] }).toBeGreaterThan(0);
}

export async function inMenu<T>(page: Page, act: () => Promise<T>): Promise<T> {
  await button(page, 'Menu').click();
  const result = await act();
  await page.keyboard.press('Escape');
  // A closed dialog stays in the page until its `close` event, a moment later.
  await expect(page.locator('dialog:not([open])')).toHaveCount(0);
  return result;
}

/** Waits until the service worker has cached the app. Before that, a page with no network can't be loaded again. */
export const untilCached = (page: Page) =>
  page.waitForFunction(() => (window.letInstall?.(), navigator.serviceWorker.controller));

/** A language is kept all at once, so any one of its files shows that it is. */
export const untilLanguageKept = (page: Page, code: string) =>
  expect
    .poll(() =>
      page.evaluate(async (code) => {
        const [file] = JSON.parse(document.getElementById('language-files').textContent)[code];
        return (await caches.match(file, { ignoreVary: true })) !== undefined;
      }, code),
    )
    .toBe(true);

/** Waits until this phone has a WebRTC link to so many others. */
export const linkedTo = (page: Page, peers: number) =>
  inMenu(page, () => expect(page.locator('[data-peers]')).toHaveAttribute('data-peers', String(peers)));

export const ballots = (page: Page) => page.getByRole('list', { name: 'Ballots' }).getByRole('listitem');

/** Leaves a small Forest table one predator, so that exiling the wolf ends the game. */
export async function dropTheFox(host: Page) {
  await button(host, 'Fox: fewer').click();
  await expect(button(host, 'Fox: fewer')).toBeDisabled();
}

/** A Forest table of five on its first day, with timers that never run out. */
export async function forestDay(newPlayer, url: string) {
  const table = await gather(newPlayer, url, ['Ann', 'Boris', 'Chloe', 'Dima', 'Emma']);
  await dropTheFox(table.host.page);
  await lengthenTimers(table.host.page);
  const withRole = await deal(table.people);
  await endPhase(table.host.page);
  await everyoneSees(table.people, 'Day 1');
  return { ...table, wolf: withRole('Wolf')[0] };
}

/** What the browser's own settings can do to a site's storage. */
export async function storageOf({ context, page }, url: string) {
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(url);
  return {
    setQuota: (quotaSize: number) => devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize }),
    wipe: () => devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' }),
  };
}

/** Two taps on one spot, whatever has come under the finger by the second. Touch screens don't always count them. */
export async function tapTwice(control: Locator, between: () => Promise<unknown>) {
  await control.hover();
  const page = control.page();
  // The page's frames are held meanwhile, so however slow this machine is, the second tap is a quick one.
  await page.evaluate(() => {
    const { requestAnimationFrame } = window;
    const held = [];
    window.requestAnimationFrame = (callback) => held.push(callback);
    window.releaseFrames = () => {
      window.requestAnimationFrame = requestAnimationFrame;
      held.forEach((callback) => requestAnimationFrame(callback));
    };
  });
  await control.click();
  await between();
  await page.mouse.down();
  await page.mouse.up();
  await page.evaluate(() => window.releaseFrames());
}

/** People on phones of their own, and bots for the rest of a Forest table, in a lobby whose timers never run out. */
export async function amongBots(newPlayer, url: string, names: string[]) {
  const table = await gather(newPlayer, url, names);
  await button(table.host.page, /^Fill up with/).click();
  await expect(members(table.host.page)).toHaveCount(7);
  await lengthenTimers(table.host.page);
  return table;
}

export const showSecrets = (page: Page) => button(page, 'Show (shield the screen)').click();

export async function saveBackup(host: Page, passphrase: string) {
  return inMenu(host, async () => {
    await button(host, 'Save a backup').click();
    const download = host.waitForEvent('download');
    await write(host, 'Passphrase', passphrase);
    const path = await (await download).path();
    await host.keyboard.press('Escape');
    return path;
  });
}
