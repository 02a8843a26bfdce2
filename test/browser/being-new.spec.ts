import * as app from '../support/app';
import { button, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';

const cards = (page) => page.getByRole('region', { name: 'How to play' }).getByRole('listitem');
const tip = (page) => page.getByRole('complementary', { name: 'Tip' });

test('a guest gets the game in three cards and then tips, and the host saves the table for another room', async ({
  site,
  newPlayer,
}) => {
  const { people, host, guests } = await app.amongBots(newPlayer, site.url, ['Ann', 'Boris']);
  const [{ page }] = guests;
  await expect(cards(page)).toHaveCount(3);
  await expect(cards(page).last()).toBeInViewport();
  await expect(cards(host.page)).toHaveCount(0);
  await button(host.page, 'Wolves: more').click();
  await expect(cards(page).first()).toContainText('Of 7 animals, 3 are predators');

  await button(host.page, 'Save this table for next time').click();
  await app.write(host.page, 'A name for it', '<b>Friday</b>');
  await expect(host.page.getByText('Saved on this device.')).toBeVisible();
  await inspect(host.page, 'saved tables');
  await host.page.keyboard.press('Escape');

  await app.deal(people);
  for (const person of people) {
    expect(person.text).toContain('How to win:');
    await expect(tip(person.page)).toContainText('At night everyone taps an animal');
    await expect(person.page.locator('[data-seat]').last()).toBeInViewport({ ratio: 1 });
  }
  await button(host.page, 'No more tips').click();
  await app.endPhase(host.page);
  await expect(tip(page)).toContainText('By day the forest exiles');
  await expect(tip(host.page)).toHaveCount(0);
  await app.inMenu(host.page, () => host.page.getByRole('switch', { name: /^Tips/ }).click());
  await expect(tip(host.page)).toContainText('By day the forest exiles');
  await app.whileHolding(page, /^Only for you/, () => expect(page.locator('.secret .held')).toBeVisible());

  await button(host.page, 'Host’s controls').click();
  await button(host.page, 'Abandon the game').click();
  await button(host.page, 'Abandon the game').last().click();
  await expect(title(page)).toHaveText('Forest Fuss');
  await expect(button(page, 'How to play')).toHaveAttribute('aria-expanded', 'false');
  await button(page, 'How to play').click();
  await expect(cards(page)).toHaveCount(3);

  await host.page.goto(site.url);
  await button(host.page, 'On one phone: Cabin in the Woods 3').click();
  await button(host.page, '<b>Friday</b>').click();
  await expect(title(host.page)).toHaveText('Forest Fuss');
  await expect(button(host.page, '<b>Friday</b>')).toHaveAttribute('aria-pressed', 'true');
  await expect(host.page.getByRole('listitem').filter({ hasText: 'Wolves' })).toContainText('2');
});
