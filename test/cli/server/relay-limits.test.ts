import { once } from 'node:events';
import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { EventStore } from '../../../src/cli/server/event-store';
import { localNetwork, startSite } from '../../../src/cli/server/site';
import { startServer, until } from './server-process';

const key = generateSecretKey();
const event = (kind, created_at, content = '', tags = []) => finalizeEvent({ kind, tags, created_at, content }, key);

const LARGE = 'x'.repeat(120_000);
/** Newest first. At 18 MB it is several times what the operating system buffers for a socket. */
const MAILBOX = Array.from({ length: 150 }, (_, i) => event(78, 1000 - i, LARGE));
const WHOLE_MAILBOX = [...MAILBOX.map(({ id }) => id), 'EOSE'];
const READ_MAILBOX = ['REQ', 'mail', { kinds: [78] }];
const [MARKER, LARGE_SIGNAL] = [event(20_001, 1), event(20_002, 1, LARGE)];

async function connect({ port }) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/relay`).on('error', () => {});
  /** The id of each event, and the type of each other message. */
  const heard = [];
  socket.on('message', (data) => {
    const [type, , body] = JSON.parse(data);
    heard.push(type === 'EVENT' ? body.id : type);
  });
  await once(socket, 'open');
  const send = (message) => socket.send(JSON.stringify(message));
  async function ask(message) {
    send(message);
    return JSON.parse((await once(socket, 'message'))[0]);
  }
  return { socket, heard, send, ask };
}

async function client(server) {
  const connected = await connect(server);
  onTestFinished(() => connected.socket.terminate());
  return connected;
}

async function fill(server) {
  const writer = await connect(server);
  for (const each of MAILBOX) await writer.ask(['EVENT', each]);
  writer.socket.close();
}

/** A client that has sent this and reads nothing. The marker that follows shows when the relay has dealt with it. */
async function stalled(server, message) {
  const [reader, watcher] = [await client(server), await client(server)];
  await watcher.ask(['REQ', 'markers', { kinds: [MARKER.kind] }]);
  reader.socket.pause();
  reader.send(message);
  reader.send(['EVENT', MARKER]);
  await once(watcher.socket, 'message');
  watcher.socket.terminate();
  return reader;
}

/** A client that doesn't read learns that it was dropped only by writing. */
const dropped = ({ socket, send }) =>
  until(() => {
    send(['CLOSE', 'none']);
    return socket.readyState !== WebSocket.OPEN;
  });

async function readOn({ socket, heard }, count) {
  socket.resume();
  await until(() => heard.length >= count);
  return heard.slice(0, count);
}

describe('in a process with a capped heap', () => {
  let server;
  beforeAll(async () => {
    server = await startServer('public');
    await fill(server);
  });
  afterAll(() => server.stop());

  test('sockets that stop reading stored events cost little, and get them all when they read on', async () => {
    const before = await server.memory();
    const readers = [];
    for (let i = 0; i < 20; i++) readers.push(await stalled(server, READ_MAILBOX));
    // A copy of the mailbox for each would be 360 MB.
    expect((await server.memory()) - before).toBeLessThan(100);
    expect(await readOn(readers[0], WHOLE_MAILBOX.length)).toEqual(WHOLE_MAILBOX);
  });

  test('a socket that keeps asking and never reads is dropped', async () => {
    const before = await server.memory();
    const greedy = await stalled(server, READ_MAILBOX);
    for (let i = 0; i < 500; i++) greedy.send(READ_MAILBOX);
    await dropped(greedy);
    expect((await server.memory()) - before).toBeLessThan(100);
  });

  test('a socket that stops reading live events is dropped, and one that reads misses none', async () => {
    const signals = ['REQ', 'signals', { kinds: [LARGE_SIGNAL.kind] }];
    const [deaf, listener, sender] = [await stalled(server, signals), await client(server), await client(server)];
    await listener.ask(signals);
    for (let i = 0; i < 150; i++) await sender.ask(['EVENT', LARGE_SIGNAL]);
    await dropped(deaf);
    expect(await readOn(listener, 151)).toEqual(['EOSE', ...Array(150).fill(LARGE_SIGNAL.id)]);
  });

  test('subscriptions are refused beyond their number, filters or size, with the limit', async () => {
    const { ask } = await client(server);
    const none = { kinds: [1] };
    const refusal = (limit) => ['CLOSED', 'x', expect.stringContaining(`restricted: at most ${limit}`)];
    expect(await ask(['REQ', 'x', ...Array(11).fill(none)])).toEqual(refusal('10 filters'));
    expect(await ask(['REQ', 'x', { ids: [LARGE] }])).toEqual(refusal('16384 bytes'));
    for (let i = 0; i < 20; i++) expect(await ask(['REQ', `${i}`, none])).toEqual(['EOSE', `${i}`]);
    expect(await ask(['REQ', 'x', none])).toEqual(refusal('20 subscriptions'));
    expect(await ask(['REQ', '0', none])).toEqual(['EOSE', '0']);
  });
});

async function freshSite() {
  const site = await startSite({ folder: 'public', host: '127.0.0.1', port: 0, network: localNetwork });
  onTestFinished(() => site.close());
  return site;
}

test('eight full rooms at one address are served, and the next socket must wait for a place', async () => {
  const site = await freshSite();
  const phones = [];
  for (let i = 0; i < 8 * 32 * 4; i++) phones.push(await connect(site));
  await Promise.all(phones.map(({ ask }) => ask(['REQ', 'markers', {}])));
  phones[0].send(['EVENT', MARKER]);
  await until(() => phones.every(({ heard }) => heard.includes(MARKER.id)));

  await expect(connect(site)).rejects.toThrow('503');
  phones[0].socket.close();
  await until(() => connect(site).catch(() => false));
});

test('a slow reader is not dropped for the mail that is posted while it waits', async () => {
  const site = await freshSite();
  const reader = await stalled(site, READ_MAILBOX);
  await fill(site);
  expect(await readOn(reader, 2 + MAILBOX.length)).toEqual(['EOSE', 'OK', ...MAILBOX.map(({ id }) => id)]);
});

test('an event of many tiny tags counts for the memory that it takes, not its length', () => {
  const store = new EventStore({ maxStoredBytes: 200_000, maxEventsPerQuery: 500, now: Date.now });
  const events = [1, 2].map((date) => event(78, date, '', Array(1000).fill([''])));
  for (const each of events) store.upsert(each);
  expect(store.find({}).map(({ id }) => id)).toEqual([events[1].id]);
});
