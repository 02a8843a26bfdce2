import { expect, test, vi } from 'vitest';
import { entries, entry, idsOf } from './entries';
import { clubOn, HOST, MINUTE, SECOND } from './mailbox-club';
import { pass, passUntil } from './memory-relays';
import { emptyDisk } from './post-office';

vi.mock('nostr-tools/pure', () => import('./instant-crypto'));
vi.mock('../../src/crypto/verify', () => import('./instant-crypto'));

const sum = (counts) => counts.reduce((a, b) => a + b);

/** Has a guest post so many entries, each in a letter of its own. */
async function chat(club, count, options) {
  const [author, lines] = [club.open(options), entries(count)];
  for (const line of lines) {
    author.add([line]);
    await author.untilSent([line]);
  }
  author.close();
  return lines;
}

test('a guest is sent each letter once, though every relay alone would give it the room', async () => {
  const club = clubOn(null, null, null);
  const lines = await chat(club, 60);
  const guest = await club.visit({ stay: 20 * SECOND });
  expect([guest.ids(), guest.up]).toEqual([idsOf(lines), [0, 0, 0]]);
  expect(sum(guest.down)).toBeLessThan(60 + 8);

  const again = await club.visit({ disk: guest.disk });
  expect(sum(again.down)).toBeLessThan(12 + 8);
  for (const relay of club.relays) expect((await club.visit({ on: [relay] })).ids()).toEqual(idsOf(lines));
});

test('a bookmark takes a few bytes for each entry', async () => {
  const club = clubOn(null, null, null);
  const { disk } = await club.visit({ news: entries(1000), stay: 20 * SECOND });
  expect(JSON.stringify([...disk.notes]).length).toBeLessThan(9 * 1000);
  expect((await club.visit({ disk, stay: 20 * SECOND })).up).toEqual([0, 0, 0]);
});

test('what only the last relay took reaches a guest while the host sleeps, and the host mends the others', async () => {
  const club = clubOn(null, null, null);
  const [[first, second], move] = [club.relays, entry()];
  await chat(club, 5);
  const { disk } = await club.visit();
  for (const relay of [first, second]) relay.stop();
  await club.visit({ news: [move] });
  for (const relay of [first, second]) relay.start();
  await chat(club, 60);
  expect((await club.visit({ disk })).ids()).toContain(move.id);

  expect((await club.visit({ on: [first] })).ids()).not.toContain(move.id);
  const host = await club.visit({ part: HOST, stay: 20 * SECOND });
  for (const relay of [first, second]) expect((await club.visit({ on: [relay] })).ids()).toContain(move.id);
  expect((await club.visit({ part: HOST, disk: host.disk, stay: 20 * SECOND })).up).toEqual([0, 0, 0]);
});

test.each([
  ['is down', (relay) => relay.stop()],
  ['has been wiped', (relay) => (relay.stored.length = 0)],
])('when the first relay %s, a guest reads on from its bookmark in the copies', async (_, spoil) => {
  const club = clubOn(null, null, null);
  const old = await chat(club, 100);
  const { disk } = await club.visit({ stay: 20 * SECOND });
  const news = await chat(club, 3);
  spoil(club.relays[0]);
  const guest = await club.visit({ disk });
  expect(guest.ids()).toEqual(idsOf([...old, ...news]));
  expect(sum(guest.down)).toBeLessThan(30);
  expect((await club.visit()).ids()).toEqual(guest.ids());
});

test('after a guest with an old bookmark has refilled a wiped relay, new copies still lie where the host looks', async () => {
  const club = clubOn(null, null);
  await chat(club, 5);
  const guest = await club.visit();
  await chat(club, 40);
  const host = await club.visit({ part: HOST, stay: 20 * SECOND });
  club.relays[0].stored.length = 0;
  await club.visit({ disk: guest.disk, stay: 20 * SECOND });
  const [move] = await chat(club, 1, { disk: guest.disk });
  club.relays[0].stop();
  expect((await club.visit({ part: HOST, disk: host.disk })).seen).toEqual([move.id]);
});

test('a guest that is online when the first relay goes down posts nothing again, and still gets news', async () => {
  const club = clubOn(null, null, null);
  await chat(club, 30);
  const guest = club.open();
  await guest.untilCollected();
  club.relays[0].stop();
  const before = club.posts(club.relays[1]).length;
  const [news] = await chat(club, 1);
  await passUntil(() => guest.ids().includes(news.id));
  await pass(MINUTE);
  expect(club.posts(club.relays[1]).length - before).toBe(1);
});

test('a letter that was so long on its way that readers have left its shelf goes again', async () => {
  const club = clubOn(null);
  const [[relay], move] = [club.relays, entry()];
  await club.visit({ news: [entry()] });
  const author = club.open();
  author.add([entry()]);
  await author.untilSent(author.entries());
  const [socket] = relay.sockets;
  const delayed = [];
  relay.answer = (message) => message[0] === 'EVENT' && delayed.length === 0 && delayed.push(message) && [];
  author.add([move]);
  await passUntil(() => delayed.length > 0);
  await club.visit({ news: entries(2, 40_000) });
  const { disk } = await club.visit();
  socket.handlers.fromClient(delayed[0]);
  await author.untilSent([move]);
  expect((await club.visit({ disk })).seen).toEqual([move.id]);
});

test.each(['withholds', 'broadcasts-only'])('a relay in mode %s sends nothing, and is left alone', async (mode) => {
  const club = clubOn(mode, null);
  const [[bad], move] = [club.relays, entry()];
  const alone = club.open({ on: [bad] });
  const wasShared = [];
  alone.add([move]);
  await passUntil(() => wasShared.push(alone.isShared(move.id)) && alone.relays()[0].box === 'withholding');
  for (let i = 0; i < 60; i++) {
    alone.add([entry()]);
    await pass(MINUTE);
  }
  expect([...wasShared, alone.isShared(move.id)]).not.toContain(true);
  expect(club.posts(bad).length).toBeLessThanOrEqual(4);
  alone.close();

  const author = club.open({ disk: alone.disk });
  author.add([move]);
  expect(await author.untilSent([move])).toBeLessThan(4 * SECOND);
  await passUntil(() => author.relays()[0].box === 'withholding');
  expect(author.collected().mailbox).toBe('done');
  expect((await club.visit()).ids()).toContain(move.id);
});

test('a relay that has given old letters back, and drops new ones, has not sent them', async () => {
  const club = clubOn(null);
  const [[relay], disk, [old, move]] = [club.relays, emptyDisk(), entries(2)];
  await club.visit({ news: [old], disk });
  relay.answer = ([verb, event]) => verb === 'EVENT' && [['OK', event.id, true, '']];
  const author = club.open({ disk });
  author.add([move]);
  await passUntil(() => author.relays()[0].box === 'withholding');
  expect([old, move].map(({ id }) => author.isShared(id))).toEqual([true, false]);

  relay.answer = () => undefined;
  await passUntil(() => author.isShared(move.id), 11 * MINUTE);
  expect(author.relays()[0].box).toBe('ready');
});

test('copies that closing the page cut off are made at the next visit, before the move counts as sent', async () => {
  const club = clubOn(null, null, null);
  const [[home], move] = [club.relays, entry()];
  const { disk } = await club.visit({ part: HOST, news: [entry()], stay: 20 * SECOND });
  const guest = club.open();
  await guest.untilCollected();
  const before = home.stored.length;
  guest.add([move]);
  await passUntil(() => home.stored.length > before);
  expect(guest.isShared(move.id)).toBe(false);
  guest.close();

  const again = club.open({ disk: guest.disk });
  await again.untilSent([move]);
  again.close();
  home.stop();
  expect((await club.visit({ part: HOST, disk })).ids()).toContain(move.id);
});
