import * as app from '../support/app';
import { button, sentence, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';
import { getPast } from '../support/browser-ending';

/** A headless browser has no voice and no speaker, so this notes what it was asked to say and to play. */
function listen() {
  Object.assign(window, { spoken: [], tones: 0 });
  speechSynthesis.speak = ({ text, lang }) => window.spoken.push({ text, lang });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.tones++;
    start.call(this, when);
  };
}

test('three people and eight bots finish a Cabin game of two days while a table screen follows it @long', async ({
  site,
  newPlayer,
}) => {
  test.slow();
  const { people, host, guests } = await app.gather(
    newPlayer,
    site.url,
    ['Ann', 'Boris', 'Chloe'],
    'Cabin in the Woods 3',
  );
  await app.lengthenTimers(host.page, ['Night', 'Morning', 'Day']);
  await button(host.page, 'Edit, save or open a season').click();
  await button(host.page, 'Days: fewer').evaluate((fewer: HTMLElement) =>
    Array.from({ length: 8 }, () => fewer.click()),
  );
  await button(host.page, 'Done').click();
  await button(host.page, 'Fill up with 8 bots').click();
  await expect(app.members(guests[0].page)).toHaveCount(11);

  // It is opened in the very browser that holds every secret.
  await host.context.addInitScript(listen);
  const [table] = await Promise.all([
    host.context.waitForEvent('page'),
    host.page.getByRole('link', { name: 'Open a table screen' }).click(),
  ]);
  await table.setViewportSize({ width: 1280, height: 720 });
  await expect(app.members(table)).toHaveCount(11);
  await expect(table.getByRole('img', { name: 'A QR code of the room’s link' })).toBeVisible();
  await button(table, 'Screen and sound').click();
  for (const name of ['Narrator', 'Sounds']) await table.getByRole('switch', { name }).click();
  await table.keyboard.press('Escape');

  const seats = table.getByRole('list', { name: 'Seats' }).getByRole('listitem');
  const ballotOf = (name: string) => seats.filter({ hasText: name }).locator('[data-ballot]');
  await app.deal(people);
  await expect(title(table)).toHaveText('Night 1');
  await expect(table.getByRole('timer')).toBeVisible();
  await guests[0].page.getByRole('group', { name: 'Your vote' }).getByRole('button').first().click();
  await expect(ballotOf('Boris')).toHaveCount(1);
  await app.tab(guests[1].page, 'Chat').click();
  await button(guests[1].page, 'Quick lines').click();
  await button(guests[1].page, 'Acorn').click();
  await button(guests[1].page, 'I suspect \u2068Acorn\u2069.').click();
  await app.expectPost(guests[1].page, 'Chloe I suspect Acorn.');
  await app.tab(guests[1].page, 'Table').click();
  await expect(ballotOf('Acorn')).toHaveCount(1);
  await expect(table.getByRole('log')).toBeVisible();
  await app.allReady(people);
  await expect(title(host.page)).toHaveText('Morning 1');

  await test.step('a bot takes over from someone who leaves', async () => {
    await guests[1].page.close();
    await button(host.page, 'Menu').click();
    await button(host.page, 'Hand a seat over').click();
    await host.page.getByLabel(/^Seat/).selectOption({ label: 'Chloe' });
    await host.page.getByLabel('Goes to').selectOption({ label: 'A bot' });
    await button(host.page, 'Hand it over').click();
    await expect(guests[0].page.getByRole('main')).toContainText(sentence('A bot now plays for Chloe'));
  });

  // If both people are dead or locked up, the bots end a phase by themselves.
  const titles = ['Night 1', 'Morning 1', 'Day 1', 'Night 2', 'Morning 2', 'Day 2'];
  for (const phase of titles.slice(1)) {
    await expect(async () => expect(await title(table).innerText()).toBe(await title(host.page).innerText())).toPass();
    await expect(table.getByRole('main')).not.toContainText(/Only for you|Hold to|Notes|Your vote|Choose an action/);
    await getPast(host.page, phase);
  }
  for (const page of [table, guests[0].page]) {
    await expect(page.getByRole('list', { name: 'Who was who' }).getByRole('listitem')).toHaveCount(11);
    await expect(page.getByRole('main')).toContainText('Verified on this device');
  }

  await inspect(table, 'the table screen’s ending');
  const { spoken, tones } = await table.evaluate(() => ({ spoken: window.spoken, tones: window.tones }));
  expect(spoken.slice(1).map(({ text }) => text.split('.')[0])).toEqual([...titles, 'The end']);
  expect(spoken.at(-1)).toEqual({ text: expect.stringMatching(/The (graduates|baddies) win\.$/), lang: 'en-US' });
  expect(tones).toBeGreaterThan(titles.length);
});
