import { expect, test } from 'vitest';
import { toBase64Url } from '../../../src/crypto/bytes';
import { Assembler } from '../../../src/sync/mailbox/format/bundle';
import { entries, entry, idsOf } from '../support/entries';
import { byStranger, roomOn, seconds, until } from '../support/room-on-loopback';

const DAY = 86_400;
const refusing = (reasonFor) => (message) => {
  const reason = message[0] === 'EVENT' && reasonFor(message[1]);
  return reason && ['OK', message[1].id, false, reason];
};

test('a move left by a device that has closed is found later, and isn’t posted twice', async () => {
  const room = await roomOn({});
  const [move, next] = entries(2);
  const { disk } = await room.send([move]);
  expect((await room.collect()).ids()).toEqual([move.id]);
  await room.send([move, next], { disk: { ...disk, notes: new Map() } });
  expect(room.relays[0].mailEvents().map((each) => room.codec.read(each).bytes.length)).toEqual([199, 199]);
});

test('mail events hold one signer each, and share no key, date or clock', async () => {
  const room = await roomOn({});
  const [ofOneSeat, ofOthers] = [entries(5), Array.from({ length: 11 }, byStranger)];
  const trueTime = () => Date.now() - 20 * DAY * 1000;
  await room.send([...ofOneSeat, ...ofOthers], { trueTime });

  const events = room.relays[0].mailEvents();
  const bundles = events.map((event) => idsOf(new Assembler().add('', 0, room.codec.read(event)).entries));
  expect(bundles.sort()).toEqual([ofOneSeat, ...ofOthers.map((each) => [each])].map(idsOf).sort());
  expect(new Set(events.map(({ pubkey }) => pubkey)).size).toBe(12);
  const ages = events.map(({ created_at }) => trueTime() / 1000 - created_at);
  expect(Math.max(...ages) - Math.min(...ages)).toBeGreaterThan(DAY / 4);
  expect(Math.min(...ages)).toBeGreaterThan(-2);
  for (const { tags, created_at, content } of events) {
    expect(tags).toEqual([...events[0].tags.slice(0, 3), ['expiration', String(created_at + 45 * DAY)]]);
    expect(Buffer.from(content, 'base64url').includes(ofOneSeat[0].body)).toBe(false);
    expect(JSON.stringify(tags)).not.toMatch(new RegExp(`the-room|${toBase64Url(ofOneSeat[0].bytes.subarray(1, 31))}`));
  }
});

test('a large entry is split for a relay that takes 64 KiB', async () => {
  const [size, limits] = [300_000, { maxMessageBytes: 65_536 }];
  const room = await roomOn(limits);
  const large = entry(size);
  await room.send([large]);
  expect((await room.collect()).entries()[0].bytes).toEqual(large.bytes);
  const lengths = room.relays[0].mailEvents().map((event) => JSON.stringify(['EVENT', event]).length);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(limits.maxMessageBytes);
});

test('chunks get smaller for a relay that just hangs up on long messages', async () => {
  const room = await roomOn({ maxMessageBytes: 40_000 });
  const large = entry(100_000);
  await room.send([large]);
  expect((await room.collect()).ids()).toEqual([large.id]);
});

test('a relay that refuses old dates gets recent ones', async () => {
  const room = await roomOn({});
  room.relays[0].answer = refusing(
    ({ created_at }) => created_at < seconds() - 1800 && 'invalid: created_at too early',
  );
  const moves = [byStranger(), byStranger(), byStranger()];
  await room.send(moves);
  expect((await room.collect()).ids()).toEqual(idsOf(moves));
});

test('a refused entry is not sent; it is tried ever more seldom, and goes out at the next opening', async () => {
  const room = await roomOn({});
  const [[relay], move, times] = [room.relays, entry(), []];
  relay.answer = refusing(() => times.push(performance.now()) && 'error: not today');
  const player = room.open();
  player.add([move]);
  await player.until(() => player.relays()[0].box === 'refusing');
  expect(player.isShared(move.id)).toBe(false);
  expect(times[1] - times[0]).toBeGreaterThan(700);
  expect(times[2] - times[1]).toBeGreaterThan(1400);
  player.close();

  relay.answer = () => undefined;
  await room.send([move], { disk: player.disk });
  expect((await room.collect()).ids()).toEqual([move.id]);
});

test('a rate limit on one relay holds up no other', async () => {
  const room = await roomOn({}, {});
  const [busy] = room.relays;
  busy.answer = refusing(() => 'rate-limited: slow down');
  await room.send(Array.from({ length: 12 }, byStranger));
  expect(busy.mailEvents()).toHaveLength(1);
});

test('those who hold what a relay lost put it back, and not each of them all of it', async () => {
  const room = await roomOn({});
  const [[relay], history] = [room.relays, Array.from({ length: 20 }, byStranger)];
  await relay.plant(room.history(history));
  const holders = await Promise.all([1, 2, 3, 4].map(() => room.collect()));
  relay.wipe();
  const newcomer = room.open({ mailbox: false });
  await until(() => expect(newcomer.ids()).toEqual(idsOf(history)));
  await until(() => expect(holders.every((each) => history.every(({ id }) => each.isShared(id)))).toBe(true));
  expect(relay.mailEvents().length).toBeLessThan(2 * history.length);
});

test('a returning device notices that old mail events have expired, though the last buckets are whole', async () => {
  let ahead = 0;
  const room = await roomOn({ now: () => Date.now() + ahead });
  const [[relay], [old, recent]] = [room.relays, [byStranger(), byStranger()]];
  await relay.plant([room.mailEvent(old, seconds() - 44 * DAY, 0), room.mailEvent(recent, seconds(), 4)]);
  const before = await room.collect();
  before.close();
  ahead = 2 * DAY * 1000;
  const newcomer = await room.collect();
  expect(newcomer.ids()).toEqual([recent.id]);

  room.open({ disk: before.disk });
  await until(() => expect(newcomer.ids()).toEqual(idsOf([old, recent])));
  expect(relay.mailEvents()).toHaveLength(1);
});

test('a former relay gets only the migration entries, and with the mailbox off the present one gets nothing', async () => {
  const room = await roomOn({}, {}, {});
  const [first, second, third] = room.relays;
  const [change, secondChange, secret] = entries(3);
  const former = (relay, mailbox, ...migrationEntries) => ({
    relays: [relay.url],
    mailbox,
    migrationEntries: idsOf(migrationEntries),
  });
  const host = room.open({ relays: [] });
  host.configure({ relays: [third.url], mailbox: false }, [
    former(first, true, change),
    former(second, false, change, secondChange),
  ]);
  await host.until(() => host.relays().every(({ box }) => box === 'ready'));
  host.add([secret, secondChange, change]);

  const sleeper = room.open({ relays: [first.url] });
  await until(() => expect(sleeper.ids()).toEqual([change.id]));
  expect([second.posted, third.posted]).toEqual([[], []]);
  expect([host.collected().mailbox, host.isShared(change.id)]).toEqual(['off', false]);
});
