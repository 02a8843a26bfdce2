import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { randomBytes } from '../../../src/crypto/bytes';
import { entry, admissionFor } from '../support/entries';
import { memoryRelays, pass, passUntil } from '../support/memory-relays';
import { emptyDisk, nodeTransport } from '../support/node-transport';

const [MINUTE, DAY] = [60_000, 86_400_000];
const HOST = { isHub: true, isLive: false, isHubHeard: true };
const AT_THE_TABLE = { isHub: false, isLive: false, isHubHeard: true };
const WAITING = { isHub: false, isLive: false, isHubHeard: false };
const OVER_DAYS = { ...WAITING, mayHubSleep: true };

/** A site with a relay for each of `modes`. */
function siteWith(...modes) {
  const newRelay = memoryRelays();
  const relays = modes.map((mode) => newRelay(mode));
  const keys = { room: 'the-room', secret: randomBytes(16) };

  function open(participation, { own = [], list = relays, legacy = 'none', ...options } = {}) {
    const volume = { number: 0, legacy };
    const device = nodeTransport({
      ...keys,
      relays: own.map(({ url }) => url),
      siteRelays: list.map(({ url }) => url),
      admission: { ...admissionFor(), volume: () => volume },
      ...options,
    });
    device.play(participation);
    onTestFinished(device.close);
    const using = () => device.relays().flatMap(({ url, role }) => (role === 'watched' ? [] : url));
    return { ...device, uses: () => relays.flatMap(({ url }, i) => (using().includes(url) ? i : [])) };
  }

  /** Opens a phone that reaches only the relays at `reach`, collects, and closes `stay` ms after its news is sent. */
  async function visit(participation, reach, news, { stay = 0, ...options } = {}) {
    relays.forEach((relay, i) => (relay.isDown = !reach.includes(i)));
    const device = open(participation, options);
    await passUntil(() => device.collected().mailbox === 'done');
    const found = device.ids();
    device.add(news);
    await passUntil(() => news.every(({ id }) => device.isShared(id)));
    await pass(stay);
    device.close();
    relays.forEach((relay) => relay.start());
    return found;
  }

  return { relays, newRelay, open, visit };
}

const good = (count) => Array.from({ length: count }, () => null);
const ALL = [0, 1, 2, 3, 4, 5, 6];
const written = (relays) => relays.flatMap((relay, i) => (relay.times('EVENT').length > 0 ? i : []));
const untilUses = (device, indices, limit) => passUntil(() => String(device.uses()) === String(indices), limit);

describe('while all is well', () => {
  test('of seven relays three are written to, and a guest at the table opens no other', async () => {
    const { relays, open } = siteWith(...good(7));
    const [host, guest] = [open(HOST), open(AT_THE_TABLE)];
    host.add([entry()]);
    guest.add([entry()]);
    await passUntil(() => host.ids().length + guest.ids().length === 4);
    await pass(MINUTE);
    expect(written(relays)).toEqual([0, 1, 2]);
    expect(relays.map(({ connections }) => connections)).toEqual([2, 2, 2, 1, 1, 1, 1]);
  });

  test('a host’s list of four is used whole, and with one of them left nothing goes to the site’s', async () => {
    const { relays, open } = siteWith(...good(7));
    const guest = open(OVER_DAYS, { own: relays.slice(0, 4), list: relays.slice(4) });
    guest.add([entry()]);
    await passUntil(() => written(relays).length === 4);
    for (const relay of relays.slice(0, 3)) relay.stop();
    guest.add([entry()]);
    await pass(MINUTE);
    expect(written(relays)).toEqual([0, 1, 2, 3]);
  });

  test('a phone that loses its network for a while goes back to the same three', async () => {
    const { relays, open } = siteWith(...good(7));
    const host = open(HOST);
    host.add([entry()]);
    await passUntil(() => written(relays).length === 3);
    for (const relay of relays) relay.stop();
    await pass(2 * MINUTE);
    for (const relay of relays) relay.start();
    await pass(2 * MINUTE);
    expect([host.uses(), written(relays)]).toEqual([
      [0, 1, 2],
      [0, 1, 2],
    ]);
  });
});

describe('a spare steps in', () => {
  test.each(['silent', 'banned', 'pow', 'notice-only'])('for a relay that is %s', async (mode) => {
    const { relays, open } = siteWith(null, mode, ...good(5));
    const guest = open(AT_THE_TABLE);
    guest.add([entry()]);
    await untilUses(guest, [0, 1, 2, 3], 2 * MINUTE);
    const move = entry();
    guest.add([move]);
    await passUntil(() => guest.isShared(move.id));
    const lone = open(AT_THE_TABLE, { list: [relays[3]] });
    await passUntil(() => lone.ids().includes(move.id));
  });

  test.each(['withholds', 'broadcasts-only'])('for a relay in mode %s', async (mode) => {
    const host = siteWith(null, mode, ...good(5)).open(HOST);
    host.add([entry()]);
    await untilUses(host, [0, 1, 2, 3], 2 * MINUTE);
    expect(host.relays()[1].box).toBe('withholding');
  });

  test('but not for a relay that refuses only kind 78', async () => {
    const { relays, open } = siteWith('author-only', ...good(6));
    const guest = open(AT_THE_TABLE);
    const [relay] = guest.pool.relays();
    await passUntil(() => relay.state() === 'up');
    void relay.publish({ id: 'mail', kind: 78 });
    await pass(MINUTE);
    expect([relay.refusal(78).cause, relays[3].connections]).toEqual(['auth-required', 0]);
  });

  test('past a spare that is down too, and is let go when the first relay is back', async () => {
    const { relays, open } = siteWith(...good(7));
    const guest = open(AT_THE_TABLE);
    for (const i of [0, 3]) relays[i].stop();
    await untilUses(guest, [0, 1, 2, 4]);
    relays[0].start();
    await untilUses(guest, [0, 1, 2], 3 * MINUTE);
    expect(relays.map(({ sockets }) => sockets.size)).toEqual([1, 1, 1, 0, 0, 0, 0]);
  });
});

describe('phones that are never online together', () => {
  test.each([
    { host: ALL, guest: [6] },
    { host: [6], guest: ALL },
    { host: [1, 2, 5], guest: [0, 5] },
    { host: [0, 3, 4, 6], guest: [1, 5, 6] },
    { host: [0, 1, 3], guest: [1, 2, 4] },
  ])('play on when the host reaches $host and the guest $guest', async (reach) => {
    const { visit } = siteWith(...good(7));
    const [hostDisk, guestDisk] = [emptyDisk(), emptyDisk()];
    await visit(HOST, reach.host, [entry()], { disk: hostDisk });
    for (let day = 0; day < 4; day++) {
      const [move, result] = [entry(), entry()];
      await visit(OVER_DAYS, reach.guest, [move], { disk: guestDisk });
      expect(await visit(HOST, reach.host, [result], { disk: hostDisk })).toContain(move.id);
      vi.setSystemTime(Date.now() + DAY);
      expect(await visit(OVER_DAYS, reach.guest, [], { disk: guestDisk })).toContain(result.id);
    }
  });

  test('a move on a spare is found a week later, when the spare is no longer written to', async () => {
    const { relays, visit } = siteWith(...good(7));
    const move = entry();
    await visit(OVER_DAYS, [6], [move]);
    const before = relays[6].stored.length;
    vi.setSystemTime(Date.now() + 7 * DAY);
    expect(await visit(HOST, ALL, [entry()], { stay: 10_000 })).toContain(move.id);
    expect(relays[6].stored).toHaveLength(before);
  });

  test('still meet when the site puts its list in another order', async () => {
    const { relays, visit } = siteWith(...good(7));
    const move = entry();
    await visit(OVER_DAYS, ALL, [move]);
    expect(await visit(HOST, ALL, [], { list: relays.toReversed() })).toContain(move.id);
  });

  test('in a game of format 1 the host writes to every relay, as that app leaves no spare request', async () => {
    const { relays, visit } = siteWith(...good(7));
    await visit(HOST, ALL, [entry()], { legacy: 'all', stay: 10_000 });
    expect(written(relays)).toEqual(ALL);
  });
});

describe('with the mailbox off', () => {
  const KIND = 24_817;
  const say = (device) => {
    const event = { id: crypto.randomUUID(), kind: KIND, created_at: 0, tags: [] };
    for (const relay of device.pool.relays()) void relay.publish(event);
  };

  test('a guest that finds no host broadcasts on the spares, and leaves them once it has', async () => {
    const { relays, open } = siteWith(...good(7));
    const guest = open(WAITING, { mailbox: false });
    await pass(3000);
    expect(relays[6].connections).toBe(0);
    await passUntil(() => guest.pool.relays().length === 7);
    guest.play(AT_THE_TABLE);
    await passUntil(() => guest.pool.connected().length === 3);
  });

  test('the host answers on a spare only to whoever is heard nowhere else, and for a while', async () => {
    const { relays, open } = siteWith(...good(7));
    const host = open(HOST, { mailbox: false });
    host.pool.listen({ kinds: [KIND] }, () => {});
    const [everywhere, cutOff] = [relays.slice(2, 6), relays.slice(5)].map((own) => open(AT_THE_TABLE, { own }));
    await pass(1000);
    say(everywhere);
    await pass(10_000);
    expect(host.uses()).toEqual([0, 1, 2]);
    say(cutOff);
    await untilUses(host, [0, 1, 2, 5]);
    await untilUses(host, [0, 1, 2], 6 * MINUTE);
  });
});

test('after an outage a host waits for every relay that is back, and not just the quickest', async () => {
  const { relays, open, visit } = siteWith(...good(2));
  const move = entry();
  await visit(OVER_DAYS, [1], [move]);
  const mailEvents = relays[1].stored.splice(0);
  const host = open(HOST);
  await passUntil(() => host.collected().mailbox === 'done');
  for (const relay of relays) relay.stop();
  Object.assign(relays[1], { stored: mailEvents, latency: 300 });
  for (const relay of relays) relay.start();
  await passUntil(() => host.collected().mailbox === 'done');
  expect(host.ids()).toContain(move.id);
});

test('a host whose own relay is down takes the site’s for the whole mailbox only an hour later', async () => {
  const { relays, open, visit } = siteWith(...good(2));
  const [participation, settings] = [
    { ...HOST, mayHubSleep: true },
    { own: [relays[1]], list: [relays[0]] },
  ];
  await visit(OVER_DAYS, [0, 1], [entry()], settings);
  relays[1].stop();
  const host = open(participation, settings);
  await untilUses(host, [0, 1]);
  await pass(MINUTE);
  expect(host.collected().mailbox).toBe('pending');
  host.close();

  // By the next day the spare request is due for renewal, which must not start the hour again.
  vi.setSystemTime(Date.now() + DAY);
  const later = open(participation, settings);
  await untilUses(later, [0, 1]);
  await pass(MINUTE);
  expect([later.collected().mailbox, relays[0].stored.length]).toEqual(['done', 2]);
});

test('a guest that can’t reach the host’s own relay plays on through the site’s', async () => {
  const { relays, visit } = siteWith(...good(8));
  const settings = { own: relays.slice(7), list: relays.slice(0, 7) };
  const [move, result] = [entry(), entry()];
  await visit(OVER_DAYS, ALL, [move], settings);
  expect(await visit(HOST, [...ALL, 7], [result], settings)).toContain(move.id);
  expect(await visit(OVER_DAYS, ALL, [], settings)).toContain(result.id);
  expect(written(relays)).toEqual([0, 1, 2, 7]);
});

test.each(['restricted', 'withholds'])(
  'a host that reaches only a relay in mode %s has not collected',
  async (mode) => {
    const { relays, open, visit } = siteWith(null, mode);
    const [participation, disk, move] = [{ ...HOST, mayHubSleep: true }, emptyDisk(), entry()];
    await visit(HOST, [0, 1], [entry()], { disk });
    await visit(OVER_DAYS, [0, 1], [move]);
    relays[0].stop();
    const host = open(participation, { disk });
    setTimeout(relays[0].start, MINUTE);
    await passUntil(() => host.collected().mailbox === 'done', 2 * MINUTE);
    expect(host.ids()).toContain(move.id);
  },
);

test('a guest whose only relay limits every event sends its move through the site’s', async () => {
  const { relays, open } = siteWith('notice-only', ...good(3));
  const [guest, move] = [open(OVER_DAYS, { own: relays.slice(0, 1), list: relays.slice(1) }), entry()];
  guest.add([move]);
  await passUntil(() => guest.isShared(move.id), 4 * MINUTE);
  expect(relays.map(({ stored }) => stored.length > 0)).toEqual([false, true, true, true]);
});
