import { gzipSync } from 'node:zlib';
import { button, makeRoom } from '../support/app';
import { expect, test } from '../support/browser';

test('the first screen needs under 50 kB of code, and a link asks for the room’s code without waiting for that', async ({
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
  const askedForRoom = guest.waitForRequest('**/assets/Room-*.js');
  await guest.route('**/assets/index-*.js', (route) => askedForRoom.then(() => route.continue()));
  await guest.goto(link);
  await expect(guest.getByLabel('Your name')).toBeVisible();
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
