import * as app from '../support/app';
import { button, members, sentence, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';

const NAMES = ['Ann', 'Boris', 'Chloe', 'Dima', 'Emma'];

test('a second tap neither fills the table twice nor removes two bots, but a stepper counts both', async ({
  site,
  newPlayer,
}) => {
  const { page } = await newPlayer({ reducedMotion: 'reduce' });
  await app.makeRoom(page, site.url, 'Ann');
  await button(page, /^Fill up with/).dblclick();
  await app.tapTwice(button(page, 'Remove Acorn'), () => expect(members(page)).toHaveCount(6));
  await button(page, 'Day: more').dblclick();
  await expect(page.getByRole('group', { name: 'Day' })).toContainText('5:00');
  await expect(members(page).locator('bdi')).toHaveText(['Ann', 'Bramble', 'Clover', 'Dewdrop', 'Ember', 'Fern']);

  await test.step('it does not close the sheet that the first one opened', async () => {
    await app.tapTwice(button(page, 'Menu'), () => expect(page.getByRole('dialog')).toBeVisible());
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('each game, and each pace, keeps its settings', async () => {
    await app.dropTheFox(page);
    await button(page, 'Cabin in the Woods 3').click();
    await button(page, 'Morning: more').click();
    await expect(page.getByRole('group', { name: 'Morning' })).toContainText('3:00');
    await button(page, 'Classic').click();
    await button(page, 'Forest Fuss').click();
    await expect(page.getByRole('group', { name: 'Day' })).toContainText('5:00');
    await expect(button(page, 'Fox: fewer')).toBeDisabled();
    await button(page, 'Cabin in the Woods 3').click();
    await button(page, 'Live').click();
    await expect(page.getByRole('group', { name: 'Morning' })).toContainText('3:00');
  });
});

test('a run of taps counts as one, however long it goes on', async ({ site, newPlayer }) => {
  const { page } = await newPlayer({ reducedMotion: 'reduce' });
  await page.clock.install();
  await app.makeRoom(page, site.url, 'Ann');
  await button(page, /^Fill up with/).click();
  await button(page, 'Remove Acorn').hover();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  for (let tap = 0; tap < 5; tap++) {
    if (tap === 0) await button(page, 'Remove Acorn').click();
    else await page.mouse.down().then(() => page.mouse.up());
    await page.clock.runFor(300);
    await expect(page.locator('.tap-shield')).toHaveCount(1);
  }
  await page.clock.resume();
  await expect(page.locator('.tap-shield')).toHaveCount(0);
  await expect(members(page)).toHaveCount(6);
});

test('on one phone a round is cancelled, a player skipped, and no second tap skips the news or the ending', async ({
  site,
  newPlayer,
}) => {
  const { page } = await newPlayer({ reducedMotion: 'reduce' });
  await page.goto(site.url);
  await button(page, 'On one phone: Forest Fuss').click();
  for (const name of [...NAMES.slice(0, 4), 'Emmma']) await app.write(page, 'A player’s name', name);
  await button(page, 'Rename Emmma').click();
  await app.write(page, 'Their name', 'Emma');
  await expect(members(page).locator('bdi')).toHaveText(NAMES);
  await inspect(page, 'a one-phone lobby');
  await button(page, 'Start the game').click();

  await button(page, 'Pass the phone round').click();
  await inspect(page, 'a cover');
  await button(page, 'Not here: skip').click();
  await expect(page.getByText('Then 3 more turns')).toBeVisible();
  await button(page, 'Cancel the round').click();

  /** Nobody moves, so the game is drawn on its fourth night. Only the last in each round takes the phone. */
  async function goRound(then) {
    await button(page, 'Pass the phone round').click();
    for (let left = 4; left > 0; left--) {
      await expect(page.getByText(`Then ${left} more turn`)).toBeVisible();
      await button(page, 'Not here: skip').press('Enter');
    }
    await button(page, sentence(`I am ${await title(page).locator('bdi').innerText()}`)).click();
    await app.tapTwice(button(page, 'Hide and pass on'), then);
  }
  const shows = (heading) => () => expect(title(page)).toHaveText(heading);
  for (const day of [1, 2, 3]) {
    await goRound(shows(`Day ${day}`));
    await goRound(() => expect(button(page, 'Close the phase')).toBeVisible());
    await app.tapTwice(button(page, 'Close the phase'), shows(`Night ${day + 1}`));
    await expect(page.getByRole('main')).toContainText('Nobody voted');
  }
  await goRound(async () => {
    await shows('The end')();
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  });
  await expect(page.getByRole('main')).toContainText('Verified on this device');

  await test.step('its link tells another browser where the game lives', async () => {
    const other = (await newPlayer()).page;
    await other.goto(page.url());
    await expect(title(other)).toHaveText('This game lives on another device');
    await inspect(other, 'a one-phone link elsewhere');
    const address = page.url();
    await page.goto(address.replace('#/local/', '#/room/'));
    await expect(page).toHaveURL(address);
    await expect(title(page)).toHaveText('The end');
  });
});
