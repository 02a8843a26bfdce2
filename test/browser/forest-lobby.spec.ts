import { randomBytes } from '../../src/crypto/bytes';
import { boxFrom, signerFrom } from '../../src/crypto/keys';
import { readLink, roomId } from '../../src/room/link';
import * as app from '../support/app';
import { button, members, tab, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';
import { openHarness } from '../support/browser-harness';
import { signEntry } from '../support/sign-entry';

const alert = (page, text) => page.getByRole('alert').filter({ hasText: text });

test('a bad link says what is wrong with it, and a pasted message opens its room', async ({ site, newPlayer }) => {
  const [host, { page }] = [await newPlayer(), await newPlayer()];
  const link = await app.makeRoom(host.page, site.url, 'Ann');
  const mangled = link.slice(0, -9) + (link.at(-9) === 'a' ? 'b' : 'a') + link.slice(-8);

  await page.goto(link.slice(0, -12));
  await expect(alert(page, 'This link won’t open')).toContainText('The link is cut off.');
  await page.goto(mangled);
  await expect(alert(page, 'This link won’t open')).toContainText('Some letters in the link were changed');

  await app.write(page, 'The room’s link', 'see you at eight');
  await expect(alert(page, 'There is no Nightwood link in this text')).toBeVisible();
  await app.write(page, 'The room’s link', `  [20:01] Ann: играем тут 👉 ${link.slice(0, 60)} ${link.slice(60)} come!`);
  await expect(page.getByText(app.sentence('Ann invites you'))).toBeVisible();
  await app.giveName(page, ' ');
  await expect(alert(page, 'Type a name first.')).toBeVisible();
  await app.giveName(page, 'Boris');
  await expect(members(host.page)).toHaveText([/Ann/, /Boris\s*online/]);
});

test('a newcomer waits for an absent host in the lobby, and is let in without another tap', async ({
  site,
  newPlayer,
}) => {
  const [host, { page }] = [await newPlayer(), await newPlayer()];
  const link = await app.makeRoom(host.page, site.url, 'Ann');
  await page.goto(link);
  await expect(page.getByText(app.sentence('Ann invites you'))).toBeVisible();
  await host.page.goto('about:blank');
  await app.giveName(page, 'Boris');

  const knocking = page.getByRole('status').filter({ hasText: 'Knocking on the door' });
  await expect(knocking).toBeInViewport();
  await page.reload();
  await expect(knocking).toBeInViewport();
  await expect(members(page)).toHaveText([/Ann/]);
  await expect(page.getByLabel('Say something')).toHaveCount(0);
  await inspect(page, 'the lobby, from its door');

  await button(page, 'Rules').click();
  await host.page.goto(link);
  await expect(members(host.page)).toHaveCount(2);
  await expect(page.getByText('Knocking on the door')).toHaveCount(0);
  await expect(page.getByRole('dialog', { name: 'Rules' })).toBeVisible();
  await page.keyboard.press('Escape');
  await app.write(page, 'Say something', 'I am in');
  await expect(host.page.getByRole('log')).toContainText('I am in');
});

test('the language follows the browser, can be switched, and is remembered', async ({ site, newPlayer }) => {
  const { page } = await newPlayer({ locale: 'ru-RU', viewport: { width: 360, height: 640 } });
  await page.goto(site.url);
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
  await button(page, 'Создать комнату: Лесная Возня').click();
  await app.write(page, 'Ваше имя', 'Аня');
  await expect(button(page, 'Ждём ещё 4 игроков')).toBeDisabled();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await button(page, 'Меню').click();
  await button(page, 'English').click();
  await page.reload();
  await expect(button(page, 'Waiting for 4 more players')).toBeDisabled();
});

test('names stay text; the host shares, removes and only hosts; a latecomer watches @long', async ({
  site,
  newPlayer,
}) => {
  const names = ['Host', '<img src=x onerror=a()>', 'Аня', 'Aня', 'محمد 🦊', '李小龙', 'Pest'];
  const { people, host, guests, link } = await app.gather(newPlayer, site.url, names);
  const shown = ['<img src=x onerror=a()>', 'Аня', 'Aня (2)', 'محمد 🦊', '李小龙'];

  await button(host.page, 'QR code').click();
  await expect(host.page.getByRole('img', { name: 'A QR code of the room’s link' })).toBeVisible();
  await host.page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await host.page.reload();
  await button(host.page, 'Share').click();
  expect(await host.page.evaluate(() => window.shared.url)).toBe(link);

  const pest = people.pop();
  await button(host.page, 'Remove Pest').click();
  await button(host.page, 'Remove').click();
  await expect(title(pest.page)).toHaveText('The host removed you from this room');
  await expect(members(guests[0].page).locator('bdi')).toHaveText(['Host', ...shown]);
  await button(host.page, 'Watch').click();
  await expect(members(guests[0].page).first()).toContainText('watching');

  const newLink = await host.page.getByLabel('The room’s link').inputValue();
  await app.lengthenTimers(host.page, ['Night']);
  await button(host.page, 'Start the game').click();
  await app.everyoneSees(people, 'Night 1');
  const late = await newPlayer();
  await late.page.goto(newLink);
  await expect(late.page.getByText('A game is under way.')).toBeVisible();
  await app.giveName(late.page, 'Аня');
  for (const { page } of [host, late]) {
    await expect(page.getByText('You are watching')).toBeVisible();
    await expect(page.locator('[data-seat] bdi')).toHaveText(shown);
    await expect(page.locator('[data-seat][aria-disabled=false], img[src=x]')).toHaveCount(0);
    await expect(button(page, /Hold to see|Ready/)).toHaveCount(0);
  }
  await tab(late.page, 'Rules').click();
  await expect(late.page.locator('main')).toContainText('A tie exiles nobody.');
});

test('an unreachable relay and an absent host are named, and the room recovers', async ({ site, newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  site.relay.stop();
  const link = await app.makeRoom(host.page, site.url, 'Ann');
  await expect(alert(host.page, 'No relay answers')).toContainText('try another network');
  await host.page.goto('about:blank');

  await app.joinRoom(guest.page, link, 'Boris');
  await expect(alert(guest.page, 'No relay answers')).toBeVisible();
  site.relay.start();
  await button(guest.page, 'Try again').click();
  await expect(alert(guest.page, 'The host is away')).toContainText('Ask them to open the room');

  await host.page.goto(link);
  await expect(members(guest.page)).toHaveText([/Ann/, /Boris/]);
  await expect(guest.page.getByRole('alert')).toHaveCount(0);
});

test('a full table and a full room each say so, and let people in as places free up @long', async ({
  site,
  newSite,
  newPlayer,
}) => {
  const [host, guest, crowd] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const link = await app.makeRoom(host.page, site.url, 'Ann');
  const { secret, host: founder } = readLink(link);
  const room = roomId(founder);
  const joins = Array.from({ length: 31 }, (_, i) => {
    const seed = randomBytes(32);
    const body = {
      kind: 'join',
      room,
      round: 0,
      order: 1,
      box: boxFrom(seed).key,
      name: `Guest ${i}`,
      plays: true,
      ticket: 'A'.repeat(43),
    };
    return signEntry(signerFrom(seed), body).bytes;
  });
  const harness = await openHarness(crowd.page, await newSite({ serves: 'harness' }));
  await harness.join({ room, secret, relays: [site.relay.url] });
  await harness.add(joins);
  await expect(members(host.page)).toHaveCount(32);

  await guest.page.goto(link);
  await expect(alert(guest.page, 'This room is full')).toContainText('Ask the host to free a place');
  await button(host.page, 'Remove Guest 7').click();
  await button(host.page, 'Remove').click();
  await expect(title(guest.page)).toHaveText('This link no longer works');
  await guest.page.goto(await host.page.getByLabel('The room’s link').inputValue());
  await app.giveName(guest.page, 'Boris');
  await expect(guest.page.getByText('All the seats are taken')).toBeVisible();

  await test.step('in a full room’s game, a player on a new phone asks for their seat and is given it', async () => {
    await app.lengthenTimers(host.page);
    await button(host.page, 'Start the game').click();
    await button(host.page, 'Deal without waiting').click();
    const { page } = await newPlayer();
    await page.goto(host.page.url());
    await expect(page.getByText('back on a new phone')).toBeVisible();
    await page.getByLabel('Your name').fill('Zoe');
    await inspect(page, 'a full room');
    await button(page, 'Ask for my seat').click();
    await expect(host.page.getByText(app.sentence('Asking for a seat: Zoe'))).toBeVisible();
    await inspect(host.page, 'someone at the door');
    await button(host.page, 'Hand a seat over').click();
    await host.page.getByRole('combobox', { name: 'Seat' }).selectOption('3');
    await host.page.getByRole('combobox', { name: 'Goes to' }).selectOption({ label: 'Zoe (at the door)' });
    await button(host.page, 'Hand it over').click();
    await app.pick(page, 'Ann');
  });
});

test('blocked or full storage is named, with a way to play all the same', async ({ site, newPlayer }) => {
  const [host, blocked] = [await newPlayer(), await newPlayer()];
  await host.page.goto(site.url);
  const storage = await app.storageOf(host, site.url);
  await storage.setQuota(1);
  await button(host.page, 'Make a room: Forest Fuss').click();
  await expect(alert(host.page, 'Storage is full')).toContainText('Free some space');
  await storage.setQuota(100_000_000);
  await button(host.page, 'Try again').click();
  await app.giveName(host.page, 'Ann');
  await expect(members(host.page)).toHaveText([/Ann\s*you · host/]);

  // What Chromium does when a site's data is blocked in its settings.
  await blocked.context.addInitScript(() => {
    const deny = () => {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: deny });
    IDBFactory.prototype.open = deny;
    ServiceWorkerContainer.prototype.register = async () => deny();
  });
  await blocked.page.goto(host.page.url());
  await expect(alert(blocked.page, 'This browser won’t save the game')).toContainText('Allow this site to keep data');
  await button(blocked.page, 'Play without saving').click();
  await app.giveName(blocked.page, 'Boris');
  await expect(members(host.page)).toHaveCount(2);
  await expect(blocked.page.getByText('Playing without saving')).toBeVisible();
});
