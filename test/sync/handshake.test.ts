import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LIMITS } from '../../src/sync/limits';
import { createHandshakes } from '../../src/sync/peers/handshake';
import { device, wire } from './wires';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.clearAllTimers());

const seconds = (count) => vi.advanceTimersByTimeAsync(count * 1000);

/** Devices that hear each other through a pretend relay, and whose descriptions are tickets for in-memory wires. */
function world() {
  const members = [];
  const tickets = [];
  const self = { log: [], wires: [], loses: () => false, canConnect: true, join, sent };

  function dial(_peer, offering, listener) {
    const describe = () => queueMicrotask(() => listener.described(String(tickets.push(listener) - 1)));
    if (offering) describe();
    return {
      accept(sdp) {
        if (!offering) return describe();
        if (!self.canConnect) return;
        const ends = wire(listener.closed);
        self.wires.push(ends);
        [listener, tickets[sdp]].forEach((side, i) => side.opened(ends[i]));
      },
      close() {},
    };
  }

  function join(letter) {
    const { id, mesh } = device({ id: letter.padEnd(11, '_') });
    let serial = 0;
    const send = (signal) => {
      const packet = { from: id, serial: serial++, signals: [signal] };
      self.log.push(packet);
      if (self.loses(signal)) return;
      setTimeout(() => members.forEach((other) => other.id !== id && other.hear(packet)), 50);
    };
    const member = { id, mesh, ...createHandshakes({ self: () => id, dial, mesh, send, changed() {} }) };
    members.push(member);
    member.seek();
    return member;
  }

  function sent(type) {
    return self.log.filter(({ signals }) => signals[0].type === type);
  }
  return self;
}

const peerCounts = (members) => members.map(({ mesh }) => mesh.live().length);

test('of peers who arrive together, only the lower id of each pair offers, and only once', async () => {
  const { join, sent } = world();
  const all = [...'cadb'].map(join);
  await seconds(120);
  expect(peerCounts(all)).toEqual([3, 3, 3, 3]);
  const offers = sent('offer').map(({ from, signals }) => from[0] + signals[0].to[0]);
  expect(offers.sort()).toEqual(['ab', 'ac', 'ad', 'bc', 'bd', 'cd']);
});

test.each(['a', 'z'])('a latecomer named %s is linked without waiting for a periodic hello', async (name) => {
  const { join } = world();
  const first = join('m');
  await seconds(25);
  const late = join(name);
  await seconds(1);
  expect(peerCounts([first, late])).toEqual([1, 1]);
});

test.each(['hello', 'offer', 'answer'])('peers connect after a minute in which every %s was lost', async (type) => {
  const net = world();
  net.loses = (signal) => signal.type === type;
  const pair = [...'ab'].map(net.join);
  await seconds(60);
  expect(peerCounts(pair)).toEqual([0, 0]);
  net.loses = () => false;
  await seconds(61);
  expect(peerCounts(pair)).toEqual([1, 1]);
});

test.each([0, 1])('a link that has stopped working in direction %i is replaced', async (side) => {
  const { join, wires } = world();
  const pair = [...'ab'].map(join);
  await seconds(100);
  wires[0][side].isLosing = true;
  await seconds(12);
  expect(wires).toHaveLength(2);
  expect(peerCounts(pair)).toEqual([1, 1]);
});

test.each([0, 1])('peer %i wakes with a link that the other has let go, and gets a new one at once', async (side) => {
  const { join, wires } = world();
  const pair = [...'ab'].map(join);
  await seconds(100);
  pair[1 - side].hangUp();
  pair[side].seek();
  await seconds(2);
  expect(wires).toHaveLength(2);
  expect(peerCounts(pair)).toEqual([1, 1]);
});

test('old signals, brought again by a slow relay, don’t disturb a link', async () => {
  const { join, log, wires } = world();
  const pair = [...'ab'].map(join);
  await seconds(5);
  for (const packet of [...log]) pair.find(({ id }) => id !== packet.from).hear(packet);
  await seconds(5);
  expect(wires).toHaveLength(1);
  expect(peerCounts(pair)).toEqual([1, 1]);
});

test('a pair that can never connect backs off, until either of them seeks', async () => {
  const net = world();
  net.canConnect = false;
  const pair = [...'ab'].map(net.join);
  await seconds(1200);
  net.log.length = 0;
  await seconds(600);
  expect(net.sent('offer').length).toBeLessThanOrEqual(6);
  expect(net.sent('hello').length).toBeLessThanOrEqual(60);

  while (pair.some((each) => each.connecting() > 0)) await seconds(1);
  net.canConnect = true;
  pair[1].seek();
  await seconds(2);
  expect(peerCounts(pair)).toEqual([1, 1]);
});

test('announcing is bounded, when idle and when woken again and again', async () => {
  const { join, log } = world();
  const alone = join('a');
  await seconds(600);
  expect(log.length).toBeLessThanOrEqual(17);
  log.length = 0;
  for (let i = 0; i < 100; i++) {
    alone.seek();
    await seconds(0.1);
  }
  expect(log.length).toBeLessThanOrEqual(11);
});

test('a device takes no more than 32 peers', () => {
  const popular = world().join('a');
  const signals = [{ type: 'hello', known: [], eager: false }];
  for (let i = 0; i < 100; i++) popular.hear({ from: `b${i}`, serial: 0, signals });
  expect([popular.connecting(), LIMITS.peers]).toEqual([32, 32]);
});
