import { readFile } from 'node:fs/promises';
import { readEnvelope } from '../../src/crypto/envelope';
import { readLink, roomId } from '../../src/room/link';
import { readEntry } from '../../src/room/wire/entry';
import * as app from '../support/app';
import { ballots, button, progress, tile, title } from '../support/app';
import { expect, test } from '../support/browser';
import { openHarness } from '../support/browser-harness';

/** Freezes the page at the next result: as it is being written, or once it is on disk and nobody has been sent it. */
function freezeAtResult(moment) {
  const { transaction } = IDBDatabase.prototype;
  const { put } = IDBObjectStore.prototype;
  const freeze = new Function('debugger');
  IDBDatabase.prototype.transaction = function (...parameters) {
    const opened = transaction.apply(this, parameters);
    opened.addEventListener('complete', () => opened.holdsResult && freeze());
    return opened;
  };
  IDBObjectStore.prototype.put = function (value, key) {
    if (this.name === 'entries' && new TextDecoder().decode(value).includes('"kind":"result"')) {
      window.resultId = key[1];
      if (moment === 'before') freeze();
      this.transaction.holdsResult = true;
    }
    return put.call(this, value, key);
  };
}

/** Chromium goes by the free space that it last measured, until a write too large for that makes it look again. */
async function overflow(bytes) {
  const request = Object.assign(indexedDB.open('ballast'), {
    onupgradeneeded: () => request.result.createObjectStore('it'),
  });
  await new Promise((resolve) => (request.onsuccess = request.onerror = resolve));
  if (request.error) return request.error.name;
  const transaction = request.result.transaction('it', 'readwrite');
  transaction.objectStore('it').put(new Blob([new Uint8Array(bytes)]), 1);
  await new Promise((resolve) => (transaction.onabort = transaction.oncomplete = resolve));
  return transaction.error?.name;
}

async function exileTheWolf(hostPage, voter, wolf, people) {
  await app.pick(voter.page, wolf.name);
  await app.endPhase(hostPage);
  await app.everyoneSees(people, 'The end');
  await expect(voter.page.locator('main')).toContainText('The herbivores win');
}

test('a host killed before, during and after a result publishes it once @long', async ({
  site,
  newSite,
  newPlayer,
}) => {
  const { host, guests, link } = await app.forestDay(newPlayer, site.url);
  const { secret, host: founder } = readLink(link);
  const witness = await openHarness((await newPlayer()).page, await newSite({ serves: 'harness' }));
  await witness.join({ room: roomId(founder), secret, relays: [site.relay.url] });
  const results = async () =>
    (await witness.entries()).map((bytes) => readEntry(readEnvelope(bytes))).filter(({ kind }) => kind === 'result');

  /** Gives the id of the result that the host was making. */
  async function killHost(moment) {
    const devtools = await host.context.newCDPSession(host.page);
    await devtools.send('Debugger.enable');
    await host.page.evaluate(freezeAtResult, moment);
    await button(host.page, 'Ready').click();
    const frozen = new Promise((resolve) => devtools.once('Debugger.paused', resolve));
    await app.allReady(guests);
    await frozen;
    const { result } = await devtools.send('Runtime.evaluate', { expression: 'resultId' });
    const crashed = host.page.waitForEvent('crash');
    devtools.send('Page.crash').catch(() => undefined);
    await crashed;
    return result.value;
  }
  async function reopenHost() {
    await host.page.close();
    host.page = await host.context.newPage();
    await host.page.goto(link);
  }

  await app.pick(guests[0].page, 'Ann');
  await app.pick(guests[1].page, 'Boris');
  await killHost('before');
  await reopenHost();
  await app.everyoneSees([host, ...guests], 'Night 2');
  await expect(guests[2].page.locator('main')).toContainText(app.sentence('A tie between Ann and Boris.'));

  const stored = await killHost('during');
  await expect(title(guests[0].page)).toHaveText('Night 2');
  await reopenHost();
  await app.everyoneSees([host, ...guests], 'Day 2');
  await witness.untilHolds(stored);

  await app.endPhase(host.page);
  await app.everyoneSees(guests, 'Night 3');
  await host.page.close();
  host.page = await host.context.newPage();
  await host.page.goto(site.url);
  await host.page.evaluate(async () => {
    const caches = (await indexedDB.databases()).filter(({ name }) => name.includes('cache'));
    const erase = ({ name }) => new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
    await Promise.all(caches.map(erase));
  });
  await host.page.goto(link);
  await expect(title(host.page)).toHaveText('Night 3');
  await app.endPhase(host.page);
  await expect.poll(async () => (await results()).map(({ phase }) => phase).sort()).toEqual([0, 1, 2, 3, 4, 5]);
});

test('full storage, closed databases and a wiped host lose no accepted move @long', async ({ site, newPlayer }) => {
  const QUOTA = 20_000_000;
  const smallPhone = async (options) => {
    const player = await newPlayer(options);
    await (await app.storageOf(player, site.url)).setQuota(QUOTA);
    return player;
  };
  const { people, host, guests, link, wolf } = await app.forestDay(smallPhone, site.url);
  const [boris, chloe, dima] = guests;
  const storage = await app.storageOf(host, site.url);

  const backup = await app.saveBackup(host.page, 'три сосны и филин');

  await test.step('the host’s storage fills up: it accepts nothing that it can’t keep', async () => {
    await app.pick(boris.page, 'Chloe');
    await storage.setQuota(1);
    expect(await host.page.evaluate(overflow, QUOTA)).toBe('QuotaExceededError');
    await host.page.evaluate(() => {
      const { transaction } = IDBDatabase.prototype;
      window.databases = new Set();
      IDBDatabase.prototype.transaction = function (...parameters) {
        window.databases.add(this);
        return transaction.apply(this, parameters);
      };
    });
    await tile(chloe.page, 'Boris').click();
    await expect(host.page.getByRole('alert').filter({ hasText: 'Storage is full' })).toContainText('Nothing is lost');
    await expect(progress(chloe.page)).toHaveText('Sent');
    await storage.setQuota(QUOTA);
    await expect(progress(chloe.page)).toHaveText('Accepted');
  });

  await test.step('the phone closes its databases in the background', async () => {
    expect(await host.page.evaluate(() => [...window.databases].map((db) => db.close()).length)).toBeGreaterThan(0);
    await app.pick(dima.page, 'Emma');
    await app.untilCached(host.page);
    await host.cutOff();
    await host.page.reload();
    await expect(ballots(host.page)).toHaveText([/Boris.*Chloe/, /Chloe.*Boris/, /Dima.*Emma/]);
    await host.restore();
    await app.endPhase(host.page);
    await app.endPhase(host.page);
    await app.everyoneSees(people, 'Day 2');
    await app.pick(boris.page, wolf.name);
  });

  await test.step('the host’s storage is wiped, and the game goes on from a backup made two phases ago', async () => {
    await host.page.goto(`${site.url}network.json`);
    await storage.wipe();
    await host.page.goto(site.url);
    await host.page.getByRole('link', { name: 'Restore from a backup' }).click();
    const text = await readFile(backup, 'utf8');
    await host.page.getByLabel('Or paste its text').fill(text.slice(0, text.length / 2));
    await app.write(host.page, 'Passphrase', 'три сосны и филин');
    await expect(host.page.getByRole('alert')).toContainText('Part of the code is missing.');
    await host.page.getByLabel('The backup file').setInputFiles(backup);
    await app.write(host.page, 'Passphrase', 'три сосны и сова');
    await expect(host.page.getByRole('alert')).toContainText(/passphrase/i);
    await app.write(host.page, 'Passphrase', 'три сосны и филин');

    await expect(title(host.page)).toHaveText('Day 2');
    expect(host.page.url()).toBe(link);
    expect((await app.readCard(host.page)).role).toBe(host.role);
    await expect(ballots(host.page)).toHaveCount(1);
    await button(host.page, 'Host from here').click();
    await exileTheWolf(host.page, chloe, wolf, people);
  });
});

test('with the host’s phone gone, the players appoint another; seats move and are handed over @long', async ({
  site,
  newPlayer,
}) => {
  const { host, guests, link, wolf } = await app.forestDay(newPlayer, site.url);
  const [boris, chloe, dima, emma] = guests;
  await app.pick(emma.page, wolf.name);
  await expect(ballots(boris.page)).toHaveCount(1);
  await host.page.goto('about:blank');

  await test.step('three of five appoint Boris', async () => {
    await button(boris.page, 'Menu').click();
    await button(boris.page, 'Offer to host').click();
    await button(boris.page, 'Offer to host').last().click();
    for (const [i, { page }] of [chloe, dima].entries()) {
      await expect(boris.page.getByText(`Players in favour: ${i + 1} of the 3 needed.`)).toBeVisible();
      await expect(button(boris.page, 'Become the host')).toHaveCount(0);
      await button(page, 'Back them').click();
      await button(page, 'Back them').last().click();
    }
    await expect(boris.page.getByText('The host is away')).toBeVisible();
    await button(boris.page, 'Become the host').click();
    const isHost = button(boris.page, 'Host’s controls');
    const unsure = boris.page.getByRole('dialog').getByRole('button', { name: 'Become the host' });
    // It asks again if it happens to be a moment behind its neighbours.
    await isHost.or(unsure).waitFor();
    if (await unsure.isVisible()) await unsure.click();
    await expect(emma.page.getByText(app.sentence('Boris is the host now'))).toBeVisible();
  });

  await test.step('Chloe moves to another browser by her private link', async () => {
    await button(chloe.page, 'Menu').click();
    await button(chloe.page, 'Move to another browser').click();
    await button(chloe.page, 'Show my private link').click();
    const secretLink = await chloe.page.getByRole('textbox', { name: 'Your private link' }).inputValue();
    await chloe.page.close();
    chloe.page = (await newPlayer()).page;
    await chloe.page.goto(secretLink);
    await expect(title(chloe.page)).toHaveText('Day 1');
    expect(chloe.page.url()).toBe(link);
    expect((await app.readCard(chloe.page)).role).toBe(chloe.role);
    await app.pick(chloe.page, wolf.name);
  });

  const substitute = await newPlayer();
  await test.step('Ann’s seat goes to a substitute', async () => {
    const invite = await app.inMenu(dima.page, () => dima.page.getByLabel('The room’s link').inputValue());
    expect([readLink(link).pin, readLink(invite).pin]).toEqual([undefined, expect.any(String)]);
    await app.joinRoom(substitute.page, invite, 'Zoe');
    await expect(substitute.page.getByText('You are watching')).toBeVisible();
    await button(boris.page, 'Menu').click();
    await button(boris.page, 'Hand a seat over').click();
    await boris.page.getByRole('combobox', { name: 'Seat' }).selectOption({ label: 'Ann' });
    await boris.page.getByRole('combobox', { name: 'Goes to' }).selectOption({ label: 'Zoe' });
    await button(boris.page, 'Hand it over').click();
    await expect(dima.page.getByText(app.sentence('handed Ann’s seat to a new device: Zoe'))).toBeVisible();
    expect((await app.readCard(substitute.page)).role).toBe(host.role);
  });

  await test.step('the old host returns, steps down and watches the game end', async () => {
    await host.page.goto(link);
    await expect(host.page.getByText('Your seat has been handed to another device')).toBeVisible();
    await expect(button(host.page, 'Host’s controls')).toHaveCount(0);
    await exileTheWolf(boris.page, substitute, wolf, [host, ...guests, substitute]);
  });
});
