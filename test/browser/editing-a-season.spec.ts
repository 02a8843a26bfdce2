import { readFileSync } from 'node:fs';
import { button, giveName, joinRoom, makeRoom, members, sentence, tab, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';

const NAME = '<b>Winter</b> & co';
const SMALL = { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' };
const card = (page) => page.getByRole('region', { name: 'Season' });
const differences = (place) => place.getByRole('list', { name: 'How it differs from the book' }).getByRole('listitem');
const DIFFERENCES = ['7 days', 'Blonde × 2', 'Left out: Athlete', 'Trust is hidden'];

test('a season is edited, saved and shared, and the rule book follows it', async ({ site, newPlayer }) => {
  const [{ page }, { page: guest }] = [await newPlayer(SMALL), await newPlayer(SMALL)];
  await joinRoom(guest, await makeRoom(page, site.url, 'Ann', 'Cabin in the Woods 3'), 'Boris');
  const sheet = page.getByRole('dialog', { name: 'Season' });

  await test.step('quick taps add up, and a guest sees the result', async () => {
    await button(page, 'Edit, save or open a season').click();
    await page.getByLabel('The season’s name').fill(NAME);
    await button(page, 'Blonde: more').click();
    await button(page, 'Athlete: fewer').click();
    await button(page, 'Days: fewer').evaluate((fewer: HTMLElement) => [1, 2, 3].forEach(() => fewer.click()));
    await page.getByRole('switch', { name: 'Trust is public' }).click();
    await expect(differences(card(guest))).toHaveText(DIFFERENCES);
    await expect(card(guest).getByRole('heading', { level: 3 })).toHaveText(NAME);
    await inspect(page, 'the season’s editor');
  });

  await button(page, 'Save').click();
  await button(page, 'Save on this device').click();
  const link = await page.getByLabel('The season’s link').inputValue();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'As a file').click()]);
  const file = readFileSync(await download.path(), 'utf8');

  await test.step('a broken file changes nothing, a mended one opens, and the saved season comes back', async () => {
    const choose = (text) =>
      page.getByLabel('Choose a file').setInputFiles({ name: 'w.json', mimeType: '', buffer: Buffer.from(text) });
    await button(page, 'Open').click();
    await choose(file.replace('"days": 7', '"days": 70'));
    await expect(sheet.getByRole('alert')).toContainText(/Line \d+, column 11\. Field “.days.”\. .* from 1 to 20/);
    await expect(differences(card(page))).toHaveText(DIFFERENCES);
    await inspect(page, 'a broken season');
    await choose(file.replace('"days": 7', '"days": 5'));
    await expect(differences(card(guest)).first()).toHaveText('5 days');
    await button(page, 'Open').click();
    await button(page, /^<b>Winter/).click();
    await expect(sheet).toContainText(sentence(`Now in the lobby: “${NAME}”`));
    await page.keyboard.press('Escape');
  });

  await test.step('a tap on a standard season sets it aside, and loses nothing', async () => {
    await button(page, 'Even').click();
    await expect(card(guest)).toContainText('Even odds');
    await button(page, 'Custom').click();
    await expect(differences(card(guest))).toHaveText(DIFFERENCES);
  });

  await test.step('its link starts a room of twenty, whose rule book follows it', async () => {
    await page.close();
    await guest.goto(link);
    await expect(title(guest)).toHaveText(NAME);
    await inspect(guest, 'a season’s page');
    await button(guest, 'Start a room with it').click();
    await giveName(guest, 'Boris');
    await expect(differences(card(guest))).toHaveText(DIFFERENCES);
    await button(guest, /^Fill up with/).click();
    for (let players = 11; players < 20; players++) {
      await expect(members(guest)).toHaveCount(players);
      await button(guest, 'Add a bot').press('Enter');
    }
    await expect(members(guest)).toHaveCount(20);
    await expect(button(guest, 'Add a bot')).toBeDisabled();

    await button(guest, 'Start the game').click();
    await tab(guest, 'Rules').click();
    const book = guest.getByRole('main');
    await expect(book).toContainText('There is food for 7 days');
    await expect(book.getByRole('heading', { name: 'Blonde × 2' })).toBeVisible();
    await expect(book.getByRole('heading', { name: 'Athlete' })).toHaveCount(0);
  });
});
