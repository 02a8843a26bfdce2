// Game after game in one room: the finished ones are put away, and can still be read.
import * as app from '../support/app';
import { button, title } from '../support/app';
import { expect, test } from '../support/browser';
import { playToTheEnd } from '../support/browser-ending';

const sheet = (page) => page.getByRole('dialog').last();
const earlierGames = (page) => page.getByRole('list', { name: 'The room’s games' }).getByRole('listitem');

/** The rounds of the entries that the cache holds, joins aside. */
const cachedRounds = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const { name } = (await indexedDB.databases()).find((one) => one.name.startsWith('nightwood-cache'));
    const cache = await result(indexedDB.open(name));
    const rows = await result(cache.transaction('updates').objectStore('updates').getAll());
    cache.close();
    const text = rows.map((row) => new TextDecoder().decode(row)).join();
    const found = text.matchAll(/"kind":"(?!join)\w+","room":"[\w-]+","round":(\d+)/g);
    return [...new Set([...found].map(([, round]) => Number(round)))];
  });

test('a club plays on, a sleeper and a newcomer join its latest game, and the earlier ones open offline @long', async ({
  site,
  newPlayer,
}) => {
  const { people, host, guests, link } = await app.amongBots(newPlayer, site.url, ['Ann', 'Boris', 'Chloe', 'Dima']);
  const [boris, , dima] = guests;
  await app.deal(people);
  await app.endPhase(host.page);
  await app.everyoneSees(people, 'Day 1');
  await app.tab(boris.page, 'Chat').click();
  await app.write(boris.page, 'Say something', 'The first game <b>ever</b>');
  await app.tab(host.page, 'Chat').click();
  await app.expectPost(host.page, 'The first game');
  await app.tab(dima.page, 'Chat').click();
  await app.expectPost(dima.page, 'The first game');
  await dima.page.goto('about:blank');

  for (let game = 0; game < 2; game++) {
    await playToTheEnd(host.page);
    await button(host.page, 'Play again').click();
    await expect
      .poll(async () => {
        await host.page.getByRole('button', { name: /without/ }).evaluateAll((all: HTMLElement[]) => all[0]?.click());
        return title(host.page).allInnerTexts();
      })
      .toEqual(['Night 1']);
    await expect.poll(() => cachedRounds(boris.page)).toEqual([game + 1]);
  }

  await test.step('whoever slept finds the end of their own game, and then the present one', async () => {
    await dima.page.goto(link);
    await expect.poll(() => cachedRounds(dima.page)).toEqual([2]);
    await expect(title(dima.page)).toHaveText('Night 1');
    await button(dima.page, 'Menu').click();
    await button(dima.page, 'How the last game ended').click();
    await expect(sheet(dima.page)).toContainText('Who was who');
  });

  await test.step('a newcomer is sent only the present game', async () => {
    const { page } = await newPlayer();
    await app.joinRoom(page, link, 'Emma');
    await expect(title(page)).toHaveText('Night 1');
    await expect.poll(() => cachedRounds(page)).toEqual([2]);
    await button(page, 'Menu').click();
    await button(page, 'Scores').click();
    await expect(page.getByRole('table', { name: 'Standings' }).getByRole('rowheader')).toHaveCount(7);
    // Whether either of them opens here depends on what the mailbox still listed.
    await expect(earlierGames(page)).toHaveText([/^Game 2/, /^Game 1/]);
    const unopened = earlierGames(page).filter({ hasNot: page.getByRole('button') });
    await expect(unopened.filter({ hasNotText: 'wasn’t there' })).toHaveCount(0);
  });

  await test.step('the earlier games are there after a reload with no network', async () => {
    const { page, context } = boris;
    await app.untilCached(page);
    await context.setOffline(true);
    await page.reload();
    await button(page, 'Menu').click();
    await button(page, 'Scores').click();
    await expect(earlierGames(page)).toHaveCount(2);
    await earlierGames(page).last().getByRole('button').dblclick();
    await expect(sheet(page)).toContainText('Verified on this device');
    await button(page, 'The game’s chat').click();
    // The bots may have said more than is drawn at once.
    await sheet(page).getByRole('button', { name: 'Search' }).click();
    await page.getByRole('searchbox').fill('first game');
    await expect(sheet(page).getByRole('log')).toContainText('The first game <b>ever</b>');
  });
});
