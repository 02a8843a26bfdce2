import * as app from '../support/app';
import { button, members, sentence, tab, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';
import { playToTheEnd } from '../support/browser-ending';

async function leave(page, screen?) {
  await button(page, 'Menu').click();
  await button(page, 'Leave the room').click();
  if (screen) await inspect(page, screen);
  await button(page, 'Leave').click();
  await expect(title(page)).toHaveText('You have left the room');
}

test('a guest leaves the lobby, a game and its ending, and the room goes on without them', async ({
  site,
  newPlayer,
}) => {
  const { people, host, guests, link } = await app.amongBots(newPlayer, site.url, ['Ann', 'Boris']);
  const [boris] = guests;

  await test.step('from the lobby, with no network at first', async () => {
    await app.write(boris.page, 'Say something', 'back soon');
    await app.untilCached(boris.page);
    await boris.cutOff();
    await button(boris.page, 'Menu').click();
    await inspect(boris.page, 'a guest’s menu');
    await button(boris.page, 'Leave the room').click();
    await button(boris.page, 'Leave').click();
    await expect(title(boris.page)).toHaveText('Leaving the room…');
    await boris.restore();
    await expect(title(boris.page)).toHaveText('You have left the room');
    await inspect(boris.page, 'having left');
    await expect(members(host.page)).toHaveCount(6);
    await expect(host.page.getByRole('log')).toContainText('Boris (left) back soon');
    await button(boris.page, 'Come back').click();
    await expect(members(host.page)).toHaveCount(7);
  });

  await test.step('in play: the seat is offered back, then to a bot, and no phase waits', async () => {
    await app.deal(people);
    await leave(boris.page, 'leaving a game');
    await expect(host.page.getByText(sentence('Boris has left the room'))).toBeVisible();
    await expect(host.page.locator('footer')).toContainText('of 6 ready');
    await inspect(host.page, 'an empty seat');
    await button(host.page, 'Substitute').click();
    await expect(host.page.getByRole('combobox', { name: 'Seat' })).toHaveValue('6');
    await host.page.keyboard.press('Escape');
    // The game goes on behind the leaver's screen, but its curtains must not pass over it.
    await boris.page.emulateMedia({ reducedMotion: 'no-preference' });
    await boris.page.evaluate(() => {
      const hasLeft = () => document.body.textContent.includes('You have left the room');
      const look = () => (window.sawCurtain ||= hasLeft() && document.querySelector('[data-mood]') !== null);
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    });
    await button(host.page, 'Ready').click();
    await expect(title(host.page)).toHaveText('Day 1');

    await button(host.page, 'Let a bot play').click();
    await expect(host.page.getByText(sentence('A bot now plays for Boris'))).toBeVisible();
    await button(boris.page, 'Come back').click();
    await button(host.page, 'Menu').click();
    await button(host.page, 'Hand a seat over').click();
    await host.page.getByRole('combobox', { name: 'Seat' }).selectOption({ label: 'Boris' });
    await host.page.getByRole('combobox', { name: 'Goes to' }).selectOption({ label: 'Boris' });
    await button(host.page, 'Hand it over').click();
    await expect(host.page.getByText(sentence('handed the seat back to Boris'))).toBeVisible();
    await expect(host.page.getByText('A bot now plays')).toHaveCount(0);
    expect((await app.readCard(boris.page)).role).toBe(boris.role);
    expect(await boris.page.evaluate(() => window.sawCurtain)).toBe(false);
    await boris.page.emulateMedia({ reducedMotion: 'reduce' });
  });

  await test.step('the ending is never called unverified, and the chat keeps its order', async () => {
    for (const { page } of people) {
      await page.evaluate(() => {
        const look = () => (window.sawDoubt ||= document.body.textContent.includes('Not verified'));
        new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
      });
    }
    // A slow disk keeps the reveal well behind the last result.
    await host.page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        const isReveal = this.name === 'entries' && new TextDecoder().decode(value).includes('"kind":"reveal"');
        const stall = () => document.querySelector('.verdict') || (this.count().onsuccess = stall);
        if (isReveal) stall();
        return put.call(this, value, key);
      };
    });
    await playToTheEnd(host.page);
    for (const { page } of people) {
      await expect(page.locator('main')).toContainText('Verified on this device');
      expect(await page.evaluate(() => window.sawDoubt)).toBe(false);
    }
    await tab(boris.page, 'Chat').click();
    await app.write(boris.page, 'Say something', 'good game');
    const log = boris.page.getByRole('log');
    await expect(log).toContainText(/After the game\s*Boris\s+good game\s*$/);
    await log.press('Home');
    await expect(log).toContainText(/^\s*Before the game\s*Boris\s+back soon/);
  });

  await test.step('at the end: a name is corrected, and the rematch leaves the leaver out', async () => {
    await host.page.evaluate(() => localStorage.setItem('nightwood:1:name', 'From another room'));
    await app.inMenu(host.page, async () => {
      await button(host.page, 'Change your name').click();
      await expect(host.page.getByRole('textbox', { name: 'Your name' })).toHaveValue('Ann');
      await app.write(host.page, 'Your name', 'Anna');
      await expect(host.page.getByRole('dialog')).toHaveCount(1);
    });
    await leave(boris.page);
    await expect(host.page.getByText(sentence('handed the seat'))).toHaveCount(0);
    await button(host.page, 'Change the table').click();
    await expect(members(host.page)).toHaveCount(6);
    await button(host.page, 'Start the game').click();
    await expect(host.page.locator('[data-seat] bdi')).toHaveText([
      'Anna',
      'Acorn',
      'Bramble',
      'Clover',
      'Dewdrop',
      'Ember',
    ]);
    expect(host.page.url()).toBe(link);
  });
});

test('a guest removed by mistake returns; a game is abandoned; the host leaves; a guest forgets the room @long', async ({
  site,
  newPlayer,
}) => {
  const { people, host, guests } = await app.amongBots(newPlayer, site.url, ['Ann', 'Boris', 'Chloe']);
  const [boris, chloe] = guests;
  await app.deal(people);

  await test.step('the new link lets Boris back in, and the host gives him his seat', async () => {
    await button(host.page, 'Menu').click();
    await button(host.page, 'Remove people').click();
    await host.page.getByRole('checkbox', { name: 'Boris' }).check();
    await button(host.page, 'Remove').click();
    await expect(boris.page.getByText('ask for the room’s new link')).toBeVisible();
    const newLink = await host.page.getByLabel('The room’s link').inputValue();
    await host.page.keyboard.press('Escape');
    await app.joinRoom(boris.page, newLink, 'Boris');
    await expect(boris.page.getByText('Your seat is still empty')).toBeVisible();
    await button(host.page, 'Give the seat back').click();
    await app.pick(boris.page, 'Ann');
  });

  await test.step('guests are told of an abandoned game, and see its roles', async () => {
    await button(host.page, 'Host’s controls').click();
    await button(host.page, 'Abandon the game').click();
    await button(host.page, 'Abandon the game').click();
    await expect(chloe.page.getByText('The host abandoned the game')).toBeVisible();
    await inspect(chloe.page, 'the lobby after an abandoned game');
    await button(chloe.page, 'See who was who').click();
    const cast = chloe.page.getByRole('list', { name: 'Who was who' }).getByRole('listitem');
    for (const { name, role } of people) await expect(cast.filter({ hasText: name })).toContainText(role);
    await inspect(chloe.page, 'an abandoned game');
    await button(chloe.page, 'What really happened').click();
    await expect(chloe.page.getByRole('dialog', { name: 'What really happened' })).toContainText(
      'stopped before its end',
    );
    await inspect(chloe.page, 'the story of an abandoned game');
  });

  await test.step('the host names the next one, and leaves', async () => {
    await button(host.page, 'Menu').click();
    await button(host.page, 'Leave the room').click();
    await expect(button(host.page, 'Leave')).toBeDisabled();
    await host.page.getByRole('combobox', { name: 'Who hosts after you?' }).selectOption({ label: 'Boris' });
    await inspect(host.page, 'a host leaving');
    await button(host.page, 'Leave').click();
    await expect(title(host.page)).toHaveText('You have left the room');
    await expect(button(boris.page, 'Start the game')).toBeEnabled();
    await expect(members(boris.page)).toHaveCount(6);
  });

  await test.step('forgetting the room leaves it, so joining again gives no namesake', async () => {
    const link = chloe.page.url();
    await chloe.page.goto(site.url);
    await button(chloe.page, 'Forget this room').click();
    await inspect(chloe.page, 'forgetting a room');
    await chloe.page.getByRole('dialog').getByRole('button', { name: 'Forget this room' }).click();
    await expect(members(boris.page)).toHaveCount(5);
    await expect(chloe.page.getByText('Your rooms')).toHaveCount(0);
    await app.joinRoom(chloe.page, link, 'Chloe');
    await expect(members(boris.page).last().locator('bdi')).toHaveText('Chloe');
  });
});

test('news of an abandoned game can’t pass for the next one’s, and a host is warned of an absent successor', async ({
  site,
  newPlayer,
}) => {
  const { people, host, guests } = await app.amongBots(newPlayer, site.url, ['Ann', 'Boris']);
  const [{ page }] = guests;
  await app.deal(people);
  await button(host.page, 'Host’s controls').click();
  await button(host.page, 'Abandon the game').click();
  await button(host.page, 'Abandon the game').click();
  await expect(page.getByText('The host abandoned the game')).toBeVisible();
  await app.deal(people);
  await expect(page.getByText('The game before this one was abandoned')).toBeVisible();
  await expect(page.getByText('The host abandoned the game')).toHaveCount(0);

  await page.close();
  await button(host.page, 'Menu').click();
  await button(host.page, 'Leave the room').click();
  await host.page.getByRole('combobox', { name: 'Who hosts after you?' }).selectOption({ index: 1 });
  await expect(host.page.getByRole('alert').filter({ hasText: 'it has no host' })).toBeVisible();
  await expect(button(host.page, 'Leave anyway')).toBeEnabled();
  await inspect(host.page, 'an absent successor');
});

test('the news that a bot plays a leaver’s seat goes when that seat is exiled @long', async ({ site, newPlayer }) => {
  const { people, host, guests } = await app.forestDay(newPlayer, site.url);
  const leaver = guests.find(({ role }) => role === 'Hare');
  const others = people.filter((person) => person !== leaver);
  const news = (page) => page.getByText(sentence(`A bot now plays for ${leaver.name}`));
  await leave(leaver.page);
  await button(host.page, 'Let a bot play').click();
  for (const { page } of others) {
    await expect(news(page)).toBeVisible();
    await app.pick(page, leaver.name);
  }
  await app.endPhase(host.page);
  await app.everyoneSees(others, 'Night 2');
  for (const { page } of others) await expect(news(page)).toHaveCount(0);
});
