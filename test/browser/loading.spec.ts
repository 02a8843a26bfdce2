import { gzipSync } from 'node:zlib';
import { button, gather, joinRoom, makeRoom, members, title, untilCached } from '../support/app';
import { expect, test } from '../support/browser';
import { codeFiles, untilAllFetched } from '../support/browser-code';

test.use({ everyoneInstalls: true });

test('the first screen needs under 50 kB of code, and a link asks for the room’s code and words without waiting for that', async ({
  site,
  newPlayer,
}) => {
  const [{ page: host }, { page: guest }] = [await newPlayer({ serviceWorkers: 'block' }), await newPlayer()];
  const scripts = [];
  host.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await host.goto(site.url);
  await expect(button(host, 'Make a room: Forest Fuss')).toBeVisible();
  const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
  expect(Math.max(...sizes)).toBeGreaterThan(10_000);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(50_000);

  const link = await makeRoom(host, site.url, 'Ann');
  const askedForRoom = Promise.all(
    ['Room', 'locales/en/home', 'locales/en/room'].map((name) => guest.waitForRequest(`**/assets/${name}-*.js`)),
  );
  await guest.route('**/assets/index-*.js', (route) => askedForRoom.then(() => route.continue()));
  await guest.goto(link);
  await expect(guest.getByLabel('Your name')).toBeVisible();
});

test('the whole app is under 100 scripts and style sheets, in either language', ({ site }) => {
  for (const language of ['en', 'ru']) expect(codeFiles(site, language).length).toBeLessThan(100);
});

test('a long wait shows one loading screen, from the room’s code to its storage', async ({ site, newPlayer }) => {
  const [{ page: host }, { page: guest }] = [await newPlayer(), await newPlayer()];
  const link = await makeRoom(host, site.url, 'Ann');
  await guest.route('**/assets/Room-*.js', async (route) => {
    await expect(guest.locator('img.busy')).toBeVisible();
    await route.continue();
  });
  await guest.addInitScript(() => {
    window.loaders = new Set();
    const note = () => document.querySelectorAll('img.busy').forEach((loader) => window.loaders.add(loader));
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await guest.goto(link, { waitUntil: 'commit' });
  await expect(guest.getByLabel('Your name')).toBeVisible();
  await expect(guest.locator('img.busy')).toHaveCount(0);
  expect(await guest.evaluate(() => window.loaders.size)).toBe(1);
});

const uninstalled = (newPlayer) => (options) => newPlayer({ ...options, serviceWorkers: 'block' });

test('a guest has the game’s screens before the deal, and fetches the rest once the game is on', async ({
  site,
  newPlayer,
}) => {
  const { host, guests } = await gather(uninstalled(newPlayer), site.url, ['Ann', 'Boris']);
  const [{ page: guest }] = guests;
  await button(host.page, /^Fill up with/).click();
  await expect(members(guest)).toHaveCount(7);
  await expect(guest.getByRole('region', { name: 'The deck' })).toBeVisible();

  const held = [];
  await guest.route('**/assets/*.js', (route) => void held.push(route.request().url()));
  await button(host.page, 'Start the game').click();
  await expect(title(guest)).toHaveText('Night 1');
  await expect.poll(() => held.join()).toMatch(/\/everyday-/);
});

test('a screen that can’t be fetched says so, and opens once it can be', async ({ site, newPlayer }) => {
  const { guests } = await gather(uninstalled(newPlayer), site.url, ['Ann', 'Boris']);
  const [{ page }] = guests;
  const failure = page.getByRole('dialog', { name: 'This part of the app couldn’t be loaded' });

  for (const [file, remedy] of [
    ['everyday-*.js', 'Reload'],
    ['everyday-*.css', 'Try again'],
  ]) {
    await page.route(`**/assets/${file}`, (route) => route.abort());
    await button(page, 'Menu').click();
    await expect(failure).toBeVisible();
    await page.unrouteAll();
    await button(failure, remedy).click();
    await expect(failure).toHaveCount(0);
  }
  await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
});

test('a guest’s tab keeps its screens when a new release replaces the cached files', async ({ site, newPlayer }) => {
  const [{ page: host }, { page: guest }] = [await newPlayer(), await newPlayer()];
  const link = await makeRoom(host, site.url, 'Ann');
  await joinRoom(guest, link, 'Boris');
  await untilCached(guest);
  await untilAllFetched(guest, site);

  await guest.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await guest.context().route('**/assets/*', (route) => route.fulfill({ status: 404 }));
  await button(guest, 'Invite friends').click();
  await button(guest, 'QR code').click();
  await expect(guest.getByRole('img', { name: /QR/ })).toBeVisible();
});
