import { describe, expect, test, vi } from 'vitest';
import { LEGACY_KIND, MAILBOX_KIND } from '../../src/sync/mailbox/letters';
import { entries, entry, idsOf } from './entries';
import { clubOn, HOST, MINUTE, SECOND } from './mailbox-club';
import { byStranger } from './mailbox-room';
import { pass, passUntil } from './memory-relays';
import { connect } from './wires';

vi.mock('nostr-tools/pure', () => import('./instant-crypto'));
vi.mock('../../src/crypto/verify', () => import('./instant-crypto'));

/** Stores a game on the first relay, and gives its entries. */
function plantGame(club, volume, length) {
  const game = Array.from({ length }, (_, i) => club.entryOf(volume, { isDeal: i === 0 }));
  club.plant(club.relays[0], club.formats.volume(volume), game);
  return game;
}

describe('volumes', () => {
  test('a newcomer after 100 games is sent at most twice the letters of one', async () => {
    const club = clubOn(null);
    const first = plantGame(club, 0, 120);
    const early = await club.visit();
    for (let volume = 1; volume < 100; volume++) plantGame(club, volume, 5);
    const last = plantGame(club, 300, 120);
    const late = await club.visit();
    expect([early.ids(), late.seen.sort()]).toEqual([idsOf(first), idsOf(last)]);
    expect(late.down[0]).toBeLessThan(2 * early.down[0]);
  });

  test('a newcomer has a young room one round trip after the relay is up', async () => {
    const club = clubOn(null);
    const [relay] = club.relays;
    relay.latency = 500;
    plantGame(club, 0, 10);
    const newcomer = club.open({ legacy: 'all' });
    await passUntil(() => newcomer.relays()[0].state === 'up');
    await pass(2 * relay.latency);
    expect(newcomer.ids()).toHaveLength(10);
  });

  test('a sleeper finishes its game, moves to the last one, reads that once and keeps only its bookmark', async () => {
    const club = clubOn(null);
    plantGame(club, 2, 5);
    const { disk } = await club.visit();
    const notes = disk.notes.size;
    const ending = Array.from({ length: 30 }, () => club.entryOf(2));
    club.plant(club.relays[0], club.formats.volume(2), ending, 1);
    plantGame(club, 3, 5);
    const last = plantGame(club, 7, 100);

    const sleeper = await club.visit({ disk, stay: 20 * SECOND });
    expect([sleeper.seen.sort(), sleeper.ids()]).toEqual([idsOf([...ending, ...last]), idsOf(last)]);
    expect(sleeper.down[0]).toBeLessThan(5 + 30 + 100 + 15);
    expect(disk.notes.size).toBe(notes);
    expect([...disk.notes.values()].map(({ volume }) => volume)).toEqual([7]);
  });

  test('at a deal the host’s entries go first, survivors follow once, and a guest with no link moves on', async () => {
    const club = clubOn(null, null);
    const survivors = Array.from({ length: 6 }, () => club.entryOf(4, { make: byStranger }));
    const [host, guest] = [club.open({ part: HOST }), club.open()];
    host.add(entries(20));
    await passUntil(() => guest.ids().length === 20);
    await pass(MINUTE);
    const before = club.relays[0].stored.length;

    const deal = club.entryOf(4, { isDeal: true });
    host.add([deal]);
    for (const device of [host, guest]) device.mesh.add(survivors);
    await passUntil(() => String(guest.ids()) === String(idsOf([deal, ...survivors])));
    await pass(MINUTE);
    const posted = club.relays[0].stored.slice(before).flatMap((event) => club.formats.volume(4).read(event) ?? []);
    expect(Buffer.from(posted[0].bytes).includes(deal.bytes)).toBe(true);
    expect(posted[0].bytes.length).toBeLessThan(2 * deal.bytes.length);
    expect(posted.length).toBeLessThanOrEqual(1 + 6 + 2);
    for (const relay of club.relays) expect((await club.visit({ on: [relay] })).ids()).toEqual(guest.ids());
  });

  test('the end of a live game is posted, though the next is dealt before it was due', async () => {
    const club = clubOn(null);
    plantGame(club, 0, 3);
    const { disk } = await club.visit();
    const [host, guest] = [club.open({ part: { ...HOST, isLive: true } }), club.open()];
    connect(host, guest);
    await pass(20 * SECOND);
    const [ending, deal, before] = [entry(), club.entryOf(1, { isDeal: true }), club.relays[0].stored.length];
    guest.play({ ...HOST, isHub: false, isLive: true });
    host.add([ending]);
    await pass(2 * SECOND);
    expect(club.relays[0].stored).toHaveLength(before);
    host.add([deal]);
    await pass(2 * SECOND);
    expect((await club.visit({ disk })).seen).toContain(ending.id);
  });

  test.each([
    ['a member’s letter', (event) => event],
    ['an outsider’s junk', (event) => ({ ...event, content: 'junk', created_at: 2e9 })],
  ])('%s that claims a high volume leads nobody away, and hides no true one', async (_, change) => {
    const club = clubOn(null);
    const [relay] = club.relays;
    const first = plantGame(club, 0, 5);
    club.plant(
      relay,
      club.formats.volume(8000),
      [0, 1, 2].map(() => club.entryOf(8000)),
    );
    relay.stored.push(...relay.stored.splice(5).map(change));
    const move = entry();
    const guest = await club.visit({ news: [move] });
    expect([guest.volume(), (await club.visit()).ids()]).toEqual([0, idsOf([...first, move])]);

    const next = plantGame(club, 5, 5);
    for (const options of [{ disk: guest.disk }, {}]) {
      expect((await club.visit({ ...options, stay: 5 * SECOND })).ids()).toEqual(idsOf(next));
    }
  });
});

describe('format 1’s mailbox', () => {
  const kindsOf = (events) => events.map(({ kind }) => kind).sort();

  test('in its games is read, and every entry is put under both kinds on every relay', async () => {
    const club = clubOn(null, null);
    const [old, move] = [byStranger(), entry()];
    club.plant(club.relays[1], club.formats.legacy, [old]);
    await club.visit({ legacy: 'all', news: [move], stay: 20 * SECOND });
    for (const relay of club.relays) {
      expect(relay.stored.filter((event) => club.formats.legacy.read(event))).toHaveLength(2);
    }
    expect((await club.visit()).ids()).toEqual(idsOf([old, move]));
  });

  test('later gets only the entries that the room names, and at last is not touched', async () => {
    const club = clubOn(null);
    const [[relay], [named, other, last]] = [club.relays, [byStranger(), byStranger(), byStranger()]];
    await club.visit({ legacy: new Set([named.id]), news: [named, other], stay: 20 * SECOND });
    expect(kindsOf(relay.stored)).toEqual([MAILBOX_KIND, MAILBOX_KIND, LEGACY_KIND]);
    relay.heard.length = 0;
    await club.visit({ news: [last], stay: 20 * SECOND });
    expect(relay.heard.map(({ message }) => JSON.stringify(message)).join()).not.toMatch(/"kinds?":\[?78\b/);
  });

  test.each(['author-only', 'author-only-reads'])('holds nothing up on a relay in mode %s', async (mode) => {
    const club = clubOn(mode);
    const [[relay], move, guest] = [club.relays, entry(), club.open({ legacy: 'all' })];
    guest.add([move]);
    expect((await guest.untilCollected()) + (await guest.untilSent([move]))).toBeLessThan(2 * SECOND);
    await pass(30 * MINUTE);
    expect([kindsOf(club.posts(relay)), guest.relays()[0].box]).toEqual([[MAILBOX_KIND], 'ready']);
    expect(guest.collected().mailbox).toBe('done');
  });

  test('is awaited again after a lost connection', async () => {
    const club = clubOn(null);
    const [[relay], moves, host] = [club.relays, entries(30), club.open({ part: HOST, legacy: 'all' })];
    await host.untilCollected();
    relay.stop();
    relay.latency = 200;
    club.plant(relay, club.formats.legacy, moves);
    relay.start();
    await host.untilCollected();
    expect(host.ids()).toEqual(idsOf(moves));
  });

  test('has a move before that is sent, however long it takes to read', async () => {
    const club = clubOn(null);
    const [[relay], move] = [club.relays, entry()];
    relay.latency = 1000;
    club.plant(relay, club.formats.legacy, entries(100));
    const guest = club.open({ legacy: 'all' });
    guest.add([move]);
    await guest.untilSent([move]);
    expect(kindsOf(relay.stored.slice(100))).toEqual([MAILBOX_KIND, LEGACY_KIND]);
  });

  test('is read on from a bookmark of format 1', async () => {
    const club = clubOn(null);
    const [[relay], history, move] = [club.relays, entries(200), entry()];
    club.plant(relay, club.formats.legacy, history);
    const letters = relay.stored.map(({ id, created_at }, i) => [id, { shelf: Math.floor(i / 64), date: created_at }]);
    const notes = new Map([[`mailbox ${relay.url}`, { version: 1, from: 2, letters, entries: idsOf(history) }]]);
    club.plant(relay, club.formats.legacy, [move], 3);
    const guest = await club.visit({ legacy: 'all', disk: { entries: history.slice(), notes } });
    expect(guest.seen).toEqual([move.id]);
    expect(guest.down[0]).toBeLessThan(100);
  });
});

test.each(['blocked: kind not allowed', 'auth-required: members only', 'banned: go away', 'rate-limited: slow down'])(
  'a relay that answers the search for volumes with “%s” holds up no collecting',
  async (reason) => {
    const club = clubOn(null, null);
    club.relays[1].answer = ([verb, id, filter]) =>
      verb === 'REQ' && filter.kinds.includes(4817) && [['CLOSED', id, reason]];
    expect(await club.open().untilCollected()).toBeLessThan(2000);
  },
);
