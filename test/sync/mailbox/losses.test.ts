import { expect, test, vi } from 'vitest';
import { entries, entry, idsOf } from '../support/entries';
import { roomInMemory, DAY, HOST, MINUTE, SECOND } from '../support/room-in-memory';
import { pass } from '../support/memory-relays';
import { emptyDisk } from '../support/node-transport';
import { finalizeEvent, generateSecretKey } from '../support/instant-crypto';

vi.mock('nostr-tools/pure', () => import('../support/instant-crypto'));
vi.mock('../../../src/crypto/verify', () => import('../support/instant-crypto'));

const seconds = () => Math.round(Date.now() / 1000);

function sleep({ relays }, days) {
  vi.setSystemTime(Date.now() + days * DAY);
  const expiryOf = ({ tags }) => Number(tags.find(([name]) => name === 'expiration')[1]);
  for (const relay of relays) relay.stored = relay.stored.filter((event) => expiryOf(event) > seconds());
}

test('an old room opens like a young one, and a member’s visit lets a newcomer in again', async () => {
  const room = roomInMemory(null);
  const history = [];
  for (let day = 0; day < 4; day++) {
    history.push(...entries(48));
    room.plant(room.relays[0], room.codecs.volume(0), history.slice(-48), 4 * day);
    sleep(room, 2);
  }
  const { disk } = await room.visit({ stay: 20 * SECOND });
  const young = await room.visit({ disk, stay: 20 * SECOND });
  for (const days of [33, 4, 4, 50]) {
    sleep(room, days);
    const renewing = await room.visit({ disk, stay: MINUTE });
    expect(renewing.down[0]).toBeLessThan(24);
    expect((await room.visit()).ids()).toEqual(idsOf(history));
    sleep(room, 0.01);
    const old = await room.visit({ disk, stay: 20 * SECOND });
    expect(old.up).toEqual([0]);
    expect(old.down[0]).toBeLessThanOrEqual(young.down[0] + 2);
  }
});

test('a device that slept until all it knew had expired finds mail events that start from bucket 0 again', async () => {
  const room = roomInMemory(null);
  room.plant(room.relays[0], room.codecs.volume(0), entries(100));
  const [{ disk }, move] = [await room.visit({ stay: 20 * SECOND }), entry()];
  sleep(room, 50);
  await room.visit({ news: [move] });
  expect((await room.visit({ disk })).seen).toEqual([move.id]);
});

test('a device that finds a wiped relay filled again on lower buckets goes on reading those', async () => {
  const room = roomInMemory(null);
  const [[relay], history, move] = [room.relays, entries(60), entry()];
  room.plant(relay, room.codecs.volume(0), history);
  const { disk } = await room.visit({ participation: HOST, stay: 20 * SECOND });
  relay.stored.length = 0;
  const guest = await room.visit({ news: history });
  await room.visit({ participation: HOST, disk, stay: 20 * SECOND });
  await room.visit({ disk: guest.disk, news: [move] });
  expect((await room.visit({ participation: HOST, disk })).seen).toEqual([move.id]);
});

test.each([
  ['the first to come', (stored) => stored],
  ['the oldest by date', (stored) => stored.sort((a, b) => a.created_at - b.created_at)],
])('a relay with room for half, that drops %s, is not read and filled without end', async (_, inOrder) => {
  const room = roomInMemory(null);
  const [relay] = room.relays;
  room.plant(relay, room.codecs.volume(0), entries(40, 30_000));
  const guest = room.open();
  await guest.untilCollected();
  relay.answer = () => void inOrder(relay.stored).splice(0, relay.stored.length - 20);
  await pass(60 * MINUTE);
  const traffic = () => [room.posts(relay).length, relay.served.length];
  const [up, down] = traffic();
  expect(up).toBeGreaterThan(0);
  await pass(120 * MINUTE);
  guest.close();
  await room.visit({ disk: guest.disk, stay: MINUTE });
  expect(traffic()[0]).toBe(up);
  expect(traffic()[1] - down).toBeLessThanOrEqual(3 * 14);

  relay.answer = () => undefined;
  await room.visit({ disk: guest.disk, news: [entry()] });
  expect(room.posts(relay)).toHaveLength(up + 1);
});

const blank = (codec, bucket, date) =>
  codec.write({ bucket, index: 0, count: 1, bytes: new Uint8Array(4) }, date, generateSecretKey());

test.each([
  [600, 'a member’s mail events on far buckets', 'none', (codec, i) => blank(codec, 13 * i, seconds() - i)],
  [3200, 'a member’s mail events on far buckets of kind 78', 'all', (codec, i) => blank(codec, 8 * i, seconds() - i)],
  [600, 'a member’s mail events of one second', 'none', (codec, i) => blank(codec, 13 * i, seconds())],
  [600, 'an outsider’s junk', 'none', (codec, i) => ({ ...blank(codec, 0, seconds() + i), content: 'junk' })],
])('%i of %s hold up no collecting, and hide no move', async (count, _, legacy, junk) => {
  const room = roomInMemory(null);
  const [[relay], [before, after]] = [room.relays, entries(2)];
  const codec = legacy === 'all' ? room.codecs.legacy : room.codecs.volume(0);
  room.plant(relay, codec, entries(130));
  const { disk } = await room.visit({ participation: HOST, legacy, stay: 20 * SECOND });
  room.plant(relay, codec, [before], legacy === 'all' ? 2 : 11);
  for (let i = 1; i <= count; i++) relay.stored.push(junk(codec, i));
  await room.visit({ news: [after], legacy });

  const host = room.open({ participation: HOST, legacy, disk });
  expect(await host.untilCollected()).toBeLessThan(10 * SECOND);
  expect(host.seen.sort()).toEqual(idsOf([before, after]));
});

test('junk that has no end is read only so far', async () => {
  const room = roomInMemory(null);
  const [relay] = room.relays;
  const junk = { ...blank(room.codecs.volume(0), 0, 0), content: '!'.repeat(70_000) };
  relay.answer = ([verb, id, filter]) => {
    if (verb !== 'REQ' || !filter['#t']?.includes(junk.tags[2][1])) return undefined;
    const dated = (i) => finalizeEvent({ ...junk, created_at: (filter.until ?? 2e9) - i }, generateSecretKey());
    return [...Array.from({ length: 20 }, (_, i) => ['EVENT', id, dated(i)]), ['EOSE', id]];
  };
  await room.open({ participation: HOST }).untilCollected();
  expect(relay.times('REQ').length).toBeGreaterThan(10);
  expect(relay.times('REQ').length).toBeLessThan(40);
});

test.each([5, 8, 11, 16])(
  'the host puts back its last mail event, which the source relay has lost after %i others',
  async (count) => {
    const room = roomInMemory(null, null);
    const [host, result] = [{ participation: HOST, disk: emptyDisk(), stay: 20 * SECOND }, entry()];
    for (const line of entries(count)) await room.visit({ ...host, news: [line] });
    const { disk } = await room.visit();
    await room.visit({ ...host, news: [result] });
    room.relays[0].stored.pop();
    await room.visit(host);
    expect((await room.visit({ disk })).seen).toEqual([result.id]);
  },
);
