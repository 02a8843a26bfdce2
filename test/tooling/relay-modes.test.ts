import { once } from 'node:events';
import { finalizeEvent, generateSecretKey, getPublicKey } from 'nostr-tools/pure';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { localNetwork, startSite } from '../../src/cli/server/site';
import { BANNED, noteguardLimiter, RATE_LIMITED } from '../support/noteguard';
import { OPENING_GAP_MS, relayMode } from '../support/relay-modes';
import { createTestRelay } from '../support/test-relay';

const [STORED, EPHEMERAL] = [4817, 24_817];
const key = generateSecretKey();

/** The real relay in a mode, on loopback, with a clock that only the test moves. */
async function relayIn(name) {
  let [time, serial] = [Date.UTC(2027, 0, 1), 0];
  const mode = relayMode(name, () => time);
  const site = await startSite({ folder: 'public', host: '127.0.0.1', port: 0, network: localNetwork });
  site.relay.close();
  site.relay = createTestRelay({ mode });
  onTestFinished(() => site.close());

  async function connect() {
    const socket = new WebSocket(`ws://127.0.0.1:${site.port}/relay`);
    const inbox = [];
    socket.on('message', (data) => inbox.push(JSON.parse(data)));
    await once(socket, 'open');
    const send = (...message) => socket.send(JSON.stringify(message));
    const next = () => inbox.shift() ?? vi.waitUntil(() => inbox.shift(), { timeout: 30_000, interval: 2 });
    const ask = (...message) => (send(...message), next());
    return {
      socket,
      inbox,
      send,
      next,
      ask,
      /** Whether the event was accepted, and the reason. */
      publish: async (event) => (await ask('EVENT', event)).slice(2),
      /** The ids that come before EOSE. */
      async query(filter) {
        const [id, ids] = [`query-${serial++}`, []];
        let message = await ask('REQ', id, filter);
        for (; message[0] === 'EVENT'; message = await next()) ids.push(message[2].id);
        expect(message).toEqual(['EOSE', id]);
        send('CLOSE', id);
        return ids;
      },
    };
  }

  return {
    mode,
    connect,
    pass: (seconds) => (time += seconds * 1000),
    event: (kind, { age = 0, tags = [] } = {}) =>
      finalizeEvent({ kind, tags, created_at: Math.floor(time / 1000) - age, content: String(serial++) }, key),
  };
}

const ACCEPTED = [true, ''];
const AUTH_REQUIRED = expect.stringMatching(/^auth-required: /);

test('author-only: kind 78 is taken after AUTH, and served only to its author', async () => {
  const { connect, event } = await relayIn('author-only');
  const [author, reader] = [await connect(), await connect()];
  const [[verb, challenge]] = [await author.next(), await reader.next()];
  const [mailEvent, other] = [event(78), event(STORED)];
  const answer = event(22_242, { tags: [['challenge', challenge]] });
  const own = { kinds: [78], authors: [getPublicKey(key)] };
  expect(verb).toBe('AUTH');
  expect(await author.publish(mailEvent)).toEqual([false, AUTH_REQUIRED]);
  expect(await author.publish(other)).toEqual(ACCEPTED);
  expect(await author.ask('AUTH', answer)).toEqual(['OK', answer.id, ...ACCEPTED]);
  expect(await author.publish(mailEvent)).toEqual(ACCEPTED);
  expect(await author.query(own)).toEqual([mailEvent.id]);

  expect((await reader.ask('AUTH', answer))[2], "another socket's answer").toBe(false);
  expect(await reader.ask('REQ', 'a', own)).toEqual(['CLOSED', 'a', AUTH_REQUIRED]);
  expect(await reader.ask('REQ', 'b', { kinds: [78, STORED] })).toEqual(['CLOSED', 'b', AUTH_REQUIRED]);
  expect(await reader.query({})).toEqual([other.id]);
});

test('author-only-reads: kind 78 is taken from anyone, and not given back', async () => {
  const { connect, event } = await relayIn('author-only-reads');
  const [client, mailEvent] = [await connect(), event(78)];
  await client.next();
  expect(await client.publish(mailEvent)).toEqual(ACCEPTED);
  expect(await client.query({ ids: [mailEvent.id] })).toEqual([]);
});

test.each([
  ['withholds', [EPHEMERAL]],
  ['broadcasts-only', [STORED, EPHEMERAL]],
])('%s: a stored kind is accepted and no query finds it, while a subscriber gets %j', async (name, kinds) => {
  const { connect, event } = await relayIn(name);
  const [writer, listener] = [await connect(), await connect()];
  await listener.ask('REQ', 'live', {});
  for (const kind of [STORED, EPHEMERAL]) expect(await writer.publish(event(kind))).toEqual(ACCEPTED);
  for (const kind of kinds) expect((await listener.next())[2].kind).toBe(kind);
  expect(await writer.query({})).toEqual([]);
});

test('loses-first-req: a REQ sent at once gets no answer, a later one does, and its repeat gets a NOTICE', async () => {
  const { connect, mode, pass } = await relayIn('loses-first-req');
  const client = await connect();
  client.send('REQ', 'early', {});
  await vi.waitUntil(() => mode.interventions === 1, { timeout: 30_000, interval: 2 });
  pass(OPENING_GAP_MS / 1000);
  expect(await client.ask('REQ', 'late', {})).toEqual(['EOSE', 'late']);
  expect(await client.ask('REQ', 'late', {})).toEqual(['NOTICE', expect.stringContaining('Duplicate')]);
  client.send('CLOSE', 'late');
  expect(await client.ask('REQ', 'late', {})).toEqual(['EOSE', 'late']);
});

test('replays-ephemeral: a latecomer gets the events of the last 300 s, unless it asks for none', async () => {
  const { connect, event, pass } = await relayIn('replays-ephemeral');
  const [writer, latecomer] = [await connect(), await connect()];
  const [older, newer] = [event(EPHEMERAL, { age: 60 }), event(EPHEMERAL)];
  for (const each of [older, newer]) expect(await writer.publish(each)).toEqual(ACCEPTED);
  expect(await writer.publish(newer)).toEqual([true, 'duplicate: have this event']);
  expect(await writer.publish(event(EPHEMERAL, { age: 61 }))).toEqual([false, 'invalid: created_at too early']);
  expect(await writer.publish(event(EPHEMERAL, { age: -901 }))).toEqual([false, 'invalid: created_at too late']);
  expect((await writer.publish({ ...event(EPHEMERAL), content: 'changed' }))[0]).toBe(false);
  pass(239);
  expect(await latecomer.query({ kinds: [EPHEMERAL] })).toEqual([newer.id, older.id]);
  expect(await latecomer.query({ kinds: [EPHEMERAL], limit: 0 })).toEqual([]);
  expect(await latecomer.query({ kinds: [STORED] })).toEqual([]);
  pass(1);
  expect(await latecomer.query({ kinds: [EPHEMERAL] })).toEqual([newer.id]);
});

test.each([
  ['rate-limit', RATE_LIMITED, ACCEPTED],
  ['rate-limit-ban', BANNED, [false, BANNED]],
])('%s: the sockets of one address share 8 events, and the tenth refusal is "%s"', async (name, tenth, later) => {
  const { connect, event, pass } = await relayIn(name);
  const clients = [await connect(), await connect()];
  const reasons = [];
  for (let n = 0; n < 18; n++) reasons.push((await clients[n % 2].publish(event(n % 3 ? EPHEMERAL : STORED)))[1]);
  expect(reasons).toEqual([...Array(8).fill(''), ...Array(9).fill(RATE_LIMITED), tenth]);
  pass(60);
  expect(await clients[0].publish(event(STORED))).toEqual(later);
});

/** The limiter's answers to one address, for events that follow these gaps in seconds, after a first burst of 8. */
function afterBurst(gaps, banAfter?) {
  let time = 0;
  const limit = noteguardLimiter(() => time, banAfter);
  for (let n = 0; n < 8; n++) limit('party');
  const marks = { [RATE_LIMITED]: '-', [BANNED]: 'B' };
  return gaps.map((gap) => ((time += gap * 1000), marks[limit('party')] ?? '+')).join('');
}

test("noteguard's bucket allows an event each 8 s, but needs 15 s after a refusal", () => {
  expect(afterBurst([8, 8, 8])).toBe('+++');
  expect(afterBurst([7, 7, 1, 8])).toBe('--++');
  expect(afterBurst([600, 0, 0, 0, 0, 0, 0, 0])).toBe('+++++++-');
});

test("noteguard's ban needs refusals in a row, and lasts an hour", () => {
  expect(afterBurst([0, 0, 15, 0, 0, 0, 3599, 1], 3)).toBe('--+--BB+');
});

test('noteguard counts each address apart', () => {
  const limit = noteguardLimiter(() => 0);
  for (let n = 0; n < 8; n++) limit('party');
  expect([limit('party'), limit('neighbour')]).toEqual([RATE_LIMITED, undefined]);
});

test.each(['banned', 'pow', 'blocked', 'restricted'])('%s: events are refused, and reading works', async (name) => {
  const { connect, event, mode } = await relayIn(name);
  const client = await connect();
  for (const kind of [STORED, EPHEMERAL]) {
    expect(await client.publish(event(kind))).toEqual([false, expect.stringMatching(`^${name}: `)]);
  }
  expect(await client.query({})).toEqual([]);
  expect(mode.interventions).toBe(2);
});

test('notice-only: an event gets a NOTICE and no OK, and is not kept', async () => {
  const { connect, event } = await relayIn('notice-only');
  const client = await connect();
  expect(await client.ask('EVENT', event(STORED))).toEqual(['NOTICE', 'rate limited']);
  expect(await client.query({})).toEqual([]);
});

test('silent: the socket opens, and nothing is passed on or answered', async () => {
  const { connect, event, mode } = await relayIn('silent');
  const client = await connect();
  client.send('REQ', 'all', {});
  client.send('EVENT', event(STORED));
  client.socket.ping();
  await once(client.socket, 'pong');
  expect([client.inbox, mode.interventions]).toEqual([[], 2]);

  const toRelay = vi.fn();
  mode.connect({ address: '', toClient() {}, toRelay }).fromClient(['REQ', 'all', {}]);
  expect(toRelay).not.toHaveBeenCalled();
});
