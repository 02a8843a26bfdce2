import { expect, test, vi } from 'vitest';
import { entries, entry, idsOf } from '../support/entries';
import { roomInMemory, HOST, MINUTE, SECOND } from '../support/room-in-memory';
import { pass, passUntil } from '../support/memory-relays';
import { emptyDisk } from '../support/node-transport';

vi.mock('nostr-tools/pure', () => import('../support/instant-crypto'));
vi.mock('../../../src/crypto/verify', () => import('../support/instant-crypto'));

const sum = (counts) => counts.reduce((a, b) => a + b);

/** Has a guest post so many entries, each in a mail event of its own. */
async function chat(room, count, options) {
  const [author, lines] = [room.open(options), entries(count)];
  for (const line of lines) {
    author.add([line]);
    await author.untilSent([line]);
  }
  author.close();
  return lines;
}

test('a guest is sent each mail event once, though every relay alone would give it the room', async () => {
  const room = roomInMemory(null, null, null);
  const lines = await chat(room, 60);
  const guest = await room.visit({ stay: 20 * SECOND });
  expect([guest.ids(), guest.up]).toEqual([idsOf(lines), [0, 0, 0]]);
  expect(sum(guest.down)).toBeLessThan(60 + 8);

  const again = await room.visit({ disk: guest.disk });
  expect(sum(again.down)).toBeLessThan(12 + 8);
  for (const relay of room.relays) expect((await room.visit({ on: [relay] })).ids()).toEqual(idsOf(lines));
});

test('a cursor takes a few bytes for each entry', async () => {
  const room = roomInMemory(null, null, null);
  const { disk } = await room.visit({ news: entries(1000), stay: 20 * SECOND });
  expect(JSON.stringify([...disk.notes]).length).toBeLessThan(9 * 1000);
  expect((await room.visit({ disk, stay: 20 * SECOND })).up).toEqual([0, 0, 0]);
});

test('what only the last relay took reaches a guest while the host sleeps, and the host repairs the others', async () => {
  const room = roomInMemory(null, null, null);
  const [[first, second], move] = [room.relays, entry()];
  await chat(room, 5);
  const { disk } = await room.visit();
  for (const relay of [first, second]) relay.stop();
  await room.visit({ news: [move] });
  for (const relay of [first, second]) relay.start();
  await chat(room, 60);
  expect((await room.visit({ disk })).ids()).toContain(move.id);

  expect((await room.visit({ on: [first] })).ids()).not.toContain(move.id);
  const host = await room.visit({ participation: HOST, stay: 20 * SECOND });
  for (const relay of [first, second]) expect((await room.visit({ on: [relay] })).ids()).toContain(move.id);
  expect((await room.visit({ participation: HOST, disk: host.disk, stay: 20 * SECOND })).up).toEqual([0, 0, 0]);
});

test.each([
  ['is down', (relay) => relay.stop()],
  ['has been wiped', (relay) => (relay.stored.length = 0)],
])('when the first relay %s, a guest reads on from its cursor in the copies', async (_, spoil) => {
  const room = roomInMemory(null, null, null);
  const old = await chat(room, 100);
  const { disk } = await room.visit({ stay: 20 * SECOND });
  const news = await chat(room, 3);
  spoil(room.relays[0]);
  const guest = await room.visit({ disk });
  expect(guest.ids()).toEqual(idsOf([...old, ...news]));
  expect(sum(guest.down)).toBeLessThan(30);
  expect((await room.visit()).ids()).toEqual(guest.ids());
});

test('after a guest with an old cursor has refilled a wiped relay, new copies still lie where the host looks', async () => {
  const room = roomInMemory(null, null);
  await chat(room, 5);
  const guest = await room.visit();
  await chat(room, 40);
  const host = await room.visit({ participation: HOST, stay: 20 * SECOND });
  room.relays[0].stored.length = 0;
  await room.visit({ disk: guest.disk, stay: 20 * SECOND });
  const [move] = await chat(room, 1, { disk: guest.disk });
  room.relays[0].stop();
  expect((await room.visit({ participation: HOST, disk: host.disk })).seen).toEqual([move.id]);
});

test('a guest that is online when the first relay goes down posts nothing again, and still gets news', async () => {
  const room = roomInMemory(null, null, null);
  await chat(room, 30);
  const guest = room.open();
  await guest.untilCollected();
  room.relays[0].stop();
  const before = room.posts(room.relays[1]).length;
  const [news] = await chat(room, 1);
  await passUntil(() => guest.ids().includes(news.id));
  await pass(MINUTE);
  expect(room.posts(room.relays[1]).length - before).toBe(1);
});

test('a mail event that was so long on its way that readers have left its bucket goes again', async () => {
  const room = roomInMemory(null);
  const [[relay], move] = [room.relays, entry()];
  await room.visit({ news: [entry()] });
  const author = room.open();
  author.add([entry()]);
  await author.untilSent(author.entries());
  const [socket] = relay.sockets;
  const delayed = [];
  relay.answer = (message) => message[0] === 'EVENT' && delayed.length === 0 && delayed.push(message) && [];
  author.add([move]);
  await passUntil(() => delayed.length > 0);
  await room.visit({ news: entries(2, 40_000) });
  const { disk } = await room.visit();
  socket.handlers.fromClient(delayed[0]);
  await author.untilSent([move]);
  expect((await room.visit({ disk })).seen).toEqual([move.id]);
});

test.each(['withholds', 'broadcasts-only'])('a relay in mode %s sends nothing, and is left alone', async (mode) => {
  const room = roomInMemory(mode, null);
  const [[bad], move] = [room.relays, entry()];
  const alone = room.open({ on: [bad] });
  const wasShared = [];
  alone.add([move]);
  await passUntil(() => wasShared.push(alone.isShared(move.id)) && alone.relays()[0].box === 'withholding');
  for (let i = 0; i < 60; i++) {
    alone.add([entry()]);
    await pass(MINUTE);
  }
  expect([...wasShared, alone.isShared(move.id)]).not.toContain(true);
  expect(room.posts(bad).length).toBeLessThanOrEqual(4);
  alone.close();

  const author = room.open({ disk: alone.disk });
  author.add([move]);
  expect(await author.untilSent([move])).toBeLessThan(4 * SECOND);
  await passUntil(() => author.relays()[0].box === 'withholding');
  expect(author.collected().mailbox).toBe('done');
  expect((await room.visit()).ids()).toContain(move.id);
});

test('a relay that has given old mail events back, and drops new ones, has not sent them', async () => {
  const room = roomInMemory(null);
  const [[relay], disk, [old, move]] = [room.relays, emptyDisk(), entries(2)];
  await room.visit({ news: [old], disk });
  relay.answer = ([verb, event]) => verb === 'EVENT' && [['OK', event.id, true, '']];
  const author = room.open({ disk });
  author.add([move]);
  await passUntil(() => author.relays()[0].box === 'withholding');
  expect([old, move].map(({ id }) => author.isShared(id))).toEqual([true, false]);

  relay.answer = () => undefined;
  await passUntil(() => author.isShared(move.id), 11 * MINUTE);
  expect(author.relays()[0].box).toBe('ready');
});

test('copies that closing the page cut off are made at the next visit, before the move counts as sent', async () => {
  const room = roomInMemory(null, null, null);
  const [[source], move] = [room.relays, entry()];
  const { disk } = await room.visit({ participation: HOST, news: [entry()], stay: 20 * SECOND });
  const guest = room.open();
  await guest.untilCollected();
  const before = source.stored.length;
  guest.add([move]);
  await passUntil(() => source.stored.length > before);
  expect(guest.isShared(move.id)).toBe(false);
  guest.close();

  const again = room.open({ disk: guest.disk });
  await again.untilSent([move]);
  again.close();
  source.stop();
  expect((await room.visit({ participation: HOST, disk })).ids()).toContain(move.id);
});
