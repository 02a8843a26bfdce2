import { derive } from '../../src/crypto/derive';
import { openPacket } from '../../src/sync/peers/signals';
import { expect, test as base } from '../support/browser';
import { newRoom, openHarness } from '../support/browser-harness';
import { repeats } from '../support/sample';
import { entries, entry, forged, idsOf } from '../sync/support/entries';

const test = base.extend({
  site: async ({ newSite }, use) => use(await newSite({ serves: 'harness' })),
  devices: ({ site, newPlayer }, use) =>
    use((count, at = site) =>
      Promise.all(
        Array.from({ length: count }, async () => {
          const player = await newPlayer();
          return { ...player, ...(await openHarness(player.page, at)) };
        }),
      ),
    ),
});

/** The first device is the hub, if there is one. */
async function meet(devices, room = newRoom(), hasHub = true) {
  await Promise.all(devices.map((device, i) => device.join({ ...room, isHub: hasHub && i === 0 })));
  await Promise.all(devices.map((device) => device.untilStatus({ peers: devices.length - 1 })));
  return room;
}

async function expectEntriesToFlowEveryWay(devices) {
  const sent = entries(devices.length);
  await Promise.all(devices.map((device, i) => device.add([sent[i].bytes])));
  await Promise.all(
    devices.map((device) => expect.poll(device.ids, { intervals: [50] }).toEqual(expect.arrayContaining(idsOf(sent)))),
  );
}

test('a newcomer syncs a 2 MB room, with an entry of nearly 1 MB in it', async ({ devices }) => {
  const [ann, bob, newcomer] = await devices(3);
  const history = [...entries(2000, 1000), entry(1_000_000)];
  const room = await meet([ann, bob]);
  await ann.add(history.map(({ bytes }) => bytes));
  await newcomer.join(room);
  for (const device of [bob, newcomer])
    await expect.poll(async () => (await device.ids()).sort()).toEqual(idsOf(history));
});

const ROUNDS = repeats(20, 4);

test(`eight peers who join at the same instant all connect, ${ROUNDS} times out of ${ROUNDS} @long`, async ({
  devices,
}) => {
  test.setTimeout(400_000);
  const eight = await devices(8);
  for (let round = 0; round < ROUNDS; round++) {
    await meet(eight, newRoom(), round % 4 > 0);
    await expectEntriesToFlowEveryWay(eight);
  }
});

for (const type of ['offer', 'answer']) {
  test(`peers connect although the first ${type} is lost`, async ({ devices, site }) => {
    const room = newRoom();
    const pair = await devices(2);
    let lost = 0;
    for (const { page } of pair) {
      await page.routeWebSocket(site.relay.url, (socket) => {
        const relay = socket.connectToServer();
        socket.onMessage((message) => {
          const [verb, event] = JSON.parse(message);
          const packet = verb === 'EVENT' && openPacket(derive(room.secret, 'signal-key', room.room), event.content);
          if (lost === 0 && packet && packet.signals.some((signal) => signal.type === type || signal[type])) lost++;
          else relay.send(message);
        });
      });
      await page.reload();
    }
    await meet(pair, room);
    await expectEntriesToFlowEveryWay(pair);
    expect(lost).toBe(1);
  });
}

test('peers meet once a relay that was down comes up, and stay linked when it goes again', async ({
  devices,
  site,
}) => {
  const pair = await devices(2);
  const room = newRoom();
  const untilRelayIsDown = (device) => device.untilStatus({ relays: [{ url: site.relay.url, state: 'down' }] });
  site.relay.stop();
  for (const device of pair) await device.join(room);
  await Promise.all(pair.map(untilRelayIsDown));

  site.relay.start();
  for (const device of pair) await device.untilStatus({ peers: 1, relays: [{ state: 'up' }] });

  site.relay.stop();
  await Promise.all(pair.map(untilRelayIsDown));
  await expectEntriesToFlowEveryWay(pair);
});

test('the relays of a link replace the site’s, and one that works is enough', async ({ devices, newSite }) => {
  const [broken, working] = [await newSite({ serves: 'harness' }), await newSite({ serves: 'harness' })];
  broken.relay.stop();
  const pair = await devices(2);
  await meet(pair, newRoom({ relays: [broken.relay.url, working.relay.url] }), false);
  // With no hub, which would also watch the site’s relay for old links.
  await pair[0].untilStatus({
    relays: [
      { url: broken.relay.url, state: 'down' },
      { url: working.relay.url, state: 'up' },
    ],
  });
});

test('a peer that vanishes is noticed, and after each return entries flow both ways @long', async ({ devices }) => {
  const pair = await devices(2);
  await meet(pair);
  // One of them makes the offers and the other answers, so each takes a turn.
  for (const [away, home] of [pair, pair.toReversed()]) {
    await away.cutOff();
    const [written, missed] = entries(2);
    await away.add([written.bytes]);
    await home.add([missed.bytes]);
    for (const device of pair) await device.untilStatus({ peers: 0 });
    expect(await home.ids()).not.toContain(written.id);
    expect(await away.ids()).not.toContain(missed.id);
    expect(await away.isShared(written.id)).toBe(false);

    await away.restore();
    await home.untilHolds(written.id);
    await away.untilHolds(missed.id);
    await expect.poll(() => away.isShared(written.id)).toBe(true);
    await expectEntriesToFlowEveryWay(pair);
  }
});

test('a peer that reloads takes its own place', async ({ devices }) => {
  const pair = await devices(2);
  const room = await meet(pair);
  for (const device of pair) {
    await device.page.reload();
    await device.join({ ...room, isHub: device === pair[0] });
    await expectEntriesToFlowEveryWay(pair);
    for (const each of pair) await each.untilStatus({ peers: 1, connecting: 0 });
  }
});

test('a room opened offline, with no settings saved, connects when the network is back', async ({ devices }) => {
  const [ann, bob] = await devices(2);
  const room = newRoom();
  const move = entry();
  await ann.join(room);
  await bob.cutOff();
  await bob.join(room);
  await bob.add([move.bytes]);
  expect(await bob.status()).toMatchObject({ relays: [], peers: 0 });
  await bob.restore();
  await ann.untilHolds(move.id);
});

test('entries and broadcasts are forwarded between peers who can’t reach each other', async ({ devices }) => {
  const [ann, middle, bob] = await devices(3);
  const room = await meet([ann, middle], newRoom(), false);
  // Ann's browser makes no further link.
  await ann.page.evaluate(() => {
    RTCPeerConnection.prototype.setRemoteDescription = () => Promise.reject(new Error('No path'));
  });
  await bob.join(room);
  await middle.untilStatus({ peers: 2 });
  for (const device of [ann, bob]) await device.untilStatus({ peers: 1 });

  await expectEntriesToFlowEveryWay([ann, middle, bob]);
  await ann.broadcast('anyone there?');
  await expect.poll(bob.broadcasts).toEqual(['anyone there?']);
});

test('peers who share no relay link up through one whom both know', async ({ devices, newSite }) => {
  const [left, right] = [await newSite({ serves: 'harness' }), await newSite({ serves: 'harness' })];
  // Each from a site of its own, whose relay it would otherwise fall back on.
  const [[ann, hub], [bob]] = [await devices(2, left), await devices(1, right)];
  const room = newRoom();
  await hub.join({ ...room, relays: [left.relay.url, right.relay.url], isHub: true });
  for (const device of [ann, bob]) await device.join(room);
  for (const device of [ann, hub, bob]) await device.untilStatus({ peers: 2 });
});

test('two tabs of one browser share nothing behind the links’ back', async ({ devices, site }) => {
  const [first] = await devices(1);
  const second = await openHarness(await first.context.newPage(), site);
  await meet([first, second]);
  const [bad, good] = [forged(entry()), entry()];
  await first.add([bad.bytes]);
  await first.add([good.bytes]);
  await second.untilHolds(good.id);
  expect(await second.ids()).toEqual([good.id]);
});

test('on plain http, peers connect and a worker tells forged entries from true ones', async ({ devices, newSite }) => {
  const [ann, bob] = await devices(2, await newSite({ serves: 'harness', plainHttp: true, path: '/some/path/' }));
  expect(await bob.page.evaluate(() => [isSecureContext, typeof crypto.subtle])).toEqual([false, 'undefined']);
  await meet([ann, bob], newRoom({ cache: true }));

  const [bad, good] = [forged(entry()), entry()];
  await ann.add([bad.bytes, good.bytes]);
  await bob.untilHolds(good.id);
  expect(await bob.ids()).toEqual([good.id]);
  expect(bob.page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining('verify-worker')]);
  await expectEntriesToFlowEveryWay([ann, bob]);
});
