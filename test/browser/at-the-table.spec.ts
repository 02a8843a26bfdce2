import * as app from '../support/app';
import { button, progress, sentence, tab, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';

const field = (page, name) => page.getByRole('textbox', { name });

test('nothing typed is lost or interrupted, and Ready with no move is not called accepted', async ({
  site,
  newPlayer,
}) => {
  const { people, host, guests } = await app.gather(newPlayer, site.url, ['Ann', 'Boris'], 'Cabin in the Woods 3');
  const { page } = guests[0];
  await button(host.page, /^Fill up with/).click();
  await app.lengthenTimers(host.page, ['Night', 'Morning', 'Day']);
  await field(page, 'Say something').fill('Half a thought');
  await app.deal(people);

  await button(page, 'Ready').click();
  await expect(page.locator('footer')).toContainText(/[1-9]\d* of 11 ready/);
  await expect(
    page.getByRole('list', { name: 'Trust' }).getByRole('listitem').filter({ hasText: 'Boris' }),
  ).toContainText('ready');
  await expect(page.locator('footer')).toContainText('Still to do: night action and vote.');
  for (const name of ['Choose an action', 'Lock someone up'])
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await expect(progress(page)).toHaveCount(0);

  await field(page, 'Write a note').fill('Half a note');
  await tab(page, 'History').click();
  await page.reload();
  await expect(field(page, 'Write a note')).toHaveValue('Half a note');
  await inspect(page, 'a Cabin night');

  await tab(page, 'Chat').click();
  await field(page, 'Say something').press('End');
  await app.endPhase(host.page);
  await expect(title(page)).toHaveText('Morning 1');
  await expect(tab(page, 'Table')).toContainText('a new phase has begun');
  await inspect(page, 'writing through a new phase');
  await page.keyboard.type(', and the rest\n');
  await app.expectPost(page, 'Half a thought, and the rest');
  await page.reload();
  await tab(page, 'Chat').click();
  await expect(field(page, 'Say something')).toHaveValue('');
});

test('in a Forest night the screen tells no role, and in Solo a tip left open makes way for the next', async ({
  site,
  newPlayer,
}) => {
  const { page } = await newPlayer({ reducedMotion: 'reduce' });
  await page.goto(site.url);
  await button(page, 'Solo with bots: Forest Fuss').click();
  const tip = page.getByRole('complementary', { name: 'Tip' });
  await expect(tip).toContainText('Hold the card');
  await inspect(page, 'a first tip');
  await button(page, 'Ready').click();
  await expect(tip).toContainText('By day the forest exiles');

  await page.goto(site.url);
  await button(page, 'On one phone: Forest Fuss').click();
  const names = ['Ann', 'Boris', 'Chloe', 'Dima', 'Emma'];
  for (const name of names) await app.write(page, 'A player’s name', name);
  await button(page, 'Wolves: more').click();
  await button(page, 'Start the game').click();
  for (const next of ['Day 1', 'Night 2']) {
    await button(page, 'Host’s controls').click();
    await button(page, 'End this phase now').click();
    await expect(title(page)).toHaveText(next);
  }

  await button(page, 'Pass the phone round').click();
  const [screens, wolves] = [new Set(), []];
  for (let turn = 0; turn < names.length; turn++) {
    const name = await title(page).locator('bdi').innerText();
    await button(page, /^I am /).click();
    await expect(title(page)).toHaveText('Night 2');
    screens.add((await page.getByRole('main').innerText()).replace(/\byou\n?/g, '').trim());
    const held = await app.whileHolding(page, /^Only for you/, () => page.locator('.secret').innerText());
    if (held.includes('Your pack')) {
      expect(held).toContain('Name the pack’s prey');
      const [first] = wolves;
      if (first) expect(held).toMatch(sentence(`${first.name} picks ${first.prey}.`));
      if (first) expect(held).toContain('the quiet one');
      if (first) await app.whileHolding(page, /^Only for you/, () => inspect(page, 'a wolf’s night, held'));
      const prey = await page.locator('[data-seat][aria-disabled=false] bdi').first().innerText();
      await app.pick(page, prey);
      await app.write(page, 'Write a note', 'the quiet one');
      await expect(page.getByRole('log', { name: 'Notes' })).toContainText('the quiet one');
      if (first) await inspect(page, 'a Forest night');
      await button(page, 'Take it back').click();
      await expect(page.locator('footer')).toContainText('Pick an animal');
      await app.pick(page, prey);
      wolves.push({ name, prey });
    }
    await button(page, 'Hide and pass on').click();
  }
  expect(wolves).toHaveLength(2);
  expect([...screens]).toHaveLength(1);
});

test('at dawn a night’s notes are hidden again, and so is one that was never sent', async ({ site, newPlayer }) => {
  const { people, host, guests } = await app.amongBots(newPlayer, site.url, ['Ann', 'Boris']);
  const [{ page }] = guests;
  await app.deal(people);
  await app.write(page, 'Write a note', 'eat Ann');
  await expect(page.getByRole('log', { name: 'Notes' })).toContainText('eat Ann');
  await field(host.page, 'Write a note').fill('eat Boris');
  await expect(field(host.page, 'Write a note')).toHaveCSS('-webkit-text-security', 'none');
  await app.endPhase(host.page);

  await expect(title(page)).toHaveText('Day 1');
  await expect(page.getByRole('main')).not.toContainText('eat Ann');
  await expect(field(host.page, 'Write a note')).toHaveValue('eat Boris');
  await expect(field(host.page, 'Write a note')).toHaveCSS('-webkit-text-security', 'disc');
  await inspect(host.page, 'an unsent note by day');
});

test('in the Cabin, Back leaves the target step for the list, and a choice shows only while held', async ({
  site,
  newPlayer,
}) => {
  const { page } = await newPlayer({ reducedMotion: 'reduce' });
  await page.goto(site.url);
  await button(page, 'On one phone: Cabin in the Woods 3').click();
  for (const name of 'Ann Boris Chloe Dima Emma Fedor Greta Hugo'.split(' '))
    await app.write(page, 'A player’s name', name);
  await button(page, 'Start the game').click();
  for (const next of ['Morning 1', 'Day 1']) {
    await button(page, 'Host’s controls').click();
    await button(page, 'End this phase now').click();
    await expect(title(page)).toHaveText(next);
    // Ballots are hidden until the phone has gone round, so there is nothing true to count.
    await expect(page.getByRole('img', { name: /^weight/ })).toHaveCount(0);
  }
  await button(page, 'Pass the phone round').click();
  await button(page, /^I am /).click();

  // The day's tip names actions too.
  await button(page, 'No more tips').click();
  const offer = (action) => page.locator(`[data-action=${action}]`);
  await button(page, 'Choose an action').click();
  await expect(offer('scavenge')).toContainText('two if the Scrounger is among them. Once a game.');
  await expect(offer('install')).toContainText('two if the Engineer is among them. Once a game.');
  await expect(offer('guard-bus')).toContainText('Once a game.');
  await expect(offer('follow')).not.toContainText('Once a game.');
  await inspect(page, 'the Cabin’s actions');
  for (const goBack of [() => page.goBack(), () => page.keyboard.press('Escape'), () => page.goBack()]) {
    await offer('follow').click();
    await expect(offer('guard')).toHaveCount(0);
    await goBack();
    await expect(offer('guard')).toBeVisible();
    await page.waitForFunction(() => history.state === 'spare');
  }
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button(page, 'Choose an action').click();
  await offer('scavenge').click();
  await button(page, 'Confirm').click();
  await expect(progress(page)).toHaveText('Accepted');
  await expect(page.getByRole('main')).not.toContainText('Scavenge');
  await inspect(page, 'a chosen action');
  await app.whileHolding(page, 'Hold to see what is chosen', () =>
    expect(page.getByRole('main')).toContainText('Scavenge'),
  );
});
