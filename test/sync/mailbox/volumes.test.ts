import { describe, expect, test, vi } from 'vitest';
import { LEGACY_KIND, MAILBOX_KIND } from '../../../src/sync/relay/kinds';
import { entries, entry, idsOf } from '../support/entries';
import { roomInMemory, HOST, MINUTE, SECOND } from '../support/room-in-memory';
import { byStranger } from '../support/room-on-loopback';
import { pass, passUntil } from '../support/memory-relays';
import { connect } from '../support/wires';

vi.mock('nostr-tools/pure', () => import('../support/instant-crypto'));
vi.mock('../../../src/crypto/verify', () => import('../support/instant-crypto'));

/** Stores a game on the first relay, and gives its entries. */
function plantGame(room, volume, length) {
  const game = Array.from({ length }, (_, i) => room.entryOf(volume, { isDeal: i === 0 }));
  room.plant(room.relays[0], room.codecs.volume(volume), game);
  return game;
}

describe('volumes', () => {
  test('a newcomer after 100 games is sent at most twice the mail events of one', async () => {
    const room = roomInMemory(null);
    const first = plantGame(room, 0, 120);
    const early = await room.visit();
    for (let volume = 1; volume < 100; volume++) plantGame(room, volume, 5);
    const last = plantGame(room, 300, 120);
    const late = await room.visit();
    expect([early.ids(), late.seen.sort()]).toEqual([idsOf(first), idsOf(last)]);
    expect(late.down[0]).toBeLessThan(2 * early.down[0]);
  });

  test('a newcomer has a young room one round trip after the relay is up', async () => {
    const room = roomInMemory(null);
    const [relay] = room.relays;
    relay.latency = 500;
    plantGame(room, 0, 10);
    const newcomer = room.open({ legacy: 'all' });
    await passUntil(() => newcomer.relays()[0].state === 'up');
    await pass(2 * relay.latency);
    expect(newcomer.ids()).toHaveLength(10);
  });

  test('a device that slept finishes its game, moves to the last one, reads that once and keeps only its cursor', async () => {
    const room = roomInMemory(null);
    plantGame(room, 2, 5);
    const { disk } = await room.visit();
    const notes = disk.notes.size;
    const ending = Array.from({ length: 30 }, () => room.entryOf(2));
    room.plant(room.relays[0], room.codecs.volume(2), ending, 1);
    plantGame(room, 3, 5);
    const last = plantGame(room, 7, 100);

    const sleeper = await room.visit({ disk, stay: 20 * SECOND });
    expect([sleeper.seen.sort(), sleeper.ids()]).toEqual([idsOf([...ending, ...last]), idsOf(last)]);
    expect(sleeper.down[0]).toBeLessThan(5 + 30 + 100 + 15);
    expect(disk.notes.size).toBe(notes);
    expect([...disk.notes.values()].map(({ volume }) => volume)).toEqual([7]);
  });

  test('at a deal the host’s entries go first, survivors follow once, and a guest with no peer moves on', async () => {
    const room = roomInMemory(null, null);
    const survivors = Array.from({ length: 6 }, () => room.entryOf(4, { make: byStranger }));
    const [host, guest] = [room.open({ participation: HOST }), room.open()];
    host.add(entries(20));
    await passUntil(() => guest.ids().length === 20);
    await pass(MINUTE);
    const before = room.relays[0].stored.length;

    const deal = room.entryOf(4, { isDeal: true });
    host.add([deal]);
    for (const device of [host, guest]) device.mesh.add(survivors);
    await passUntil(() => String(guest.ids()) === String(idsOf([deal, ...survivors])));
    await pass(MINUTE);
    const posted = room.relays[0].stored.slice(before).flatMap((event) => room.codecs.volume(4).read(event) ?? []);
    expect(Buffer.from(posted[0].bytes).includes(deal.bytes)).toBe(true);
    expect(posted[0].bytes.length).toBeLessThan(2 * deal.bytes.length);
    expect(posted.length).toBeLessThanOrEqual(1 + 6 + 2);
    for (const relay of room.relays) expect((await room.visit({ on: [relay] })).ids()).toEqual(guest.ids());
  });

  test('the end of a live game is posted, though the next is dealt before it was due', async () => {
    const room = roomInMemory(null);
    plantGame(room, 0, 3);
    const { disk } = await room.visit();
    const [host, guest] = [room.open({ participation: { ...HOST, isLive: true } }), room.open()];
    connect(host, guest);
    await pass(20 * SECOND);
    const [ending, deal, before] = [entry(), room.entryOf(1, { isDeal: true }), room.relays[0].stored.length];
    guest.play({ ...HOST, isHub: false, isLive: true });
    host.add([ending]);
    await pass(2 * SECOND);
    expect(room.relays[0].stored).toHaveLength(before);
    host.add([deal]);
    await pass(2 * SECOND);
    expect((await room.visit({ disk })).seen).toContain(ending.id);
  });

  test.each([
    ['a member’s event', (event) => event],
    ['an outsider’s junk', (event) => ({ ...event, content: 'junk', created_at: 2e9 })],
  ])('%s that claims a high volume leads nobody away, and hides no true one', async (_, change) => {
    const room = roomInMemory(null);
    const [relay] = room.relays;
    const first = plantGame(room, 0, 5);
    room.plant(
      relay,
      room.codecs.volume(8000),
      [0, 1, 2].map(() => room.entryOf(8000)),
    );
    relay.stored.push(...relay.stored.splice(5).map(change));
    const move = entry();
    const guest = await room.visit({ news: [move] });
    expect([guest.volume(), (await room.visit()).ids()]).toEqual([0, idsOf([...first, move])]);

    const next = plantGame(room, 5, 5);
    for (const options of [{ disk: guest.disk }, {}]) {
      expect((await room.visit({ ...options, stay: 5 * SECOND })).ids()).toEqual(idsOf(next));
    }
  });
});

describe('format 1’s mailbox', () => {
  const kindsOf = (events) => events.map(({ kind }) => kind).sort();

  test('in its games is read, and every entry is put under both kinds on every relay', async () => {
    const room = roomInMemory(null, null);
    const [old, move] = [byStranger(), entry()];
    room.plant(room.relays[1], room.codecs.legacy, [old]);
    await room.visit({ legacy: 'all', news: [move], stay: 20 * SECOND });
    for (const relay of room.relays) {
      expect(relay.stored.filter((event) => room.codecs.legacy.read(event))).toHaveLength(2);
    }
    expect((await room.visit()).ids()).toEqual(idsOf([old, move]));
  });

  test('later gets only the entries that the room names, and at last is not touched', async () => {
    const room = roomInMemory(null);
    const [[relay], [named, other, last]] = [room.relays, [byStranger(), byStranger(), byStranger()]];
    await room.visit({ legacy: new Set([named.id]), news: [named, other], stay: 20 * SECOND });
    expect(kindsOf(relay.stored)).toEqual([MAILBOX_KIND, MAILBOX_KIND, LEGACY_KIND]);
    relay.heard.length = 0;
    await room.visit({ news: [last], stay: 20 * SECOND });
    expect(relay.heard.map(({ message }) => JSON.stringify(message)).join()).not.toMatch(/"kinds?":\[?78\b/);
  });

  test.each(['author-only', 'author-only-reads'])('holds nothing up on a relay in mode %s', async (mode) => {
    const room = roomInMemory(mode);
    const [[relay], move, guest] = [room.relays, entry(), room.open({ legacy: 'all' })];
    guest.add([move]);
    expect((await guest.untilCollected()) + (await guest.untilSent([move]))).toBeLessThan(2 * SECOND);
    await pass(30 * MINUTE);
    expect([kindsOf(room.posts(relay)), guest.relays()[0].box]).toEqual([[MAILBOX_KIND], 'ready']);
    expect(guest.collected().mailbox).toBe('done');
  });

  test('is awaited again after a lost connection', async () => {
    const room = roomInMemory(null);
    const [[relay], moves, host] = [room.relays, entries(30), room.open({ participation: HOST, legacy: 'all' })];
    await host.untilCollected();
    relay.stop();
    relay.latency = 200;
    room.plant(relay, room.codecs.legacy, moves);
    relay.start();
    await host.untilCollected();
    expect(host.ids()).toEqual(idsOf(moves));
  });

  test('has a move before that is sent, however long it takes to read', async () => {
    const room = roomInMemory(null);
    const [[relay], move] = [room.relays, entry()];
    relay.latency = 1000;
    room.plant(relay, room.codecs.legacy, entries(100));
    const guest = room.open({ legacy: 'all' });
    guest.add([move]);
    await guest.untilSent([move]);
    expect(kindsOf(relay.stored.slice(100))).toEqual([MAILBOX_KIND, LEGACY_KIND]);
  });

  test('is read on from a cursor of format 1', async () => {
    const room = roomInMemory(null);
    const [[relay], history, move] = [room.relays, entries(200), entry()];
    room.plant(relay, room.codecs.legacy, history);
    const letters = relay.stored.map(({ id, created_at }, i) => [id, { shelf: Math.floor(i / 64), date: created_at }]);
    const notes = new Map([[`mailbox ${relay.url}`, { version: 1, from: 2, letters, entries: idsOf(history) }]]);
    room.plant(relay, room.codecs.legacy, [move], 3);
    const guest = await room.visit({ legacy: 'all', disk: { entries: history.slice(), notes } });
    expect(guest.seen).toEqual([move.id]);
    expect(guest.down[0]).toBeLessThan(100);
  });
});

test.each(['blocked: kind not allowed', 'auth-required: members only', 'banned: go away', 'rate-limited: slow down'])(
  'a relay that answers the search for volumes with “%s” holds up no collecting',
  async (reason) => {
    const room = roomInMemory(null, null);
    room.relays[1].answer = ([verb, id, filter]) =>
      verb === 'REQ' && filter.kinds.includes(4817) && [['CLOSED', id, reason]];
    expect(await room.open().untilCollected()).toBeLessThan(2000);
  },
);
