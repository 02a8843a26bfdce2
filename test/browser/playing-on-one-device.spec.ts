import * as app from '../support/app';
import { button, sentence, tab, title } from '../support/app';
import { expect, test } from '../support/browser';

/** A phone that has visited the site once, and has no network since. It has tried both languages. */
async function offlinePhone(newPlayer, url) {
  const { page, cutOff } = await newPlayer({ reducedMotion: 'reduce' });
  await page.goto(url);
  await app.untilCached(page);
  await button(page, 'Русский').click();
  await app.untilLanguageKept(page, 'ru');
  await button(page, 'English').click();
  await cutOff();
  await page.reload();
  return page;
}

const main = (page) => page.getByRole('main');

test('one tap starts a solo game, which teaches its rules and finishes with the network off', async ({
  site,
  newPlayer,
}) => {
  const page = await offlinePhone(newPlayer, site.url);
  await button(page, 'Solo with bots: Forest Fuss').click();
  await expect(title(page)).toHaveText('Night 1');
  await expect(page.locator('[data-seat]')).toHaveCount(7);
  await expect(page.getByRole('timer')).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);

  const tip = page.getByRole('complementary', { name: 'Tip' });
  await expect(tip).toContainText('Hold the card to see which you are');
  await button(page, 'Got it').click();
  await expect(tip).toContainText('At night everyone taps an animal');
  await button(page, 'Got it').click();
  const { role } = await app.readCard(page);
  await app.pick(page, 'Acorn');
  await button(page, 'Ready').click();

  await expect(title(page)).toHaveText('Day 1');
  await page.reload();
  await expect(tip).toContainText('By day the forest exiles');
  expect((await app.readCard(page)).role).toBe(role);
  await tab(page, 'Chat').click();
  await button(page, 'Quick lines').click();
  await button(page, 'I am…').click();
  await button(page, 'I am the Mole.').click();
  await expect(page.getByRole('log')).toContainText('Newcomer I am the Mole.');
  await app.inMenu(page, () => button(page, 'Русский').click());
  await app.expectPost(page, 'Newcomer Я — Крот.');
  await button(page, 'Меню').click();
  await button(page, 'English').click();
  await page.keyboard.press('Escape');
  await tab(page, 'Table').click();

  for (let phase = 'Day 1'; phase !== 'The end'; phase = await title(page).innerText()) {
    await expect(button(page, /^(Ready|Skip to the end)$/)).toBeVisible();
    if (await button(page, 'Skip to the end').isVisible()) {
      await button(page, 'Skip to the end').click();
      await expect(title(page)).toHaveText('The end');
    } else {
      await button(page, 'Ready').click();
      await expect(title(page)).not.toHaveText(phase);
    }
  }
  await expect(main(page)).toContainText('Verified on this device');
  await button(page, 'Play again').click();
  await expect(title(page)).toHaveText('Night 1');
});

test('five people pass one phone round, through a reload, to the end of a game with the network off', async ({
  site,
  newPlayer,
}) => {
  const NAMES = ['Ann', 'Boris', 'Chloe', 'Dima', 'Emma'];
  const page = await offlinePhone(newPlayer, site.url);
  await button(page, 'On one phone: Forest Fuss').click();
  await button(page, 'Add').click();
  await expect(page.getByRole('alert')).toContainText('Type a name first.');
  for (const name of NAMES) await app.write(page, 'A player’s name', name);
  await expect(app.members(page)).toHaveCount(5);
  await button(page, 'Start the game').click();

  const covered = async () => {
    await expect(title(page)).toContainText('Pass the phone to');
    return title(page).locator('bdi').innerText();
  };
  const orders = [];
  async function goRound(count, turn) {
    await button(page, 'Pass the phone round').click();
    const order = [];
    for (let i = 0; i < count; i++) {
      const name = await covered();
      await expect(page.locator('body')).not.toContainText(/Wolf|Mole|Hare|Fox|Beaver/);
      await button(page, sentence(`I am ${name}`)).click();
      await turn(name, i);
      await button(page, 'Hide and pass on').click();
      order.push(name);
    }
    orders.push(order);
    return order;
  }

  const roles = {};
  const buttons = new Set();
  const tip = page.getByRole('complementary', { name: 'Tip' });
  const order = await goRound(5, async (name, i) => {
    roles[name] = (await app.readCard(page)).role;
    // A wolf may not name a wolf, but on the first night nobody hunts.
    await app.pick(page, name === 'Ann' ? 'Boris' : 'Ann');
    await expect(tip, 'whatever the last person did with theirs').toContainText('Hold the card');
    buttons.add(await page.getByRole('button').count());
    if (i === 0) await button(page, 'No more tips').click();
    if (i !== 2) return;
    await page.reload();
    expect(await covered()).toBe(name);
    await button(page, sentence(`I am ${name}`)).click();
    await expect(app.progress(page)).toHaveText('Accepted');
  });
  expect(order.toSorted()).toEqual(NAMES);
  expect(buttons.size, 'every role has the same controls').toBe(1);

  const predators = NAMES.filter((name) => ['Wolf', 'Fox'].includes(roles[name]));
  for (const [day, exiled] of predators.entries()) {
    if (day > 0) {
      await button(page, 'Out? Make a prediction').click();
      await page.getByRole('dialog').getByRole('button', { name: predators[0] }).click();
      await button(page, 'Herbivores').click();
      await button(page, 'Save the prediction').click();
      await goRound(5 - day, async () => undefined);
    }
    await expect(title(page)).toHaveText(`Day ${day + 1}`);
    await goRound(5 - day, async (name) => {
      await expect(app.ballots(page)).toHaveCount(0);
      if (name !== exiled) await app.pick(page, exiled);
      if (day > 0 || roles[name] !== 'Mole') return;
      await app.whileHolding(page, /^Only for you/, () => expect(main(page)).toContainText(/is a (pred|herb)/));
    });
    await expect(app.ballots(page)).toHaveCount(4 - day);
    // Five people come in one same order five times running once in 200 million.
    while (orders.length < 5 && new Set(orders.map(String)).size === 1) {
      await button(page, 'Go round again').click();
      const again = [];
      for (let i = 0; i < 5; i++) {
        again.push(await covered());
        await button(page, /^I am /).click();
        await button(page, 'Hide and pass on').click();
      }
      orders.push(again);
    }
    await button(page, 'Close the phase').click();
  }
  expect(new Set(orders.map(String)).size).toBeGreaterThan(1);
  await expect(main(page)).toContainText('The herbivores win');
  await expect(main(page)).toContainText('Verified on this device');
  await button(page, 'Scores').click();
  await expect(page.getByRole('table', { name: 'Standings' }).getByRole('rowheader')).toHaveCount(5);
  await expect(page.getByRole('list', { name: 'Who guessed what' })).toHaveText(/1 point\s+The herbivores win\s+right/);
  await page.keyboard.press('Escape');

  await button(page, 'Play again').click();
  // Two people, since one of the five had turned the tips off anyway.
  await goRound(2, async () => {
    await expect(page.locator('[data-seat]')).toHaveCount(5);
    await expect(tip, 'after a first game').toHaveCount(0);
  });
});

test('bots play for a host whose network went before the app was installed', async ({ site, newPlayer }) => {
  const { page, cutOff } = await newPlayer({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  await app.makeRoom(page, site.url, 'Ann');
  await cutOff();
  await button(page, /^Fill up with/).click();
  await expect(app.members(page)).toHaveCount(7);
  await app.lengthenTimers(page, ['Night']);
  await button(page, 'Start the game').click();
  await expect(title(page)).toHaveText('Night 1');
  // A phase closes only when every bot has had its say.
  await app.endPhase(page);
  await expect(title(page)).toHaveText('Day 1');
});
