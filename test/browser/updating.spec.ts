import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as app from '../support/app';
import { button } from '../support/app';
import { expect, test } from '../support/browser';

test.use({ everyoneInstalls: true });

test('a new version is offered on the home screen only, and never reloads an open room', async ({
  newSite,
  newPlayer,
}) => {
  const site = await newSite({ ownCopy: true });
  const { page, context } = await newPlayer();
  await page.goto(site.url);
  await app.untilCached(page);
  await page.reload();
  await app.makeRoom(page, site.url, 'Ann');
  await page.evaluate(() => {
    window.hasNewWorker = false;
    navigator.serviceWorker.addEventListener('controllerchange', () => (window.hasNewWorker = true));
  });

  await appendFile(join(site.folder, 'sw.js'), '\n// The next release.');
  await site.redeploy();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const home = await context.newPage();
  await home.goto(site.url);
  await expect(home.getByText('A new version is ready')).toBeVisible();
  await expect(page.getByText('A new version is ready')).toHaveCount(0);

  const reloaded = home.waitForEvent('load');
  await button(home, 'Update').click();
  await reloaded;
  await expect(button(home, 'Make a room: Forest Fuss')).toBeVisible();
  await expect(home.getByText('A new version is ready')).toHaveCount(0);

  await page.waitForFunction(() => window.hasNewWorker);
  await app.write(page, 'Say something', 'undisturbed');
  await expect(page.getByRole('log')).toContainText('undisturbed');
  expect(await page.evaluate(() => window.hasNewWorker)).toBe(true);
});
