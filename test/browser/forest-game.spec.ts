import * as app from '../support/app';
import { button, progress, sentence, tab } from '../support/app';
import { expect, test } from '../support/browser';
import { book, download, inBook, lookAt } from '../support/browser-story';

const NAMES = ['Ann', 'Boris', 'Chloe', 'Dima', 'Emma', 'Fedor', 'Greta'];

/** The places and colours of everything bigger than a line of text: what can be seen from across a room. */
const outline = (page) =>
  page.locator('main').evaluate((main) =>
    [...main.querySelectorAll('button, section, img, input, h2')].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const { backgroundColor, borderColor, color, opacity } = getComputedStyle(element);
      return [x, y, width, height, backgroundColor, borderColor, color, opacity].join();
    }),
  );

test('seven players play a whole game with the relay stopped, and then a rematch @long', async ({
  site,
  newPlayer,
}) => {
  const { people, host, link } = await app.gather(newPlayer, site.url, NAMES);
  await app.lengthenTimers(host.page);
  await button(host.page, 'Beaver: more').click();
  await button(host.page, 'Wolves: more').click();
  await expect(people[3].page.getByRole('region', { name: 'The deck' })).toContainText(/Wolves\s*Predators\s*2/);
  await Promise.all(people.map(({ page }) => app.linkedTo(page, 6)));
  site.relay.stop();

  const withRole = await app.deal(people);
  const [[wolf, mate], [fox], [beaver], [mole], [hare, otherHare]] = ['Wolf', 'Fox', 'Beaver', 'Mole', 'Hare'].map(
    withRole,
  );
  const without = (...gone) => people.filter((person) => !gone.includes(person));

  await test.step('night 1: a card shows only while held, the wolves meet, and the Mole digs', async () => {
    expect(wolf.text).toMatch(sentence(`Your pack: ${mate.name}.`));
    expect(fox.text).not.toContain('Your pack');
    await expect(wolf.page.getByRole('article')).toHaveCount(0);
    // Or it would come back on the second night, only for those whose screens had left it out of sight.
    await Promise.all(people.map(({ page }) => button(page.getByRole('complementary'), 'Got it').click()));
    await app.pick(mole.page, fox.name);
    await app.pick(hare.page, wolf.name);
    await app.allReady(people);
    await app.everyoneSees(people, 'Day 1');
  });

  await test.step('day 1: private news, chat and a tie', async () => {
    const told = (person, text) =>
      app.whileHolding(person.page, /^Only for you/, () =>
        expect(person.page.locator('main')).toContainText(sentence(text)),
      );
    await told(mole, `${fox.name} is a predator.`);
    await told(hare, 'Nothing disturbed your night.');

    await tab(mole.page, 'Chat').click();
    await app.write(mole.page, 'Say something', 'I <b>know</b> something');
    await tab(mole.page, 'Table').click();
    await expect(tab(fox.page, 'Chat')).toContainText('1 new message');
    await tab(fox.page, 'Chat').click();
    await expect(fox.page.getByRole('log')).toContainText(`${mole.name} I <b>know</b> something`);
    await tab(fox.page, 'Table').click();

    await app.pick(mole.page, fox.name);
    await app.pick(fox.page, mole.name);
    await expect(hare.page.getByRole('list', { name: 'Ballots' }).getByRole('listitem')).toHaveText([
      new RegExp(`${mole.name}.*${fox.name}`),
      new RegExp(`${fox.name}.*${mole.name}`),
    ]);
    await app.allReady(people);
    await app.everyoneSees(people, 'Night 2');
    await expect(hare.page.locator('main')).toContainText('Nobody is exiled.');
  });

  await test.step('night 2: all screens look alike, though the wolves see picks and notes', async () => {
    await expect(async () => {
      const [plain, ...others] = await Promise.all(people.map(({ page }) => outline(page)));
      expect(plain.length).toBeGreaterThan(NAMES.length);
      for (const other of others) expect(other).toEqual(plain);
    }).toPass({ timeout: 90_000 });

    await app.write(wolf.page, 'Write a note', 'the hare tonight');
    await app.pick(wolf.page, hare.name);
    await app.showSecrets(mate.page);
    await expect(mate.page.getByRole('log', { name: 'Notes' })).toContainText('the hare tonight');
    await app.whileHolding(mate.page, /^Only for you/, () =>
      expect(mate.page.locator('main')).toContainText(sentence(`${wolf.name} picks ${hare.name}.`)),
    );
    await app.pick(mate.page, hare.name);
    await app.pick(fox.page, otherHare.name);
    await app.pick(beaver.page, otherHare.name);
    await app.showSecrets(fox.page);
    await app.whileHolding(fox.page, /^Only for you/, async () => {
      await expect(fox.page.locator('main')).toContainText('Name whose larder to rob');
      await expect(fox.page.locator('main')).not.toContainText(/the hare tonight|Your pack/);
    });

    await tab(beaver.page, 'Chat').click();
    await expect(beaver.page.locator('main')).toContainText('Talk opens at dawn.');
    await tab(beaver.page, 'Table').click();
    await app.allReady(people);
    await app.everyoneSees(people, 'Day 2');
    await expect(fox.page.locator('main')).toContainText(sentence(`${hare.name} was eaten in the night.`));
    await expect(hare.page.locator('main')).toContainText('You are out of the game');
    await tab(otherHare.page, 'History').click();
    await expect(otherHare.page.locator('main')).toContainText('Night 2');
    await expect(otherHare.page.locator('main')).not.toContainText('your larder');
    await app.showSecrets(otherHare.page);
    await expect(otherHare.page.locator('main')).toContainText(/The Fox robbed your larder.*The Beaver refilled/s);
    await tab(otherHare.page, 'Table').click();
  });

  await test.step('the host pauses, extends and ends a phase', async () => {
    await app.pick(mole.page, wolf.name);
    await button(host.page, 'Host’s controls').click();
    await button(host.page, 'Pause').click();
    await expect(people[1].page.getByRole('timer')).toContainText(/Paused · (5\d|60):/);
    await button(host.page, 'Add a minute').click();
    await button(host.page, 'Add a minute').click();
    await expect(people[1].page.getByRole('timer')).toContainText('Paused · 1 h');
    await button(host.page, 'End this phase now').click();
    await app.everyoneSees(people, 'Night 3');
    await expect(fox.page.locator('main')).toContainText(sentence(`${wolf.name} is exiled. Role: Wolf.`));
  });

  await test.step('the last wolf eats the Fox and is exiled', async () => {
    await app.pick(mate.page, fox.name);
    await app.allReady(without(hare, wolf));
    await app.everyoneSees(people, 'Day 3');
    await app.pick(beaver.page, mate.name);
    await app.allReady(without(hare, wolf, fox));
    await app.everyoneSees(people, 'The end');
    for (const { page } of people) await expect(page.locator('main')).toContainText('The herbivores win');
    await expect(hare.page.locator('main')).toContainText('Victory is yours');
    await expect(fox.page.locator('main')).toContainText('Not this time');
    const cast = hare.page.getByRole('list', { name: 'Who was who' }).getByRole('listitem');
    for (const { name, role } of people) await expect(cast.filter({ hasText: name })).toContainText(role);
  });

  const ate = sentence(`${hare.name} is eaten, picked out by ${wolf.name} and ${mate.name}.`);
  const robbed = sentence(`${fox.name} creeps off to rob ${otherHare.name}.`);

  await test.step('every device verifies the game, and its story can be stepped through and filtered', async () => {
    for (const { page } of people) await expect(page.locator('main')).toContainText('Verified on this device');
    const { page } = hare;
    const heading = book(page).getByRole('heading', { level: 1 });
    await button(page, 'What really happened').click();
    await expect(book(page).getByRole('region', { name: 'Night 2' })).toContainText(ate);
    await inBook(page, 'From the first night').click();
    await expect(book(page)).toContainText(sentence(`${hare.name} suspects ${wolf.name}. Rightly so.`));
    await inBook(page, 'Later').click();
    await expect(heading).toHaveText('Day 1');
    await book(page).getByRole('slider').press('ArrowRight');
    await expect(heading).toHaveText('Night 2');
    await expect(book(page)).toContainText(robbed);
    await expect(book(page).getByRole('img', { name: /^The forest/ })).toHaveAccessibleName(
      /Herbivores: 3. Predators: 3/,
    );

    await book(page)
      .getByRole('img', { name: /who visited whom/ })
      .getByText(wolf.name)
      .click();
    await expect(inBook(page, wolf.name)).toHaveAttribute('aria-pressed', 'true');
    await expect(book(page)).toContainText(ate);
    await expect(book(page)).not.toContainText(robbed);
    await inBook(page, fox.name).click();
    await book(page).getByRole('slider').press('Home');
    await expect(book(page)).toContainText(robbed);
    await expect(book(page)).not.toContainText(ate);
  });

  await test.step('the story is saved as a picture, and as a file that a stranger opens offline', async () => {
    const picture = await download(hare.page, 'Save a picture');
    expect(picture.name).toMatch(/^nightwood-forest-.+\.png$/);
    const { width, fewestColours } = await lookAt(hare.page, picture.buffer);
    expect(width).toBe(1596);
    expect(fewestColours).toBeGreaterThan(100);
    const file = await download(hare.page, 'Save the game file');
    await hare.page.keyboard.press('Escape');

    const { page, cutOff } = await newPlayer();
    await page.goto(site.url);
    await app.untilCached(page);
    await cutOff();
    await page.reload();
    await page.getByRole('link', { name: 'Open a saved game' }).click();
    await page.getByLabel('Choose a game file').setInputFiles(file);
    await expect(book(page)).toContainText('Verified on this device');
    await expect(book(page)).toContainText(ate);
  });

  await button(host.page, 'Play again').click();
  await app.everyoneSees(people, 'Night 1');
  expect(hare.page.url()).toBe(link);
  await app.pick(hare.page, wolf.name);
  await expect(progress(wolf.page)).toHaveCount(0);
  await button(fox.page, 'Menu').click();
  await button(fox.page, 'How the last game ended').click();
  await expect(fox.page.getByRole('dialog').last()).toContainText('The herbivores win');
  await button(fox.page, 'What really happened').click();
  await expect(book(fox.page)).toContainText(ate);
});

test('a game plays on plain http under a sub-path, and a phase ends on its timer', async ({ newSite, newPlayer }) => {
  const site = await newSite({ plainHttp: true, path: '/games/nightwood/' });
  const { people, host } = await app.gather(newPlayer, site.url, NAMES.slice(0, 5));
  expect(await host.page.evaluate(() => [isSecureContext, 'subtle' in crypto, 'locks' in navigator])).toEqual([
    false,
    false,
    false,
  ]);
  await button(host.page, 'Copy').click();
  await expect(button(host.page, 'Copied')).toBeVisible();
  await app.dropTheFox(host.page);
  await app.lengthenTimers(host.page, ['Day']);
  for (const shown of ['0:45', '0:30', '0:15']) {
    await button(host.page, 'Night: fewer').click();
    await expect(host.page.getByRole('group', { name: 'Night' })).toContainText(shown);
  }
  await Promise.all(people.map(({ page }) => app.linkedTo(page, 4)));
  site.relay.stop();

  await button(host.page, 'Start the game').click();
  await app.everyoneSees(people, 'Day 1');
  const cards = await Promise.all(people.map(({ page }) => app.readCard(page)));
  const wolf = people[cards.findIndex(({ role }) => role === 'Wolf')];
  for (const { page } of people) await app.pick(page, wolf.name);
  await app.allReady(people);
  await app.everyoneSees(people, 'The end');
  await expect(wolf.page.locator('main')).toContainText('The herbivores win');
});
