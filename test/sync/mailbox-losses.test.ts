import { expect, test, vi } from 'vitest';
import { entries, entry, idsOf } from './entries';
import { clubOn, DAY, HOST, MINUTE, SECOND } from './mailbox-club';
import { pass } from './memory-relays';
import { emptyDisk } from './post-office';
import { finalizeEvent, generateSecretKey } from './instant-crypto';

vi.mock('nostr-tools/pure', () => import('./instant-crypto'));
vi.mock('../../src/crypto/verify', () => import('./instant-crypto'));

const seconds = () => Math.round(Date.now() / 1000);

function sleep({ relays }, days) {
  vi.setSystemTime(Date.now() + days * DAY);
  const expiryOf = ({ tags }) => Number(tags.find(([name]) => name === 'expiration')[1]);
  for (const relay of relays) relay.stored = relay.stored.filter((event) => expiryOf(event) > seconds());
}

test('an old room opens like a young one, and a member’s visit lets a newcomer in again', async () => {
  const club = clubOn(null);
  const history = [];
  for (let day = 0; day < 4; day++) {
    history.push(...entries(48));
    club.plant(club.relays[0], club.formats.volume(0), history.slice(-48), 4 * day);
    sleep(club, 2);
  }
  const { disk } = await club.visit({ stay: 20 * SECOND });
  const young = await club.visit({ disk, stay: 20 * SECOND });
  for (const days of [33, 4, 4, 50]) {
    sleep(club, days);
    const renewing = await club.visit({ disk, stay: MINUTE });
    expect(renewing.down[0]).toBeLessThan(24);
    expect((await club.visit()).ids()).toEqual(idsOf(history));
    sleep(club, 0.01);
    const old = await club.visit({ disk, stay: 20 * SECOND });
    expect(old.up).toEqual([0]);
    expect(old.down[0]).toBeLessThanOrEqual(young.down[0] + 2);
  }
});

test('a device that slept until all it knew had expired finds letters that start from shelf 0 again', async () => {
  const club = clubOn(null);
  club.plant(club.relays[0], club.formats.volume(0), entries(100));
  const [{ disk }, move] = [await club.visit({ stay: 20 * SECOND }), entry()];
  sleep(club, 50);
  await club.visit({ news: [move] });
  expect((await club.visit({ disk })).seen).toEqual([move.id]);
});

test('a device that finds a wiped relay filled again on lower shelves goes on reading those', async () => {
  const club = clubOn(null);
  const [[relay], history, move] = [club.relays, entries(60), entry()];
  club.plant(relay, club.formats.volume(0), history);
  const { disk } = await club.visit({ part: HOST, stay: 20 * SECOND });
  relay.stored.length = 0;
  const guest = await club.visit({ news: history });
  await club.visit({ part: HOST, disk, stay: 20 * SECOND });
  await club.visit({ disk: guest.disk, news: [move] });
  expect((await club.visit({ part: HOST, disk })).seen).toEqual([move.id]);
});

test.each([
  ['the first to come', (stored) => stored],
  ['the oldest by date', (stored) => stored.sort((a, b) => a.created_at - b.created_at)],
])('a relay with room for half, that drops %s, is not read and filled without end', async (_, inOrder) => {
  const club = clubOn(null);
  const [relay] = club.relays;
  club.plant(relay, club.formats.volume(0), entries(40, 30_000));
  const guest = club.open();
  await guest.untilCollected();
  relay.answer = () => void inOrder(relay.stored).splice(0, relay.stored.length - 20);
  await pass(60 * MINUTE);
  const traffic = () => [club.posts(relay).length, relay.served.length];
  const [up, down] = traffic();
  expect(up).toBeGreaterThan(0);
  await pass(120 * MINUTE);
  guest.close();
  await club.visit({ disk: guest.disk, stay: MINUTE });
  expect(traffic()[0]).toBe(up);
  expect(traffic()[1] - down).toBeLessThanOrEqual(3 * 14);

  relay.answer = () => undefined;
  await club.visit({ disk: guest.disk, news: [entry()] });
  expect(club.posts(relay)).toHaveLength(up + 1);
});

const blank = (letters, shelf, date) =>
  letters.write({ shelf, index: 0, count: 1, bytes: new Uint8Array(4) }, date, generateSecretKey());

test.each([
  [600, 'a member’s letters on far shelves', 'none', (letters, i) => blank(letters, 13 * i, seconds() - i)],
  [3200, 'a member’s letters on far shelves of kind 78', 'all', (letters, i) => blank(letters, 8 * i, seconds() - i)],
  [600, 'a member’s letters of one second', 'none', (letters, i) => blank(letters, 13 * i, seconds())],
  [600, 'an outsider’s junk', 'none', (letters, i) => ({ ...blank(letters, 0, seconds() + i), content: 'junk' })],
])('%i of %s hold up no collecting, and hide no move', async (count, _, legacy, junk) => {
  const club = clubOn(null);
  const [[relay], [before, after]] = [club.relays, entries(2)];
  const letters = legacy === 'all' ? club.formats.legacy : club.formats.volume(0);
  club.plant(relay, letters, entries(130));
  const { disk } = await club.visit({ part: HOST, legacy, stay: 20 * SECOND });
  club.plant(relay, letters, [before], legacy === 'all' ? 2 : 11);
  for (let i = 1; i <= count; i++) relay.stored.push(junk(letters, i));
  await club.visit({ news: [after], legacy });

  const host = club.open({ part: HOST, legacy, disk });
  expect(await host.untilCollected()).toBeLessThan(10 * SECOND);
  expect(host.seen.sort()).toEqual(idsOf([before, after]));
});

test('junk that has no end is read only so far', async () => {
  const club = clubOn(null);
  const [relay] = club.relays;
  const junk = { ...blank(club.formats.volume(0), 0, 0), content: '!'.repeat(70_000) };
  relay.answer = ([verb, id, filter]) => {
    if (verb !== 'REQ' || !filter['#t']?.includes(junk.tags[2][1])) return undefined;
    const dated = (i) => finalizeEvent({ ...junk, created_at: (filter.until ?? 2e9) - i }, generateSecretKey());
    return [...Array.from({ length: 20 }, (_, i) => ['EVENT', id, dated(i)]), ['EOSE', id]];
  };
  await club.open({ part: HOST }).untilCollected();
  expect(relay.times('REQ').length).toBeGreaterThan(10);
  expect(relay.times('REQ').length).toBeLessThan(40);
});

test.each([5, 8, 11, 16])(
  'the host puts back its last letter, which the home has lost after %i others',
  async (count) => {
    const club = clubOn(null, null);
    const [host, result] = [{ part: HOST, disk: emptyDisk(), stay: 20 * SECOND }, entry()];
    for (const line of entries(count)) await club.visit({ ...host, news: [line] });
    const { disk } = await club.visit();
    await club.visit({ ...host, news: [result] });
    club.relays[0].stored.pop();
    await club.visit(host);
    expect((await club.visit({ disk })).seen).toEqual([result.id]);
  },
);
