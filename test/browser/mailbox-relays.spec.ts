import { generateSecretKey } from 'nostr-tools/pure';
import { AbstractRelay } from 'nostr-tools/abstract-relay';
import { codecsOf } from '../../src/sync/mailbox/format/codec';
import * as app from '../support/app';
import { button } from '../support/app';
import { expect } from '../support/browser';
import { keysOf, test } from '../support/browser-mailbox';
import { blockWebrtc } from '../support/browser-network';

const DAY = 86_400_000;

/** Puts so many empty mail events on a relay, all newer than the room's own. */
async function bury(link, url, count) {
  const { room, secret } = keysOf(link);
  const [codec, author, date] = [codecsOf(room, secret).volume(0), generateSecretKey(), Math.round(Date.now() / 1000)];
  const relay = await AbstractRelay.connect(url, { verifyEvent: () => true });
  for (let i = 1; i <= count; i++) {
    await relay.publish(codec.write({ bucket: 0, index: 0, count: 1, bytes: new Uint8Array() }, date + i, author));
  }
  relay.close();
}

const panelSays = ({ page }, text) =>
  app.inMenu(page, () => expect(page.getByRole('dialog').getByText(text, { exact: true })).toBeVisible());

test('a game finishes with WebRTC blocked for two, and one relay down, one wiped and one limited @long', async ({
  site,
  newSite,
  newPlayer,
  lookInto,
}) => {
  const [down, wiped, limited] = [await newSite(), await newSite(), await newSite()].map(({ relay }) => relay);
  limited.stop();
  limited.start({ maxMessageBytes: 64 * 1024, maxEventsPerQuery: 500 });

  const people = [];
  for (const name of ['Ann', 'Boris', 'Chloe', 'Dima', 'Emma']) {
    people.push({ name, ...(await newPlayer({ reducedMotion: 'reduce' })) });
  }
  const [host, boris, chloe, dima, emma] = people;
  for (const [{ context }, clockError] of [
    [dima, -3 * DAY],
    [emma, 3 * DAY],
  ]) {
    await context.addInitScript(blockWebrtc);
    await context.clock.setSystemTime(Date.now() + clockError);
  }
  const oldLink = await app.makeRoom(host.page, site.url, host.name);
  const linkOn = ({ page }) => page.getByLabel('The room’s link').first().inputValue();

  await test.step('the host names three relays; open phones, the new link and the old one all get there', async () => {
    // Chloe's phone saves the room under the old link, and sleeps until the old relay is gone.
    await chloe.page.goto(oldLink);
    await expect(chloe.page.getByText(app.sentence(host.name)).first()).toBeVisible();
    await chloe.page.goto('about:blank');
    await app.joinRoom(boris.page, oldLink, boris.name);
    await expect(app.members(host.page)).toHaveCount(2);
    await app.inMenu(host.page, async () => {
      await host.page.getByText('Use your own servers').click();
      await host.page.getByLabel('Nostr relays').fill(`${down.url}\nrelay.example.org`);
      await button(host.page, 'Save').click();
      await expect(host.page.getByRole('dialog').getByRole('alert')).toContainText('“relay.example.org” won’t do');
      await host.page.getByLabel('Nostr relays').fill([down, wiped, limited].map(({ url }) => url).join('\n'));
      await button(host.page, 'Save').click();
      await expect(host.page.getByText('Saved. The room’s link')).toBeVisible();
    });
    down.stop();
    await expect.poll(() => linkOn(host)).not.toBe(oldLink);
    const newLink = await linkOn(host);
    await app.joinRoom(emma.page, oldLink, emma.name);
    await expect(app.members(host.page)).toHaveCount(3);
    site.relay.stop();
    await Promise.all([chloe, dima].map(({ page, name }) => app.joinRoom(page, newLink, name)));
    await expect(app.members(host.page)).toHaveCount(5);

    for (const { page } of [boris, emma]) {
      const relays = page.getByRole('list', { name: 'Relays' }).getByRole('listitem');
      await app.inMenu(page, () => expect(relays).toHaveText([/no answer/, /works/, /works/]));
    }
    await Promise.all([
      panelSays(host, 'Connected directly and through relays'),
      panelSays(boris, 'Connected directly'),
      ...[dima, emma].map((person) => panelSays(person, 'Connected through relays')),
    ]);
  });

  await app.dropTheFox(host.page);
  await app.lengthenTimers(host.page);
  const [wolf] = (await app.deal(people))('Wolf');
  await app.allReady(people);
  await app.everyoneSees(people, 'Day 1');

  await test.step('a relay is wiped, and the votes of those with no link still count', async () => {
    wiped.stop();
    wiped.start();
    await Promise.all(people.map(({ page }) => app.pick(page, wolf.name)));
    await Promise.all(people.map(({ page }) => expect(app.ballots(page)).toHaveCount(5)));
    for (const { page } of [dima, emma]) {
      await app.linkedTo(page, 0);
      await expect(page.getByText('The host is away')).toHaveCount(0);
    }
    await app.allReady(people);
    await app.everyoneSees(people, 'The end');
    for (const { page } of people) await expect(page.locator('main')).toContainText('The herbivores win');
  });

  await test.step('the wiped relay has the whole game again', async () => {
    const ledger = lookInto(oldLink, wiped.url);
    await expect.poll(() => ledger.record.rounds[0]?.secret).toBeTruthy();
  });

  await test.step('the host turns the mailbox off and on, and a phone with no link follows', async () => {
    const flip = () => app.inMenu(host.page, () => host.page.getByRole('switch', { name: 'Mailbox' }).click());
    await flip();
    await panelSays(dima, 'Nobody in reach');
    await flip();
    await panelSays(dima, 'Connected through relays');
  });

  await test.step('a lone phone with no cache finds the game on the limited relay, under 501 newer events', async () => {
    const link = await app.inMenu(host.page, () => linkOn(host));
    const ledger = lookInto(link, limited.url);
    await expect.poll(() => ledger.record.rounds[0]?.secret).toBeTruthy();
    await Promise.all(people.map(({ page }) => page.close()));
    wiped.stop();
    await bury(link, limited.url, 501);
    const page = await dima.context.newPage();
    await page.goto(site.url);
    await page.evaluate(
      (name) => new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve)),
      `nightwood-cache-1-${keysOf(link).room}`,
    );
    await page.goto(link);
    await expect(page.locator('main')).toContainText('The herbivores win');
  });
});
