import * as app from '../support/app';
import { button, sentence, title } from '../support/app';
import { expect, test } from '../support/browser';

test('one phone keeps a secret ballot through a run-off, last words and a win at half', async ({ site, newPlayer }) => {
  const NAMES = ['Ann', 'Boris', 'Chloe', 'Dima', 'Emma'];
  const { page } = await newPlayer({ reducedMotion: 'reduce', deviceScaleFactor: 0.5, serviceWorkers: 'block' });
  const main = page.getByRole('main');
  await page.goto(site.url);
  await button(page, 'On one phone: Forest Fuss').click();
  for (const name of NAMES) await app.write(page, 'A player’s name', name);
  await expect(app.members(page)).toHaveCount(5);
  const houseRules = page.getByRole('region', { name: 'House rules' });
  await expect(houseRules.getByRole('switch')).toHaveCount(0);
  await houseRules.getByRole('heading').click();
  for (const rule of await houseRules.getByRole('switch').all()) await rule.click();
  await expect(houseRules.getByRole('switch', { checked: true })).toHaveCount(4);
  await button(page, 'Start the game').click();

  /** Passes the phone round. Those who have no turn in `turns` are skipped. */
  async function goRound(turns) {
    await button(page, 'Pass the phone round').click();
    for (let left = NAMES.length; left > 0; left--) {
      await expect(main).toContainText(left > 1 ? `Then ${left - 1} more` : 'The last turn');
      const name = await title(page).locator('bdi').innerText();
      if (turns[name]) {
        await button(page, sentence(`I am ${name}`)).click();
        await turns[name]();
      }
      // A tap would wait half a second for the last one's shield.
      await button(page, turns[name] ? 'Hide and pass on' : 'Not here: skip').press('Enter');
    }
  }
  const herbivores = [];
  const readCard = (name) => async () => {
    if (['Hare', 'Mole'].includes((await app.readCard(page)).role)) herbivores.push(name);
  };
  // Of any three of the five, one is a herbivore.
  await goRound(Object.fromEntries(NAMES.slice(0, 3).map((name) => [name, readCard(name)])));
  const [exile] = herbivores;

  await goRound({ Ann: () => app.pick(page, exile), Boris: () => app.pick(page, 'Emma') });
  await expect(button(page, 'Close the phase')).toBeVisible();
  await expect(app.ballots(page)).toHaveCount(0);
  await expect(main).not.toContainText('1 vote');
  await button(page, 'Close the phase').click();

  await expect(title(page)).toHaveText('Day 1: run-off');
  await expect(main).toContainText(sentence(`Votes: ${exile} (1), Emma (1).`));
  await expect(page.locator('[data-seat]')).toHaveCount(2);
  await goRound({ Dima: () => app.pick(page, exile) });
  await button(page, 'Close the phase').click();

  await expect(title(page)).toHaveText('Day 1: last words');
  await expect(main).toContainText(sentence(`${exile} is speaking`));
  await expect(main).not.toContainText('Role:');
  await button(page, 'Close the phase').click();
  await expect(main).toContainText('The predators are half of the forest');
  await expect(main).toContainText('Verified on this device');
});
