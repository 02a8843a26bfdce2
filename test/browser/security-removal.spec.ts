import * as app from '../support/app';
import { button, title } from '../support/app';
import { expect, test } from '../support/browser';

test('a player removed in mid-game is cut off, a sleeper catches up, and only the new link lets anyone in @long', async ({
  site,
  newPlayer,
}) => {
  const { people, host, guests, link } = await app.forestDay(newPlayer, site.url);
  const [pest, sleeper, ...awake] = guests;
  await sleeper.page.goto('about:blank');

  await button(host.page, 'Menu').click();
  await button(host.page, 'Remove people').click();
  await host.page.getByRole('checkbox', { name: pest.name }).check();
  await expect(host.page.getByText('A player’s seat stays in the game')).toBeVisible();
  await button(host.page, 'Remove').click();
  await expect(title(pest.page)).toHaveText('The host removed you from this room');
  await expect(host.page.getByLabel('The room’s link')).not.toHaveValue(link);
  const newLink = await host.page.getByLabel('The room’s link').inputValue();
  await host.page.keyboard.press('Escape');
  for (const { page } of awake) await expect(page).toHaveURL(newLink);
  await app.linkedTo(host.page, awake.length);
  await app.endPhase(host.page);

  await sleeper.page.goto(link);
  await app.everyoneSees(
    people.filter((person) => person !== pest),
    'Night 2',
  );
  await expect(sleeper.page.getByText(app.sentence(`removed the player in ${pest.name}’s seat`))).toBeVisible();
  await expect(sleeper.page).toHaveURL(newLink);

  const { page } = await newPlayer();
  await page.goto(link);
  await expect(title(page)).toHaveText('This link no longer works');
  await page.goto(newLink);
  await app.giveName(page, 'Fay');
  await expect(page.getByText('You are watching')).toBeVisible();
  await page.goto(link);
  await expect(page).toHaveURL(newLink);
  await expect(title(page)).toHaveText('Night 2');
});
