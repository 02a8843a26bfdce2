import { readFile } from 'node:fs/promises';
import { JOURNEYS } from '../room/codes/journeys';
import * as app from '../support/app';
import { button, progress, tile } from '../support/app';
import { expect, test } from '../support/browser';
import { untilAllFetched } from '../support/browser-code';

const sheet = (page) => page.getByRole('dialog', { name: 'Play by code or file' });

async function openSheet(page) {
  await button(page, 'Menu').click();
  await button(page, 'Play by code or file').click();
}

async function closeSheets(page) {
  await button(sheet(page), 'Close').click();
  await button(page.getByRole('dialog', { name: 'Menu' }), 'Close').click();
}

async function paste(page, text) {
  await page.getByLabel('Paste the code').fill(text);
  await button(page, 'Open the code').click();
}

async function takeFile(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'As a file').click()]);
  return { name: download.suggestedFilename(), mimeType: 'text/plain', buffer: await readFile(await download.path()) };
}

async function chooseFile(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose a file').click()]);
  await chooser.setFiles(file);
}

test('with no network, a move and its result are carried by code and by file', async ({ site, newPlayer }) => {
  // The signal may go before the app is installed, and on plain http it never is.
  const uninstalled = (options) => newPlayer({ ...options, serviceWorkers: 'block' });
  const { people, host, guests, wolf } = await app.forestDay(uninstalled, site.url);
  const player = guests.find((guest) => guest !== wolf);
  const other = people.find((person) => person !== player && person !== wolf);
  await Promise.all(people.map(({ page }) => untilAllFetched(page, site)));
  await Promise.all(people.map((person) => person.cutOff()));
  site.relay.stop();

  await test.step('a cut or changed code says so, and changes nothing', async () => {
    await tile(player.page, other.name).click();
    await expect(progress(player.page)).toHaveAttribute('data-progress', /saved|sent/);
    await Promise.all([openSheet(player.page), openSheet(host.page)]);
    const code = await player.page.getByLabel('Your parcel').inputValue();
    await paste(host.page, code.slice(0, 1000));
    await expect(sheet(host.page).getByRole('alert')).toContainText('Part of the code is missing');
    await paste(host.page, code.replace(/(?<=^.{200}\s*)\w/s, '9'));
    await expect(sheet(host.page).getByRole('alert')).toContainText('Some letters in the code were changed');
    await expect(host.page.getByLabel('The answer')).toHaveCount(0);
    await expect(host.page.getByLabel('Ballots').locator('li')).toHaveCount(0);
  });

  await test.step('the move goes as a code through a messenger, and its receipt comes back as one', async () => {
    const travel = (code) =>
      ['wrapped lines', 'quoting', 'text around it'].reduce((text, way) => JOURNEYS[way](text), code);
    await paste(host.page, travel(await player.page.getByLabel('Your parcel').inputValue()));
    await expect(host.page.getByLabel('Ballots').locator('li')).toHaveText([
      new RegExp(`${player.name}.*${other.name}`),
    ]);
    await expect(host.page.getByLabel('For whom')).toHaveText(player.name);
    await paste(player.page, travel(await host.page.getByLabel('The answer').inputValue()));
    await expect(progress(player.page)).toHaveText('Accepted');
    await closeSheets(player.page);
  });

  await test.step('a changed move goes as a file that an editor saved, and the result comes back as one', async () => {
    await tile(player.page, wolf.name).click();
    await expect(progress(player.page)).toHaveAttribute('data-progress', /saved|sent/);
    await openSheet(player.page);
    const file = await takeFile(player.page);
    const edited = JOURNEYS['a BOM'](JOURNEYS.CRLF(file.buffer.toString()));
    await chooseFile(host.page, { ...file, buffer: Buffer.from(edited, 'utf16le') });
    await expect(host.page.getByLabel('Ballots').locator('li')).toHaveText([
      new RegExp(`${player.name}.*${wolf.name}`),
    ]);

    await closeSheets(host.page);
    await app.endPhase(host.page);
    await expect(host.page.locator('main')).toContainText('The herbivores win');
    await openSheet(host.page);
    await chooseFile(player.page, await takeFile(host.page));
    await expect(player.page.locator('main')).toContainText('Victory is yours');
    await expect(player.page.locator('main')).toContainText('Verified on this device');
  });

  await test.step('a parcel for everyone brings the news to someone who sent nothing', async () => {
    const { page } = guests.find((guest) => guest !== player);
    await expect(app.title(page)).toHaveText('Day 1');
    await openSheet(page);
    await paste(page, await host.page.getByLabel('The answer').inputValue());
    await expect(sheet(page).getByRole('alert')).toContainText('This parcel is for someone else');

    await button(host.page, 'Make a parcel for everyone').click();
    const catchUp = host.page.getByRole('dialog', { name: 'A parcel for everyone' });
    const [download] = await Promise.all([host.page.waitForEvent('download'), button(catchUp, 'As a file').click()]);
    await chooseFile(page, await download.path());
    await expect(page.locator('main')).toContainText('The herbivores win');
  });
});
