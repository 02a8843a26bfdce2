import * as app from '../support/app';
import { ballots, button, progress, tab, tile, title } from '../support/app';
import { expect, test } from '../support/browser';

test('reloads, a spell offline and a second tab of the host lose nothing @long', async ({ newSite, newPlayer }) => {
  const site = await newSite({ path: '/play/' });
  const { people, host, guests, link } = await app.forestDay(newPlayer, site.url);
  const [boris, chloe, dima] = guests;

  await test.step('a player and the host reload', async () => {
    await app.pick(boris.page, 'Emma');
    await tab(boris.page, 'Chat').click();
    await app.write(boris.page, 'Say something', 'back in a second');
    await expect(tab(host.page, 'Chat')).toContainText('1 new message');
    for (const person of [boris, host]) {
      await person.page.reload();
      await expect(ballots(person.page)).toHaveText([/Boris.*Emma/]);
      expect((await app.readCard(person.page)).role).toBe(person.role);
      await tab(person.page, 'Chat').click();
      await expect(person.page.getByRole('log')).toContainText('back in a second');
      await tab(person.page, 'Table').click();
    }
    await expect(progress(boris.page)).toHaveText('Accepted');
    await app.pick(host.page, 'Dima');
    await expect(ballots(boris.page)).toHaveCount(2);
  });

  await test.step('a player goes offline, reopens the app from the cache, and votes', async () => {
    await app.untilCached(chloe.page);
    await expect(ballots(chloe.page)).toHaveCount(2);
    await chloe.cutOff();
    await chloe.page.goto('about:blank');
    await chloe.page.goto(site.url);
    await chloe.page.getByRole('link', { name: /Forest Fuss.*Game on/ }).click();
    await expect(title(chloe.page)).toHaveText('Day 1');
    await expect(ballots(chloe.page)).toHaveCount(2);
    await expect(chloe.page.getByRole('alert').first()).toContainText('You are offline');
    await tile(chloe.page, 'Dima').click();
    await expect(progress(chloe.page)).toHaveText('Saved on this phone');
    await chloe.page.reload();
    await expect(progress(chloe.page)).toHaveText('Saved on this phone');

    await chloe.restore();
    await expect(progress(chloe.page)).toHaveText('Accepted');
  });

  await test.step('while the host is away a move is sent, and no more', async () => {
    await host.page.goto('about:blank');
    await tile(dima.page, 'Boris').click();
    await expect(progress(dima.page)).toHaveText('Sent');
    await host.page.goto(link);
    await expect(progress(dima.page)).toHaveText('Accepted');
  });

  await test.step('a second tab takes over, and the first can sign nothing, even if it was never told', async () => {
    const second = await host.context.newPage();
    await second.goto(link);
    await expect(title(host.page)).toHaveText('This room is open in another tab');
    await expect(title(second)).toHaveText('Day 1');

    await host.page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => undefined));
    await button(second, 'Host’s controls').click();
    await button(host.page, 'Play here instead').click();
    await expect(title(host.page)).toHaveText('Day 1');
    await second
      .getByRole('dialog')
      .or(title(second).filter({ hasText: 'another tab' }))
      .waitFor();
    await second.evaluate(() => document.querySelector('dialog .primary')?.click());
    await expect(title(second)).toHaveText('This room is open in another tab');

    await app.pick(guests[3].page, 'Ann');
    await app.endPhase(host.page);
    for (const { page } of people) {
      await expect(page.locator('main')).toContainText(app.sentence('Dima is exiled.'));
      await expect(page.getByText('two versions')).toHaveCount(0);
    }
  });
});

test('the app can be installed', { tag: '@whole-browser' }, async ({ site, newPlayer }) => {
  const { page, context } = await newPlayer();
  await page.goto(site.url);
  await app.untilCached(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // Every context of a test is incognito, where nothing installs.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const manifest = JSON.parse((await devtools.send('Page.getAppManifest')).data);
  expect(manifest).toMatchObject({ name: 'Nightwood', display: 'standalone' });
  for (const { src } of manifest.icons)
    expect(await page.evaluate(async (url) => (await fetch(url)).ok, src)).toBe(true);
});
