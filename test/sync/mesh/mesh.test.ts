import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { utf8 } from '../../../src/crypto/bytes';
import { entriesIn } from '../../../src/sync/doc/updates';
import { LIMITS } from '../../../src/sync/limits';
import { toFrames } from '../../../src/sync/mesh/frames';
import { encodeMessage } from '../../../src/sync/mesh/messages';
import { HEARTBEAT_INTERVAL } from '../../../src/sync/mesh/neighbour';
import { entries, entry, idsOf } from '../support/entries';
import { connect, connectAll, device, sentOver, wire } from '../support/wires';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.clearAllTimers());

const devices = (count) => Array.from({ length: count }, () => device());
const heartbeats = (count) => vi.advanceTimersByTimeAsync(count * HEARTBEAT_INTERVAL);
/** Lets messages and signature checks run while the clock stands still, so that no heartbeat can help. */
async function until(check) {
  while (!check()) await vi.advanceTimersByTimeAsync(0);
  await vi.advanceTimersByTimeAsync(0);
}
const untilAllHold = (all, count) => until(() => all.every(({ store }) => store.size().entries === count));
const copiesSent = (ends) =>
  [...sentOver(ends, 'push'), ...sentOver(ends, 'fetched')].flatMap(({ body }) => entriesIn(body));

test('a new entry among 14 fully meshed peers takes 13 sends, and 13 short acknowledgements', async () => {
  const all = devices(14);
  const ends = connectAll(all);
  await heartbeats(1);
  for (const end of ends) end.sent.length = 0;
  all[0].mesh.add([entry()]);
  await untilAllHold(all, 1);
  const types = ends.flatMap(({ sent }) => sent.map(({ type }) => type));
  expect(types.sort()).toEqual([...Array(13).fill('got'), ...Array(13).fill('push')]);
  await heartbeats(5);
  expect(copiesSent(ends)).toHaveLength(13);
});

test('a peer whom the author can’t reach gets one copy, not one from each of the others', async () => {
  const [author, distant, ...between] = devices(8);
  const ends = [...connectAll([author, ...between]), ...between.flatMap((each) => connect(each, distant))];
  await heartbeats(1);
  author.mesh.add([entry()]);
  await untilAllHold([distant, ...between], 1);
  expect(copiesSent(ends)).toHaveLength(7);
});

test('entries and broadcasts go round a ring, and arrive once', async () => {
  const ring = devices(7);
  ring.forEach((each, i) => connect(each, ring[(i + 1) % ring.length]));
  await heartbeats(1);
  ring[0].mesh.add([entry()]);
  ring[0].mesh.broadcast(utf8('hey'));
  await untilAllHold(ring, 1);
  expect(ring.map(({ broadcasts }) => broadcasts)).toEqual([[], ...Array(6).fill(['hey'])]);
});

test('a broadcast in a full mesh takes one send a peer', async () => {
  const all = devices(6);
  const ends = connectAll(all);
  all[0].mesh.broadcast(utf8('hey'));
  await heartbeats(1);
  expect(sentOver(ends, 'shout')).toHaveLength(5);
});

test('a newcomer with five neighbours is sent each entry once', async () => {
  const [newcomer, ...old] = devices(6);
  const history = entries(5000);
  for (const { mesh } of old) mesh.add(history);
  const ends = old.flatMap((each) => connect(each, newcomer));
  await untilAllHold([newcomer], history.length);
  expect(idsOf(copiesSent(ends))).toEqual(idsOf(history));
});

test('after a partition, each side is sent only what it missed', async () => {
  const [ann, bob] = devices(2);
  const [common, hers, his] = [entries(1000), entries(3), entries(2)];
  ann.mesh.add([...common, ...hers]);
  bob.mesh.add([...common, ...his]);
  const [fromAnn, fromBob] = connect(ann, bob);
  await untilAllHold([ann, bob], 1005);
  expect([idsOf(copiesSent([fromAnn])), idsOf(copiesSent([fromBob]))]).toEqual([idsOf(hers), idsOf(his)]);
  expect(ann.ids().filter((id) => !ann.mesh.isShared(id))).toEqual([]);
});

test('an entry whose author died halfway through sending it still reaches everyone', async () => {
  const [author, lucky, unlucky] = devices(3);
  connect(author, lucky);
  connect(lucky, unlucky);
  const [toUnlucky] = connect(author, unlucky);
  await heartbeats(1);
  toUnlucky.isLosing = true;
  author.mesh.add([entry()]);
  await untilAllHold([lucky], 1);
  author.mesh.close();
  expect(unlucky.ids()).toEqual([]);
  await heartbeats(2);
  await untilAllHold([unlucky], 1);
});

test('an entry is shared once a peer has it, and not when it goes into a dead connection', async () => {
  const [ann, bob] = devices(2);
  const changed = vi.fn();
  ann.mesh.onShared(changed);
  const [fromAnn] = connect(ann, bob);
  const [delivered, lost] = entries(2);
  ann.mesh.add([delivered]);
  await until(() => changed.mock.calls.length > 0);
  fromAnn.isLosing = true;
  ann.mesh.add([lost]);
  await heartbeats(3);
  expect([ann.mesh.isShared(delivered.id), ann.mesh.isShared(lost.id)]).toEqual([true, false]);
});

test('a refused entry is not fetched at every heartbeat, but gets another chance later', async () => {
  let isWelcome = false;
  const [ann, bob] = [device(), device({ admit: () => isWelcome })];
  ann.mesh.add([entry()]);
  const ends = connect(ann, bob);
  await heartbeats(10);
  expect(copiesSent(ends)).toHaveLength(1);
  isWelcome = true;
  await heartbeats(10);
  await untilAllHold([bob], 1);
});

test('a peer that never answers holds up catching up with the others only for its turn', async () => {
  const [mute, helpful, newcomer] = devices(3);
  mute.mesh.add(entries(2));
  helpful.mesh.add(entries(2));
  connect(mute, newcomer)[0].isLosing = true;
  connect(helpful, newcomer);
  await heartbeats(3);
  await untilAllHold([newcomer], 2);
  expect(newcomer.ids()).toEqual(helpful.ids());
});

test('a silent peer stops counting in seconds, may come back, and is let go after a minute', async () => {
  const [ann, bob] = devices(2);
  const [, fromBob] = connect(ann, bob);
  await heartbeats(1);
  for (const [silence, afterwards] of [
    [4, [bob.id]],
    [30, []],
  ]) {
    fromBob.isLosing = true;
    await heartbeats(silence);
    expect(ann.mesh.live()).toEqual([]);
    fromBob.isLosing = false;
    await heartbeats(1);
    expect(ann.mesh.live()).toEqual(afterwards);
  }
});

test('an oversized entry or broadcast of our own is refused with an error', () => {
  const { mesh } = device();
  expect(() => mesh.add([entry(LIMITS.entryBytes)])).toThrow(RangeError);
  expect(() => mesh.broadcast(new Uint8Array(LIMITS.broadcastBytes + 1))).toThrow(RangeError);
});

test('malformed frames and messages change nothing, and honest peers go on', async () => {
  const [ann, bob] = devices(2);
  ann.mesh.add(entries(100));
  const before = ann.ids();
  const [toVandal, vandal] = wire();
  ann.mesh.attach('vandal_____', toVandal);

  const hash = fc.constantFrom(...before.slice(0, 3), 'A'.repeat(43));
  const orJunk = (arbitrary) => fc.oneof({ arbitrary, weight: 9 }, fc.jsonValue());
  const header = fc.record({
    type: fc.constantFrom('beat', 'push', 'got', 'shout', 'list', 'listed', 'fetch', 'fetched', 'other'),
    digest: orJunk(hash),
    news: orJunk(fc.boolean()),
    id: orJunk(fc.constant('A'.repeat(11))),
    covered: orJunk(fc.constant([])),
    ids: orJunk(fc.array(hash)),
    prefixes: orJunk(fc.array(fc.stringMatching(/^\w{0,9}$/))),
    listings: orJunk(
      fc.array(
        fc.oneof(
          fc.record({ ids: fc.array(hash) }),
          hash.map((it) => ({ branches: [['A', it]] })),
        ),
      ),
    ),
  });
  const frames = fc.oneof(
    fc.uint8Array().map((bytes) => [bytes]),
    fc.uint8Array().map(toFrames),
    fc.tuple(header, fc.uint8Array()).map((message) => toFrames(encodeMessage(...message))),
  );
  for (const frame of fc.sample(frames, { seed: 1, numRuns: 3000 }).flat()) {
    vandal.send(frame);
    await vi.advanceTimersByTimeAsync(0);
  }
  expect(sentOver([toVandal], 'fetch').length).toBeGreaterThan(0);
  expect(ann.ids()).toEqual(before);

  bob.mesh.add([entry()]);
  connect(ann, bob);
  await heartbeats(5);
  await untilAllHold([ann, bob], 101);
});

async function tableOf(count) {
  const [hub, ...guests] = devices(count);
  hub.mesh.setHub(true);
  const [spokes, others] = [guests.flatMap((guest) => connect(hub, guest)), connectAll(guests)];
  await heartbeats(4);
  for (const end of [...spokes, ...others]) end.sent.length = end.frames.length = 0;
  return { hub, guests, spokes, others };
}

test('at a table, broadcasts go only between the hub and each guest, and guests seldom send heartbeats', async () => {
  const { hub, guests, others } = await tableOf(4);
  hub.mesh.broadcast(utf8('roll'));
  guests[0].mesh.broadcast(utf8('pulse'));
  await heartbeats(30);
  expect([hub, ...guests].map(({ broadcasts }) => broadcasts)).toEqual([['pulse'], ['roll'], ['roll'], ['roll']]);
  for (const { frames } of others) expect(frames.map(({ length }) => length)).toEqual(Array(6).fill(3));
  expect(guests.map(({ mesh }) => mesh.live().length)).toEqual([3, 3, 3]);
});

test('a push names its receivers only when they have changed, and the one left out is still told at once', async () => {
  const { hub, guests, spokes } = await tableOf(3);
  const distant = device();
  connect(guests[0], distant);
  await heartbeats(1);
  for (const count of [1, 2]) {
    hub.mesh.add([entry()]);
    await untilAllHold([...guests, distant], count);
  }
  hub.mesh.detach(guests[1].id);
  hub.mesh.add([entry()]);
  await untilAllHold([...guests, distant], 3);
  const named = sentOver([spokes[0]], 'push').map(({ covered }) => covered);
  expect(named).toEqual([[guests[0].id, guests[1].id], undefined, [guests[0].id]]);
});

test('a lost push is made up for by short heartbeats, which bring the new digest', async () => {
  const { hub, guests, spokes } = await tableOf(2);
  const [fromHub] = spokes;
  fromHub.isLosing = true;
  hub.mesh.add([entry()]);
  fromHub.isLosing = false;
  await heartbeats(2);
  await untilAllHold(guests, 1);
  const types = fromHub.sent.map(({ type }) => type);
  expect(types.slice(0, 5)).toEqual(['push', 'short-heartbeat', 'short-heartbeat', 'listed', 'fetched']);
});

test('a guest with no connection to the hub exchanges broadcasts with it through the others', async () => {
  const { hub, guests } = await tableOf(4);
  const distant = device();
  for (const guest of guests) connect(guest, distant);
  await heartbeats(2);
  hub.mesh.broadcast(utf8('roll'));
  distant.mesh.broadcast(utf8('pulse'));
  await heartbeats(1);
  expect([hub.broadcasts, distant.broadcasts, distant.mesh.reachesHub()]).toEqual([['pulse'], ['roll'], true]);
});

test('when the hub falls silent, the guests stay connected, and soon notice each other’s silence again', async () => {
  const { guests, spokes, others } = await tableOf(3);
  const dropped = vi.fn();
  guests[0].mesh.onLiveness(dropped);
  for (const end of spokes) end.isLosing = true;
  await heartbeats(15);
  expect([guests[0].mesh.live(), dropped.mock.calls.length]).toEqual([[guests[1].id], 1]);
  for (const end of others) end.isLosing = true;
  await heartbeats(4);
  expect(guests[0].mesh.live()).toEqual([]);
});

test('an app of format 1 is sent a full heartbeat every 2 s, and only messages that it knows', async () => {
  const { hub, guests } = await tableOf(3);
  const toOlder = [hub, guests[0]].map(({ mesh, store }) => {
    const [ours, theirs] = wire();
    mesh.attach('older______', ours);
    const heartbeat = () => toFrames(encodeMessage({ type: 'beat', digest: store.tree.digest(), news: false }));
    setInterval(() => heartbeat().forEach(theirs.send), HEARTBEAT_INTERVAL);
    return ours;
  });
  await heartbeats(2);
  for (const end of toOlder) end.sent.length = 0;
  hub.mesh.broadcast(utf8('roll'));
  guests[0].mesh.broadcast(utf8('pulse'));
  await heartbeats(10);
  for (const { sent } of toOlder) expect(sent.map(({ type }) => type)).toEqual(['shout', ...Array(10).fill('beat')]);
  hub.mesh.add([entry()]);
  hub.mesh.add([entry()]);
  expect(sentOver(toOlder, 'push').map(({ covered }) => covered.length)).toEqual([3, 3]);
});
