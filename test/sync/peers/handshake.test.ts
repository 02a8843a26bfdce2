import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { toJson, utf8 } from '../../../src/crypto/bytes';
import { LIMITS } from '../../../src/sync/limits';
import { toFrames } from '../../../src/sync/mesh/frames';
import { encodeMessage, randomId } from '../../../src/sync/mesh/messages';
import { createHandshakes } from '../../../src/sync/peers/handshake';
import { device, wire } from '../support/wires';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.clearAllTimers());

const seconds = (count) => vi.advanceTimersByTimeAsync(count * 1000);
const idOf = (mailEvent) => mailEvent.padEnd(11, '_');

/** Devices that hear each other through a pretend relay, and whose descriptions are handles for in-memory wires. */
function world() {
  const members = [];
  const tickets = [];
  const self = { log: [], wires: [], dials: 0, loses: () => false, canConnect: () => true, join, sent, wireOf };

  self.gathering = () => 100;

  const dialFrom = (mailEvent) => (_peer, offering, listener) => {
    const own = { mailEvent, listener };
    const describe = () => setTimeout(listener.described, self.gathering(), String(tickets.push(own) - 1));
    self.dials++;
    if (offering) describe();
    return {
      accept(sdp) {
        if (!offering) return describe();
        const other = tickets[sdp];
        if (other.isClosed || !self.canConnect([mailEvent, other.mailEvent].sort().join(''))) return;
        const ends = wire(listener.closed);
        [own.other, other.other] = [other, own];
        self.wires.push({ [mailEvent]: ends[0], [other.mailEvent]: ends[1] });
        [own, other].forEach((side, i) => side.listener.opened(ends[i]));
      },
      close() {
        own.isClosed = true;
        if (self.tellsOfClosing && own.other) setTimeout(own.other.listener.closed, 10);
      },
    };
  };

  /** A capital letter names the hub. */
  function join(mailEvent) {
    const { id, mesh } = device({ id: idOf(mailEvent) });
    let serial = 0;
    function send(signal) {
      const packet = { from: id, serial: serial++, signals: [signal] };
      self.log.push(packet);
      if (self.loses(signal)) return;
      setTimeout(() => members.forEach((other) => other.id !== id && other.hear(packet)), 50);
    }
    const signalling = { self: () => id, send, withdraw() {}, isWaiting: () => false, isCongested: () => false };
    const handshakes = createHandshakes({ signalling, dial: dialFrom(mailEvent), mesh, changed() {} });
    function leave() {
      members.splice(members.indexOf(member), 1);
      handshakes.close();
      mesh.close();
    }
    const member = { id, mesh, ...handshakes, leave };
    mesh.setHub(mailEvent !== mailEvent.toLowerCase());
    members.push(member);
    member.seek();
    return member;
  }

  function sent(type) {
    return self.log.filter(({ signals }) => signals[0].type === type);
  }
  /** The end from which `from` sends to `to`, on their latest connection. */
  function wireOf(from, to) {
    return self.wires.findLast((each) => each[from] && each[to])[from];
  }
  return self;
}

const peerCounts = (members) => members.map(({ mesh }) => mesh.live().length);
const expectAllLinked = (members) => expect(peerCounts(members)).toEqual(members.map(() => members.length - 1));

async function settledTable(letters = 'Habcde') {
  const net = world();
  const all = [...letters].map(net.join);
  await seconds(60);
  expectAllLinked(all);
  net.log.length = 0;
  return { net, all };
}

test('each guest takes a hello and the hub’s answer, the rest connect through peers, and then all are silent', async () => {
  const { join, log, sent, wires } = world();
  const all = [...'Habcdefghijk'].map(join);
  await seconds(4);
  expectAllLinked(all);
  expect(new Set(sent('answer').map(({ from }) => from))).toEqual(new Set([idOf('H')]));
  await seconds(600);
  expect(wires).toHaveLength(66);
  expect(log.length).toBeLessThanOrEqual(1 + 2 * 11 + 11);
  expect(sent('answer')).toHaveLength(11);
  expect(sent('offer')).toEqual([]);
});

test('guests who arrive together all connect, though there is no hub', async () => {
  const all = [...'cadbhfeg'].map(world().join);
  await seconds(10);
  expectAllLinked(all);
});

test('so do slow ones, though they answer one hello twice and their answers cross', async () => {
  const net = Object.assign(world(), { gathering: () => 4000 * Math.random(), tellsOfClosing: true });
  const all = [...'cadbhfeg'].map(net.join);
  await seconds(90);
  expectAllLinked(all);
});

test.each(['a', 'z'])('a latecomer named %s is connected without waiting for a periodic hello', async (name) => {
  const { join } = world();
  const first = join('m');
  await seconds(25);
  const late = join(name);
  await seconds(4);
  expectAllLinked([first, late]);
});

test('a guest who can’t reach the hub connects to the other guests, and hears the hub through them', async () => {
  const { net, all } = await settledTable('Habc');
  net.canConnect = (pair) => pair !== 'Hx';
  const distant = net.join('x');
  await seconds(40);
  expect(peerCounts([...all, distant])).toEqual([3, 4, 4, 4, 3]);
  const heard = vi.fn();
  distant.mesh.onBroadcast(heard);
  all[0].mesh.broadcast(utf8('roll'));
  await seconds(1);
  expect(heard.mock.calls).toEqual([[utf8('roll'), true]]);
});

test('when the hub reloads, one guest connects to it through the relay, and introduces the rest', async () => {
  const { net, all } = await settledTable();
  const [hub, ...guests] = all;
  net.tellsOfClosing = true;
  hub.leave();
  await seconds(2);
  const returned = net.join('R');
  await seconds(4);
  expectAllLinked([returned, ...guests]);
  await seconds(60);
  expect(net.log.map(({ from, signals }) => `${from[0]} ${signals[0].type}`)).toEqual([
    'R hello',
    'a hello',
    'R answer',
  ]);
});

test('guests whose hub has gone stay connected, and one of them says hello for all', async () => {
  const { net, all } = await settledTable();
  const [hub, ...guests] = all;
  hub.leave();
  await seconds(120);
  expectAllLinked(guests);
  expect(new Set(net.log.map(({ from }) => from))).toEqual(new Set([idOf('a')]));
  const late = net.join('z');
  await seconds(12);
  expectAllLinked([...guests, late]);
});

test.each([true, false])('nobody dials a guest who has left (connections closed: %s)', async (tellsOfClosing) => {
  const { net, all } = await settledTable();
  Object.assign(net, { tellsOfClosing, dials: 0 });
  all.pop().leave();
  await seconds(120);
  expectAllLinked(all);
  expect([net.dials, net.log]).toEqual([0, []]);
});

test.each(['hello', 'answer'])('peers connect after half a minute in which every %s was lost', async (type) => {
  const net = world();
  net.loses = (signal) => signal.type === type;
  const pair = [...'Hb'].map(net.join);
  await seconds(29);
  expect(peerCounts(pair)).toEqual([0, 0]);
  net.loses = () => false;
  await seconds(15);
  expectAllLinked(pair);
});

test.each(['ab', 'ba', 'Ha', 'aH'])(
  'a connection that has stopped working in direction %s is replaced',
  async (way) => {
    const { net, all } = await settledTable(way);
    net.tellsOfClosing = true;
    net.wireOf(...way).isLosing = true;
    await seconds(15);
    expect(net.wires).toHaveLength(2);
    expectAllLinked(all);
  },
);

test.each(['ab', 'ba', 'Ha', 'aH'])(
  'at a table, the connection %s is repaired with no help from the relay',
  async (way) => {
    const { net, all } = await settledTable();
    // A host is never silent. Its broadcasts, passed on by the others, tell a guest that it need not call.
    setInterval(() => all[0].mesh.broadcast(utf8('roll')), 3000);
    net.tellsOfClosing = true;
    net.wireOf(...way).isLosing = true;
    await seconds(40);
    expect(net.wireOf(...way).isLosing).toBe(false);
    expectAllLinked(all);
    expect(net.log).toEqual([]);
  },
);

test.each([0, 1])(
  'peer %i wakes with a connection that the other has let go, and gets a new one at once',
  async (side) => {
    const { net, all } = await settledTable('Ha');
    all[1 - side].hangUp();
    all[side].seek();
    await seconds(2);
    expect(net.wires).toHaveLength(2);
    expectAllLinked(all);
  },
);

test('old signals, brought again by a slow relay, don’t disturb a connection', async () => {
  const { join, log, wires } = world();
  const pair = [...'ab'].map(join);
  await seconds(30);
  for (const packet of [...log]) pair.find(({ id }) => id !== packet.from).hear(packet);
  await seconds(30);
  expect(wires).toHaveLength(1);
  expectAllLinked(pair);
});

test('a handshake that a neighbour passes on in another’s name leaves that one’s connection alone', async () => {
  const { net, all } = await settledTable('Habc');
  const offer = toJson({ type: 'offer', to: idOf('c'), attempt: 99, sdp: 'forged' });
  net.dials = 0;
  const passOn = (from) =>
    toFrames(encodeMessage({ type: 'forwarded', from }, offer)).forEach(net.wireOf('b', 'c').send);
  for (const mailEvent of 'Ha') passOn(idOf(mailEvent));
  await seconds(1);
  expect([net.dials, net.wires.length]).toEqual([0, 6]);
  expectAllLinked(all);
  passOn(idOf('A'));
  await seconds(1);
  expect(net.dials, 'the same from a device with no peer').toBe(1);
});

test('where no connection can be made, attempts fall to a trickle, until a device seeks', async () => {
  const net = world();
  net.canConnect = () => false;
  const all = [...'Habcdefghijk'].map(net.join);
  await seconds(600);
  expect(net.log.length).toBeLessThanOrEqual(150);
  net.log.length = 0;
  await seconds(1200);
  expect(net.log.length / 20, 'a minute').toBeLessThanOrEqual(5);

  net.canConnect = () => true;
  while (all.some((each) => each.connecting() > 0)) await seconds(1);
  all[0].seek();
  await seconds(20);
  expectAllLinked(all);
});

test('announcing is bounded, when idle and when woken again and again', async () => {
  const { join, log } = world();
  const alone = join('a');
  await seconds(600);
  expect(log.length).toBeLessThanOrEqual(5);
  log.length = 0;
  for (let i = 0; i < 100; i++) {
    alone.seek();
    await seconds(0.1);
  }
  expect(log.length).toBeLessThanOrEqual(11);
});

test('a device takes no more than 32 peers', () => {
  const popular = world().join('A');
  const signals = [{ type: 'hello', known: [], eager: false }];
  for (let i = 0; i < 100; i++) popular.hear({ from: `b${i}`, serial: 0, signals });
  expect([popular.connecting(), LIMITS.peers]).toEqual([32, 32]);
});

describe('an app of format 1', () => {
  const hello = { type: 'hello', known: [], eager: true };
  const signalsOf = ({ log }) =>
    log.map(({ from, signals: [{ type, to = '' }] }) => `${from[0]} ${type} ${to[0] ?? ''}`);

  test('is sent offers by the lower ids, until it answers, and hellos by the higher', async () => {
    const { net, all } = await settledTable('Haz');
    for (const each of all) each.hear({ from: idOf('m'), serial: 0, signals: [hello] });
    await seconds(5);
    expect(signalsOf(net)).toEqual(['z hello ', 'H offer m', 'a offer m', 'H offer m', 'a offer m']);
  });

  test('introduces nobody, so the guests of such a host find each other by themselves', async () => {
    const net = world();
    net.loses = () => true;
    const guests = [...'mnp'].map(net.join);
    for (const { mesh } of guests) {
      const [ours, theirs] = wire();
      mesh.attach(idOf('A'), ours);
      const heartbeat = { type: 'beat', digest: 'A'.repeat(43), news: false };
      const say = (header) => toFrames(encodeMessage(header)).forEach(theirs.send);
      setInterval(() => [heartbeat, { type: 'shout', id: randomId(), hub: true, covered: [] }].forEach(say), 2000);
    }
    await seconds(3);
    net.loses = () => false;
    await seconds(60);
    expect(peerCounts(guests)).toEqual([3, 3, 3]);
  });

  test('has its offer answered, and again if it repeats it', async () => {
    const { net, all } = await settledTable('Hz');
    for (const serial of [0, 1]) {
      all[1].hear({ from: idOf('m'), serial, signals: [{ type: 'offer', to: idOf('z'), attempt: 1, sdp: 'x' }] });
      await seconds(4);
    }
    expect(signalsOf(net)).toEqual(['z answer m', 'z answer m']);
  });
});
