import * as app from '../support/app';
import { button, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';
import { playToTheEnd } from '../support/browser-ending';

const PASSPHRASE = 'three pines and an owl';

/** Another browser that has the app, and then no network. It takes over from the backup. */
async function hostOfflineFrom(backup, newPlayer, url) {
  const copy = await newPlayer({ reducedMotion: 'reduce' });
  await copy.page.goto(url);
  await app.untilCached(copy.page);
  await copy.cutOff();
  await copy.page.getByRole('link', { name: 'Restore from a backup' }).click();
  await copy.page.getByLabel('The backup file').setInputFiles(backup);
  await app.write(copy.page, 'Passphrase', PASSPHRASE);
  await button(copy.page, 'Host from here anyway').click();
  return copy;
}

async function whileInControls(page, look) {
  await button(page, 'Host’s controls').click();
  await look();
  await page.keyboard.press('Escape');
}

test('an offline copy of the host ends no phase and winds nothing back; a redeal shows, to the verdict', async ({
  site,
  newPlayer,
}) => {
  const { people, host, guests } = await app.amongBots(newPlayer, site.url, ['Ann', 'Boris']);
  const [boris] = guests;
  await app.deal(people);
  const backup = await app.saveBackup(host.page, PASSPHRASE);
  await app.endPhase(host.page);
  await app.everyoneSees(people, 'Day 1');

  const copy = await hostOfflineFrom(backup, newPlayer, site.url);
  await expect(copy.page.getByText('Waiting for another player’s phone', { exact: true })).toBeVisible();
  await inspect(copy.page, 'a copy that nobody has seen');
  await whileInControls(copy.page, async () => {
    await expect(button(copy.page, 'End this phase now')).toBeDisabled();
    await inspect(copy.page, 'the controls of a copy that nobody has seen');
  });

  await copy.restore();
  await expect(boris.page.getByText('Two devices were hosting at once')).toBeVisible();
  await app.everyoneSees([...people, copy], 'Day 1');
  await boris.page.reload();
  await expect(title(boris.page)).toHaveText('Day 1');

  await button(copy.page, 'Host from here').click();
  for (const times of [1, 2]) {
    await button(copy.page, 'Host’s controls').click();
    await expect(button(copy.page, 'End this phase now')).toBeEnabled();
    await button(copy.page, 'Abandon the game').click();
    await button(copy.page, 'Abandon the game').click();
    await expect(boris.page.getByText(`Deals called off since the last finished game: ${times}.`)).toBeVisible();
    await button(copy.page, 'Start the game').click();
    await app.everyoneSees([copy, boris], 'Night 1');
  }
  await inspect(boris.page, 'a game after two deals were called off');
  await playToTheEnd(copy.page);
  await expect(boris.page.getByText('It all adds up, with a doubt')).toBeVisible();
  await expect(boris.page.getByText('the host called off 2 deals')).toBeVisible();
  await inspect(boris.page, 'the verdict after two deals were called off');
});

test('a table split between a host and its copy keeps each side’s game until someone crosses over @long', async ({
  site,
  newPlayer,
}) => {
  const { host, guests } = await app.forestDay(newPlayer, site.url);
  const [boris, chloe, ...asleep] = guests;
  const backup = await app.saveBackup(host.page, PASSPHRASE);
  await Promise.all([host, ...guests].map(({ page }) => app.untilCached(page)));
  await Promise.all([chloe, ...asleep].map((guest) => guest.cutOff()));
  const copy = await hostOfflineFrom(backup, newPlayer, site.url);
  await app.endPhase(host.page);
  await app.everyoneSees([host, boris], 'Night 2');

  await Promise.all([host.cutOff(), boris.cutOff()]);
  // Or the mailbox would tell the other side.
  site.relay.stop();
  site.relay.start();
  await Promise.all([copy.restore(), chloe.restore()]);
  await app.endPhase(copy.page);
  await app.endPhase(copy.page);
  await app.everyoneSees([copy, chloe], 'Day 2');

  await Promise.all([host.restore(), boris.restore()]);
  for (const { page } of [boris, chloe]) await expect(page.getByText('The table is split')).toBeVisible();
  await inspect(chloe.page, 'a table that is split');
  await chloe.page.reload();
  await expect(chloe.page.getByText('The table is split')).toBeVisible();
  await expect(title(chloe.page)).toHaveText('Day 2');
  await expect(title(boris.page)).toHaveText('Night 2');

  await button(chloe.page, 'Join the others').click();
  await inspect(chloe.page, 'joining the other side');
  await button(chloe.page, 'Join the others').last().click();
  await app.everyoneSees([host, boris, chloe, copy], 'Night 2');
});

test('a ballot that came too late to tie the vote is named in the verdict, which blames nobody @long', async ({
  site,
  newPlayer,
}) => {
  const { people, host, guests, wolf } = await app.forestDay(newPlayer, site.url);
  const late = guests.find((guest) => guest !== wolf);
  const other = guests.find((guest) => guest !== wolf && guest !== late);
  await late.cutOff();
  await app.tile(late.page, other.name).click();
  await expect(app.progress(late.page)).toHaveAttribute('data-progress', /saved|sent/);
  await app.pick(other.page, wolf.name);
  await app.endPhase(host.page);
  await late.restore();
  await app.everyoneSees(people, 'The end');
  await expect(
    other.page.getByText(app.sentence(`Day 1. ${late.name}: Ballot → ${other.name}. It was made in time`)),
  ).toBeVisible();
  await expect(other.page.getByText('Verified on this device')).toBeVisible();
  await inspect(other.page, 'a verdict that names a late ballot');
});
