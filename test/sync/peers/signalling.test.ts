import { once } from 'node:events';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { localNetwork, startSite } from '../../../src/cli/server/site';
import { randomBytes, toJson, toBase64Url } from '../../../src/crypto/bytes';
import { seal } from '../../../src/crypto/seal';
import { randomId } from '../../../src/sync/mesh/mesh';
import { findPeers } from '../../../src/sync/peers/find-peers';
import { openSignalling } from '../../../src/sync/peers/signalling';
import { LONGEST_SDP, openPacket, sealPacket } from '../../../src/sync/peers/signals';
import { createClock } from '../../../src/sync/relay/clock';
import { createPool } from '../../../src/sync/relay/pool';
import { device } from '../support/wires';

// Unlike a browser's, this one throws when it has an error and no listener.
vi.stubGlobal(
  'WebSocket',
  class extends WebSocket {
    constructor(url) {
      super(url);
      this.on('error', () => {});
    }
  },
);
afterEach(() => vi.useRealTimers());

const until = (check) => vi.waitFor(check, { timeout: 30_000 });
const HELLO = { type: 'hello', known: [], eager: false };

async function ownRelay() {
  const site = await startSite({ folder: 'public', host: '127.0.0.1', port: 0, network: localNetwork });
  onTestFinished(() => site.close());
  return `ws://127.0.0.1:${site.port}/relay`;
}

/** Passes nothing on. `judge` gives the verdict on each event, or nothing for silence. */
async function mockRelay(judge = () => [true, '']) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const events = [];
  server.on('connection', (socket) =>
    socket.on('message', (data) => {
      const [verb, subject] = JSON.parse(data);
      if (verb === 'REQ') socket.send(JSON.stringify(['EOSE', subject]));
      if (verb !== 'EVENT') return;
      events.push(subject);
      const verdict = judge(subject);
      if (verdict) socket.send(JSON.stringify(['OK', subject.id, ...verdict]));
    }),
  );
  await once(server, 'listening');
  onTestFinished(() => server.close());
  return { url: `ws://127.0.0.1:${server.address().port}`, events };
}

async function member(urls, secret, clock = createClock()) {
  const packets = [];
  const reachable = vi.fn();
  const heard = (packet) => packets.push(packet);
  const pool = createPool();
  const signalling = openSignalling({ room: 'the-room', secret, clock, pool, heard, reachable });
  onTestFinished(signalling.close);
  onTestFinished(() => pool.use([]));
  pool.use(urls);
  await until(() => expect(reachable).toHaveBeenCalledTimes(urls.length));
  return { ...signalling, reachable, packets, signals: () => packets.flatMap(({ signals }) => signals) };
}

test('a signal crosses two relays and is heard once, by its room alone, whatever the clocks say', async () => {
  const urls = [await ownRelay(), await ownRelay()];
  const secret = randomBytes(32);
  const dayBehind = { now: () => Math.round(Date.now() / 1000) - 86_400 };
  const ann = await member(urls, secret, dayBehind);
  const [bob, stranger] = [await member(urls, secret), await member(urls, randomBytes(32))];
  for (const count of [1, 2]) {
    ann.send(HELLO);
    await until(() => expect(bob.packets.at(-1)?.serial).toBe(count - 1));
  }
  expect(bob.signals()).toEqual([HELLO, HELLO]);
  expect([...ann.packets, ...stranger.packets]).toEqual([]);
});

test('signals share events, which are ephemeral, under 64 KiB, and tell a relay nothing', async () => {
  const spy = await mockRelay();
  const [url, secret] = [await ownRelay(), randomBytes(32)];
  const [ann, bob] = [await member([url, spy.url], secret), await member([url], secret)];
  const offers = Array.from({ length: 6 }, () => ({
    type: 'offer',
    to: randomId(),
    attempt: 1,
    sdp: 'x'.repeat(LONGEST_SDP),
  }));
  offers.forEach(ann.send);
  await until(() => expect([bob.signals(), spy.events.length]).toEqual([offers, 3]));
  for (const event of spy.events) {
    const text = JSON.stringify(event);
    expect(Math.floor(event.kind / 10_000)).toBe(2);
    expect(text.length).toBeLessThan(65_536);
    for (const word of ['the-room', 'xxxxxxxx', ann.self(), toBase64Url(secret)]) expect(text).not.toContain(word);
  }
});

test('when a relay refuses our dates, the clock is set by the site and we try again', async () => {
  const trueTime = () => Date.now() + 3_600_000;
  const isTimely = ({ created_at }) => Math.abs(created_at - trueTime() / 1000) < 600;
  const strict = await mockRelay((event) => (isTimely(event) ? [true, ''] : [false, 'invalid: created_at too early']));
  const ann = await member(
    [strict.url],
    randomBytes(32),
    createClock(async () => trueTime()),
  );
  ann.reachable.mockImplementation(() => ann.send(HELLO));
  ann.send(HELLO);
  await until(() => expect(strict.events.map(isTimely)).toEqual([false, true]));
});

test('we try again too if the mailbox was first to ask the site, and the answer came after we had sent', async () => {
  const trueTime = () => Date.now() + 3_600_000;
  const isTimely = ({ created_at }) => Math.abs(created_at - trueTime() / 1000) < 600;
  const strict = await mockRelay((event) => (isTimely(event) ? [true, ''] : [false, 'invalid: created_at too early']));
  const clock = createClock(() => until(() => expect(strict.events).toHaveLength(1)).then(trueTime));
  void clock.correct();
  const ann = await member([strict.url], randomBytes(32), clock);
  ann.reachable.mockImplementation(() => ann.send(HELLO));
  ann.send(HELLO);
  await vi.waitFor(() => expect(strict.events.map(isTimely)).toEqual([false, true]), { timeout: 10_000 });
});

test('only a well-formed packet of this version, under this key, is opened', () => {
  const key = randomBytes(32);
  const good = { version: 1, from: randomId(), serial: 0, signals: [HELLO] };
  expect(openPacket(key, sealPacket(key, good))).toEqual(good);
  const bad = [
    null,
    { ...good, version: 2 },
    { ...good, serial: -1 },
    { ...good, from: '<b>' },
    { ...good, signals: [{ type: 'offer', to: randomId(), attempt: 1, sdp: 7 }] },
    { ...good, signals: [{ ...HELLO, known: Array.from({ length: 33 }, randomId) }] },
  ].map((packet) => toBase64Url(seal(key, toJson(packet))));
  for (const content of [...bad, '', 'not base64!', undefined, sealPacket(randomBytes(32), good)]) {
    expect(openPacket(key, content)).toBeNull();
  }
});

test('a member says hello as soon as a relay is up, and a newcomer leaves the first moment to the mailbox', async () => {
  vi.useFakeTimers();
  const [member, newcomer] = [false, true].map((isNew) => {
    const relay = { state: () => 'up', retryAfter: () => 0, reserve() {}, publish: vi.fn(async () => ({ ok: true })) };
    const peers = findPeers({
      room: 'the-room',
      secret: randomBytes(16),
      clock: createClock(),
      pool: { listen() {}, relays: () => [relay], onState: (listener) => setTimeout(listener, 0, relay) },
      mesh: device().mesh,
      dial: (_peer, _offering, { described }) => (setTimeout(described, 0, 'sdp'), { close() {} }),
      isNewcomer: () => isNew,
    });
    onTestFinished(peers.close);
    return relay.publish.mock.calls;
  });
  await vi.advanceTimersByTimeAsync(500);
  expect([member.length, newcomer.length]).toEqual([1, 0]);
  await vi.advanceTimersByTimeAsync(500);
  expect([member.length, newcomer.length]).toEqual([1, 1]);
});
