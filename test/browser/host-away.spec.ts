import { toJson } from '../../src/crypto/bytes';
import { signEnvelope } from '../../src/crypto/envelope';
import { signerFrom } from '../../src/crypto/keys';
import { sealParcel } from '../../src/room/codes/parcel';
import { readLink, roomId } from '../../src/room/link';
import * as app from '../support/app';
import { button, tab, title } from '../support/app';
import { expect, test } from '../support/browser';
import { inspect } from '../support/browser-access';

const courier = (page) => page.getByRole('dialog', { name: 'Play by code or file' });

async function paste(page, code) {
  await page.getByLabel('Paste the code').fill(code);
  await button(page, 'Open the code').click();
  await expect(courier(page).getByRole('status')).toContainText('The parcel');
}

test('the timer outlasts a step of the host’s clock, and a host who is late gets a moment to move', async ({
  site,
  newPlayer,
}) => {
  const { people, host, guests } = await app.amongBots(newPlayer, site.url, ['Ann', 'Boris']);
  await app.deal(people);
  const setClockOff = (ms) => {
    window.trueNow ??= Date.now;
    Date.now = () => window.trueNow() + ms;
  };
  for (const [i, hours] of [-1, 0, 2].entries()) {
    await host.page.evaluate(setClockOff, hours * 3_600_000);
    // Once the host has answered a move, it has read its clock.
    await app.pick(guests[0].page, ['Acorn', 'Bramble', 'Clover'][i]);
    for (const { page } of people) await expect(page.getByRole('timer')).toHaveText(/^\s*2\d:\d\d\s*$/);
  }
  await host.page.addInitScript(setClockOff, 4 * 3_600_000);
  await host.page.reload();
  for (const { page } of people) await expect(page.getByRole('timer')).toHaveText(/^\s*0:[123]\d\s*$/);
  await expect(title(host.page)).toHaveText('Night 1');
});

test('a guest is shown what to do without the host, and told to update when the host’s app is newer', async ({
  site,
  newPlayer,
}) => {
  const { people, host, guests } = await app.amongBots(newPlayer, site.url, ['Ann', 'Boris']);
  const { page } = guests[0];
  await app.deal(people);
  await app.endPhase(host.page);
  await expect(title(page)).toHaveText('Day 1');

  await test.step('with two people, an offer to host says that no vote can come, and is withdrawn', async () => {
    await button(page, 'Menu').click();
    await button(page, 'Offer to host').click();
    await button(page, 'Offer to host').last().click();
    await expect(button(host.page, 'Hand over')).toBeVisible();
    await expect(page.getByRole('main')).toContainText('Too few people are playing to appoint a host by vote');
    await inspect(page, 'an offer that no vote can carry');
    await button(page, 'Withdraw the offer').click();
    await expect(button(host.page, 'Hand over')).toHaveCount(0);
  });

  await app.untilCached(page);
  await Promise.all(people.map((person) => person.cutOff()));
  await test.step('chat that goes by code stops saying that it is unsent, for good', async () => {
    for (const person of people) {
      await tab(person.page, 'Chat').click();
      await expect(person.page.getByText('You are offline')).toBeVisible();
      await app.write(person.page, 'Say something', `This is ${person.name}`);
      await app.expectPost(person.page, `This is ${person.name} not sent yet`);
      await button(person.page, 'Menu').click();
      await button(person.page, 'Play by code or file').click();
    }
    await paste(host.page, await page.getByLabel('Your parcel').inputValue());
    await button(courier(host.page), 'Copy').click();
    await paste(page, await host.page.getByLabel('The answer').inputValue());
    const expectDelivered = async (phone) => {
      // "Not sent yet" would come after the text.
      for (const text of [/This is Ann\s*$/, /This is Boris\s*$/]) await app.expectPost(phone, text);
    };
    for (const person of people) await expectDelivered(person.page);
    await page.reload();
    await tab(page, 'Chat').click();
    await expectDelivered(page);
  });

  await guests[0].restore();
  await button(page, 'What can I do?').click();
  await expect(page.getByRole('dialog')).toContainText('Only the host can hand over');
  await inspect(page, 'the host is away');

  await test.step('an entry in a newer format', async () => {
    await host.page.keyboard.press('Escape');
    await button(host.page, 'Move to another browser').click();
    await button(host.page, 'Show my private link').click();
    const {
      seed,
      secret,
      host: founder,
    } = readLink(await host.page.getByRole('textbox', { name: 'Your private link' }).inputValue());
    const entry = signEnvelope(
      signerFrom(seed),
      toJson({ kind: 'organiser', room: roomId(founder), round: 0, prev: founder }),
    );
    await button(page, 'Play by code or file').click();
    await page.getByLabel('Paste the code').fill(sealParcel(secret, null, { ask: null, entries: [entry] }));
    await button(page, 'Open the code').click();
    await expect(title(page)).toHaveText('This game needs another version');
    await inspect(page, 'a newer format');
    await Promise.all([page.waitForEvent('load'), button(page, 'Update the app').click()]);
    await expect(title(page)).toHaveText('This game needs another version');
  });
});

test('an old backup catches up after a removal with the mailbox off, and says what to do until then @long', async ({
  site,
  newPlayer,
}) => {
  const { host, guests, link } = await app.gather(newPlayer, site.url, ['Ann', 'Boris', 'Pest']);
  const [boris] = guests;
  await app.inMenu(host.page, async () => {
    await host.page.getByRole('switch', { name: /mailbox/i }).click();
    await expect(host.page.getByRole('switch', { name: /mailbox/i })).not.toBeChecked();
  });
  const backup = await app.saveBackup(host.page, 'three pines and an owl');
  await button(host.page, 'Remove Pest').click();
  await button(host.page, 'Remove').click();
  await expect(boris.page).not.toHaveURL(link);
  await expect(title(guests[1].page)).toHaveText('The host removed you from this room');
  const newLink = boris.page.url();
  for (const { page } of [host, boris]) await page.goto('about:blank');

  const { page } = await newPlayer({ reducedMotion: 'reduce' });
  await page.goto(`${site.url}#/restore`);
  await page.getByLabel('The backup file').setInputFiles(backup);
  await app.write(page, 'Passphrase', 'three pines and an owl');
  await expect(page.getByRole('main')).toContainText('the room may have a new link');
  await inspect(page, 'a restored host');

  await boris.page.goto(newLink);
  await expect(boris.page.getByText('The host is away')).toBeVisible();
  await expect(app.members(page)).toHaveText([/Ann/, /Boris/]);
  await expect(page.getByRole('main')).toContainText('You are the host, but not from this browser yet');
  await expect(page.getByRole('main')).not.toContainText(/The host is away|Another browser is hosting/);
  await button(page, 'Host from here').click();
  await expect(boris.page.getByText('The host is away')).toHaveCount(0);
});
