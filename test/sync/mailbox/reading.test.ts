import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import { afterEach, expect, test, vi } from 'vitest';
import { MAILBOX_KIND } from '../../../src/sync/relay/kinds';
import { toChunks } from '../../../src/sync/mailbox/format/bundle';
import { entries, entry, forged, admissionFor, idsOf } from '../support/entries';
import { roomOn, seconds, until } from '../support/room-on-loopback';

const DAY = 86_400;
afterEach(() => vi.useRealTimers());

test('history is read to the end and goes in at once, past a crowded second and an unannounced limit', async () => {
  const room = await roomOn({ maxEventsPerQuery: 100 });
  const [history, now] = [entries(260), seconds()];
  await room.relays[0].plant(room.history(history, (i) => (i < 150 ? now - 30 : now - (i % 60))));
  const host = room.open();
  const arrivals = [];
  host.onEntries((some) => arrivals.push(idsOf(some)));
  await host.until(() => host.collected().mailbox === 'done');
  expect(arrivals).toEqual([idsOf(history)]);
});

test('a returning device reads only the last buckets, and still finds mail events with wrong dates', async () => {
  const room = await roomOn({});
  const [[relay], history, late] = [room.relays, entries(5 * room.codec.bucketing.size), entries(2)];
  await relay.plant(room.history(history, (i) => seconds() - i));
  const before = await room.collect();
  before.close();
  await relay.plant([
    room.mailEvent(late[0], seconds() - 30 * DAY, 4),
    room.mailEvent(late[1], seconds() + 30 * DAY, 5),
  ]);
  relay.served.length = 0;

  const after = await room.collect({ disk: before.disk });
  expect(after.ids()).toEqual(idsOf([...history, ...late]));
  expect(relay.served.length).toBeLessThan(24);
  expect(after.isShared(history[0].id)).toBe(true);

  // A cursor that has outlived its entries is not believed.
  after.close();
  const bereft = await room.collect({ disk: { ...after.disk, entries: after.disk.entries.slice(5) } });
  expect(bereft.ids()).toEqual(idsOf([...history, ...late]));
});

test('a split entry whose last chunk comes buckets later is put together by a returning device', async () => {
  const room = await roomOn({});
  const [[relay], large, author] = [room.relays, entry(3000), generateSecretKey()];
  const [first, last] = toChunks([large], 2000).map((chunk, i) =>
    room.codec.write({ ...chunk, bucket: 3 * i }, seconds(), author),
  );
  await relay.plant([first, room.mailEvent(entry(), seconds(), 3)]);
  const before = await room.collect();
  before.close();
  await relay.plant([last]);
  expect((await room.collect({ disk: before.disk })).ids()).toContain(large.id);
});

test('junk, forged and refused entries are dropped, and a badly signed copy doesn’t pass for the true one', async () => {
  const room = await roomOn({});
  const [[relay], [good, spoilt, unwanted, moved]] = [room.relays, entries(4)];
  const resigned = (changes) => finalizeEvent({ ...room.mailEvent(moved), ...changes }, generateSecretKey());
  await relay.plant([
    ...['', '!', 'AAAA'.repeat(40)].map((content) => resigned({ content })),
    resigned({ tags: room.mailEvent(moved, seconds(), 5).tags }),
    room.codec.write({ bucket: 0, index: 0, count: 1, bytes: Uint8Array.of(200, 200, 1) }, 1e10, generateSecretKey()),
    ...[good, forged(spoilt), unwanted].map((each) => room.mailEvent(each)),
  ]);
  const reader = await room.collect({ admission: admissionFor(({ id }) => id !== unwanted.id) });
  expect(reader.ids()).toEqual([good.id]);

  await room.send([spoilt]);
  await until(() => expect(reader.ids()).toEqual(idsOf([good, spoilt])));
});

test('a member who skips far ahead on the buckets doesn’t lead writers away from readers', async () => {
  const room = await roomOn({});
  await room.send([entry()]);
  const host = await room.collect();
  host.close();
  await room.relays[0].plant([room.mailEvent(entry(), seconds(), 5000)]);
  const move = entry();
  await room.send([move]);
  expect((await room.collect({ disk: host.disk })).ids()).toContain(move.id);
});

test('collecting waits for a silent relay only so long, and never ends with none answering', async () => {
  const room = await roomOn({}, {});
  const [, silent] = room.relays;
  let asked = 0;
  silent.answer = ([verb, , filter]) => verb === 'REQ' && filter.kinds?.[0] === MAILBOX_KIND && ++asked && 'silence';
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  const [host, alone] = [room.open(), room.open({ relays: [silent.url] })];
  await until(() => expect([asked >= 4, host.relays()[0].box]).toEqual([true, 'ready']));
  await vi.advanceTimersByTimeAsync(5000);
  expect(host.collected().mailbox).toBe('pending');

  // The relay takes connections, so it comes up again and again, and must not be waited for each time.
  while (host.relays()[1].box !== 'refusing') await vi.advanceTimersByTimeAsync(500);
  expect([host.collected().mailbox, alone.collected().mailbox]).toEqual(['done', 'pending']);
});

test('after a wake, or with every relay lost, a device has to collect again', async () => {
  const room = await roomOn({});
  const host = await room.collect();
  const reaches = (state) => host.until(() => host.collected().mailbox === state);
  host.wake();
  expect(host.collected().mailbox).toBe('pending');
  await reaches('done');

  room.relays[0].wipe();
  await reaches('pending');
  const move = entry();
  await room.relays[0].plant([room.mailEvent(move)]);
  await reaches('done');
  expect(host.ids()).toEqual([move.id]);
});
