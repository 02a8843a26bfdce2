import { codecsOf } from '../../src/sync/mailbox/format/codec';
import { MAILBOX_KIND } from '../../src/sync/relay/kinds';
import { expect, test } from '../support/browser';
import { newRoom, openHarness } from '../support/browser-harness';
import { entries } from '../sync/support/entries';

test('a phone collects anew after a sleep and after losing its signal, and reopens at its cursor', async ({
  newSite,
  newPlayer,
}) => {
  const site = await newSite({ serves: 'harness' });
  const [phone, room, [first, offline]] = [
    await newPlayer(),
    newRoom({ cache: true, mailbox: true }),
    entries(2, 40_000),
  ];
  // Each of these fills a bucket.
  await phone.context.clock.install();
  const device = await openHarness(phone.page, site);
  const untilCollected = () => device.untilStatus({ collected: { mailbox: 'done', peer: false } });
  await device.join(room);
  await device.add([first.bytes]);
  await expect.poll(() => device.isShared(first.id)).toBe(true);
  await untilCollected();

  // No event says that it slept, and no timer has run since.
  const justWoken = await phone.page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 3_600_000;
    return window.harness.sync.collected().mailbox;
  });
  expect(justWoken).toBe('pending');
  await phone.context.clock.runFor(5000);
  await expect.poll(() => phone.page.evaluate(() => window.harness.sync.collected().mailbox)).toBe('done');

  await phone.cutOff();
  await device.add([offline.bytes]);
  await phone.context.clock.runFor(11_000);
  await phone.context.clock.runFor(11_000);
  await device.untilStatus({ collected: { mailbox: 'pending', peer: false } });
  expect(await device.isShared(offline.id)).toBe(false);
  await phone.restore();
  await expect.poll(() => device.isShared(offline.id)).toBe(true);

  await device.leave();
  await phone.page.reload();
  const sent = [];
  phone.page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(JSON.parse(payload))));
  await device.join(room);
  await untilCollected();
  const firstBucket = codecsOf(room.room, Uint8Array.from(room.secret)).volume(0).filter(0)['#t'][0];
  const pages = sent.filter(
    ([verb, , filter]) => verb === 'REQ' && filter.kinds[0] === MAILBOX_KIND && filter.limit > 2,
  );
  expect(pages.length).toBeGreaterThan(0);
  for (const [, , filter] of pages) expect(filter['#t']).not.toContain(firstBucket);
});
