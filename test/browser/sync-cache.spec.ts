import { expect, test as base } from '../support/browser';
import { newRoom, openHarness } from '../support/browser-harness';
import { entries, entry, idsOf } from '../sync/support/entries';

/** Runs in the page, and lets a test get at the connections that it opens. */
function watchDatabases() {
  const { open } = IDBFactory.prototype;
  window.databases = [];
  IDBFactory.prototype.open = function (...args) {
    if (window.isStorageBlocked) throw new DOMException('Access denied', 'SecurityError');
    const request = open.apply(this, args);
    request.addEventListener('success', () => window.databases.push(request.result));
    return request;
  };
}

const test = base.extend({
  site: async ({ newSite }, use) => use(await newSite({ serves: 'harness' })),
  async device({ site, newPlayer }, use) {
    const { context, page } = await newPlayer();
    await context.addInitScript(watchDatabases);
    const harness = await openHarness(page, site);
    const room = newRoom({ cache: true });
    const devtools = await context.newCDPSession(page);
    const { origin } = new URL(site.url);
    await use({
      ...harness,
      room,
      open: () => harness.join(room),
      keep: (list) => harness.add(list.map(({ bytes }) => bytes)),
      /** What a new page finds in the cache by the time that the room opens. */
      async reopen() {
        await harness.leave();
        await page.reload();
        await harness.join(room);
        return (await harness.ids()).sort();
      },
      setQuota: (quotaSize) => devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize }),
      clearSiteData: () => devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' }),
      countRows: () =>
        page.evaluate(async () => {
          const request = window.databases.at(-1).transaction('updates').objectStore('updates').count();
          return new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        }),
    });
  },
});

test('a room opens from its cache with no relay, until it is forgotten', async ({ device, site }) => {
  site.relay.stop();
  const history = entries(50);
  await device.open();
  await device.keep(history);
  expect(await device.reopen()).toEqual(idsOf(history));

  await device.leave();
  await device.page.evaluate((room) => window.harness.forgetCache(room), device.room.room);
  expect(await device.reopen()).toEqual([]);
});

test('many small writes are merged at the next opening', async ({ device }) => {
  const history = entries(500);
  await device.open();
  await device.page.evaluate(
    (texts) => texts.forEach((text) => window.harness.add([text])),
    history.map(({ bytes }) => Buffer.from(bytes).toString('base64url')),
  );
  expect(await device.reopen()).toEqual(idsOf(history));
  expect(await device.countRows()).toBe(1);
  expect(await device.reopen()).toEqual(idsOf(history));
});

test('full storage is reported and stops nothing, and what was missed is written once there is room', async ({
  device,
}) => {
  await device.setQuota(300_000);
  await device.open();
  const [small, large, later] = [entry(), entry(900_000), entry()];
  await device.keep([small]);
  await device.keep([large]);
  await device.untilStatus({ cache: 'full' });
  await device.keep([later]);
  expect(await device.ids()).toEqual([small.id, large.id, later.id]);

  await device.setQuota(100_000_000);
  await device.untilStatus({ cache: 'ok' });
  expect(await device.reopen()).toEqual(idsOf([small, large, later]));
});

for (const [what, happen] of Object.entries({
  closed: (device) => device.page.evaluate(() => window.databases.forEach((database) => database.close())),
  erased: (device) => device.clearSiteData(),
})) {
  test(`a database ${what} in mid-game stops no event and loses no entry`, async ({ device }) => {
    const [before, after] = entries(2);
    await device.open();
    await device.keep([before]);
    await expect.poll(device.countRows).toBe(2);
    await happen(device);
    await device.keep([after]);
    expect(await device.ids()).toEqual([before.id, after.id]);
    // Counting throws until the cache has a connection again, which may take it a second try.
    await expect(async () => expect(await device.countRows()).toBeGreaterThan(0)).toPass({ timeout: 60_000 });
    expect(await device.reopen()).toEqual(idsOf([before, after]));
  });
}

test('with storage blocked a room still opens, and its cache catches up if that ends', async ({ device }) => {
  const [old, fresh] = entries(2);
  await device.open();
  await device.keep([old]);
  await device.leave();

  await device.page.evaluate(() => (window.isStorageBlocked = true));
  await device.open();
  await device.keep([fresh]);
  expect(await device.status()).toMatchObject({ cache: 'blocked' });
  expect(await device.ids()).toEqual([fresh.id]);

  await device.page.evaluate(() => (window.isStorageBlocked = false));
  await device.untilStatus({ cache: 'ok' });
  expect(await device.ids()).toEqual([fresh.id, old.id]);
  expect(await device.reopen()).toEqual(idsOf([old, fresh]));
});

test('a damaged row is thrown away, and the cache goes on', async ({ device }) => {
  const [before, after] = entries(2);
  await device.open();
  await device.keep([before]);
  await device.page.evaluate(() => {
    window.databases
      .at(-1)
      .transaction('updates', 'readwrite')
      .objectStore('updates')
      .add(Uint8Array.of(9, 9, 9));
  });
  expect(await device.reopen()).toEqual([before.id]);
  await device.keep([after]);
  expect(await device.reopen()).toEqual(idsOf([before, after]));
});
