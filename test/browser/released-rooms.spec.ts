// Opens today's app in browsers that hold what the first release stored. See docs/compatibility.md.
import { devices } from '@playwright/test';
import { fixturesOf } from '../released/fixtures';
import * as app from '../support/app';
import { button, sentence, tab, title } from '../support/app';
import { expect, test } from '../support/browser';
import { expectVerified, playToTheEnd } from '../support/browser-ending';
import { importStorage } from '../support/browser-storage';

const { json } = fixturesOf('format-1');
const main = (page) => page.getByRole('main');

/** A browser with this storage, on the home screen. */
async function homeScreen(newPlayer, site, storage, options = {}) {
  const { page } = await newPlayer({ reducedMotion: 'reduce', deviceScaleFactor: 0.5, ...options });
  await importStorage(page, site.url, storage);
  await page.goto(site.url);
  return page;
}

const enter = (page, label) => page.getByRole('link', { name: label }).click();

async function expectInChat(page, texts) {
  await tab(page, 'Chat').click();
  for (const text of texts) await app.expectPost(page, text);
}

test('a live Forest room opens on the host’s phone and a guest’s, and ends verified', async ({ site, newPlayer }) => {
  const { host, guest } = json('forest-storage.json.br');
  const [ann, boris] = await Promise.all([host, guest].map((storage) => homeScreen(newPlayer, site, storage)));

  async function expectOwnGame(page, role, suspect) {
    await expect(title(page)).toHaveText('Day 1');
    expect((await app.readCard(page)).role).toBe(role);
    await tab(page, 'History').click();
    await expect(main(page)).toContainText('Night 1');
    await app.showSecrets(page);
    await expect(main(page)).toContainText(sentence(`You suspected ${suspect}.`));
    await expectInChat(page, ['Ann Who was out last night?', 'Boris Не я 🐇', 'I am the Mole.']);
    await tab(page, 'Table').click();
  }

  // With no relay, each phone can show only what it has stored itself.
  site.relay.stop();
  await Promise.all([enter(ann, /Game on · you host/), enter(boris, sentence('Game on · host: Ann'))]);
  await Promise.all([expectOwnGame(ann, 'Wolf', 'Acorn'), expectOwnGame(boris, 'Fox', 'Bramble')]);
  await expect(app.progress(boris)).toHaveText('Saved on this phone');

  site.relay.start();
  await Promise.all([ann.reload(), boris.reload()]);
  await expect(app.progress(boris)).toHaveText('Accepted');
  await expect(app.ballots(ann).filter({ hasText: /Boris.*Acorn/ })).toHaveCount(1);
  await playToTheEnd(ann);
  await expectVerified(ann, boris);
});

test('a Classic Cabin room opens with a guest’s own notes, and ends verified', async ({ site, newPlayer }) => {
  const { host, guest } = json('cabin-storage.json.br');
  const [ann, boris] = await Promise.all([host, guest].map((storage) => homeScreen(newPlayer, site, storage)));

  async function expectOwnGame(page, role, action) {
    await enter(page, /Game on/);
    await expect(title(page)).toHaveText('Night 2');
    expect((await app.readCard(page)).role).toBe(role);
    await expectInChat(page, ['Ann Mend the bus first', 'Boris I will scavenge']);
    await tab(page, 'History').click();
    await button(page, 'Journal').click();
    await expect(main(page)).toContainText(`You chose: ${action}`);
  }

  await Promise.all([expectOwnGame(ann, 'Psychologist', 'Guard the bus'), expectOwnGame(boris, 'Blonde', 'Scavenge')]);
  await button(boris, 'Suspects').click();
  await expect(boris.getByRole('textbox', { name: sentence('Notes: Acorn') })).toHaveValue('Too quiet');
  await playToTheEnd(ann);
  await expectVerified(ann, boris);
});

test('the language, a solo game and a one-phone game are as they were left', async ({ site, newPlayer }) => {
  const page = await homeScreen(newPlayer, site, json('one-device-storage.json.br'));
  await expect(page.getByRole('link', { name: 'Восстановить из копии' })).toBeVisible();
  await button(page, 'English').click();

  await enter(page, /Game on · Solo with bots/);
  // The first tip, about the card, was dismissed.
  await expect(page.getByRole('complementary', { name: 'Tip' })).toContainText('At night everyone taps an animal');
  expect((await app.readCard(page)).role).toBe('Hare');
  await playToTheEnd(page);
  await expectVerified(page);

  await page.goto(site.url);
  await enter(page, /Game on · On one phone/);
  // Two of the five have had their turn.
  for (const [name, role] of Object.entries({ Chloe: 'Fox', Boris: 'Hare', Dima: 'Hare' })) {
    await button(page, sentence(`I am ${name}`)).click();
    expect((await app.readCard(page)).role).toBe(role);
    await button(page, 'Hide and pass on').click();
  }
  await expect(title(page)).toHaveText('Day 1');
  await playToTheEnd(page);
  await expectVerified(page);
});

test('a guest’s preferences take effect @whole-browser', async ({ site, newPlayer }) => {
  const { guest } = json('forest-storage.json.br');
  const iphone = { userAgent: devices['iPhone 13'].userAgent, hasTouch: true, permissions: ['notifications'] };
  // The site's list of relays is broken, which leaves the copy in localStorage.
  site.network = null;
  const [page, forgetful] = await Promise.all(
    [guest, { ...guest, localStorage: {} }].map((storage) => homeScreen(newPlayer, site, storage, iphone)),
  );
  await Promise.all([page, forgetful].map((each) => enter(each, /Game on/)));

  await expect(title(page)).toHaveText('Day 1');
  for (const dismissed of ['Adding Nightwood to the Home Screen?', 'A bot now plays for Хлоя']) {
    await expect(main(forgetful)).toContainText(sentence(dismissed));
    await expect(main(page)).not.toContainText(sentence(dismissed));
  }
  await app.inMenu(page, async () => {
    for (const name of ['Narrator', 'Sounds', 'Vibration']) {
      await expect(page.getByRole('switch', { name })).toBeChecked();
    }
    await expect(page.getByRole('list', { name: 'Relays' })).toContainText('works');
  });

  // An iPhone is offered no notifications.
  const other = await homeScreen(newPlayer, site, guest, { permissions: ['notifications'] });
  await enter(other, /Game on/);
  await app.inMenu(other, () => expect(other.getByRole('switch', { name: 'Tell me of a new phase' })).toBeChecked());

  await page.goto(site.url);
  await button(page, 'Make a room: Forest Fuss').click();
  await expect(page.getByLabel('Your name')).toHaveValue('Boris');
});
