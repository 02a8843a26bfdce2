import { once } from 'node:events';
import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { localNetwork, startSite } from '../../../src/cli/server/site';

let site;
beforeEach(async () => {
  site = await startSite({ folder: 'public', host: '127.0.0.1', port: 0, network: localNetwork });
});
afterEach(() => site.close());

const key = generateSecretKey();
const event = (kind, tags, created_at = 1000) => finalizeEvent({ kind, tags, created_at, content: '' }, key);

async function client() {
  const socket = new WebSocket(`ws://127.0.0.1:${site.port}/relay`);
  const [answers, events] = [[], []];
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    if (message[0] === 'EVENT') events.push(message[2].id);
    else answers.push(message);
  });
  await once(socket, 'open');
  async function ask(message) {
    socket.send(typeof message === 'string' ? message : JSON.stringify(message));
    return vi.waitUntil(() => answers.shift(), { timeout: 30_000, interval: 5 });
  }
  return { socket, ask, events };
}

test('an ephemeral event goes only to those who asked for its tag, and is not kept', async () => {
  const [listener, latecomer] = [await client(), await client()];
  const [ours, theirs] = [event(20_001, [['t', 'ours']]), event(20_001, [['t', 'theirs']])];
  await listener.ask(['REQ', 'room', { '#t': ['ours'] }]);
  for (const each of [theirs, ours]) await listener.ask(['EVENT', each]);
  await latecomer.ask(['REQ', 'all', {}]);
  expect([listener.events, latecomer.events]).toEqual([[ours.id], []]);
});

test('stored events come newest first, and a replaceable one only in its latest version', async () => {
  const { ask, events } = await client();
  const [plain, newer, older] = [event(78, [], 1), event(30_078, [['d', 'x']], 3), event(30_078, [['d', 'x']], 2)];
  for (const each of [plain, newer, older]) await ask(['EVENT', each]);
  await ask(['REQ', 'all', {}]);
  expect(events).toEqual([newer.id, plain.id]);
});

test.each([78, 1000, 4817, 9999])('events of the regular kind %i are all kept', async (kind) => {
  const { ask, events } = await client();
  const [older, newer] = [event(kind, [['t', 'ours']], 1), event(kind, [['t', 'ours']], 2)];
  for (const each of [older, newer]) await ask(['EVENT', each]);
  await ask(['REQ', 'room', { kinds: [kind], '#t': ['ours'] }]);
  expect(events).toEqual([newer.id, older.id]);
});

test('bad input is refused, and the relay goes on', async () => {
  const { ask, socket } = await client();
  for (const junk of ['{', 'null', ['EVENT'], ['EVENT', { id: 1 }], ['REQ', 'x', { '#t': 5 }]]) {
    expect((await ask(junk))[0]).toBe('NOTICE');
  }
  expect((await ask(['EVENT', { ...event(1, []), content: 'changed' }]))[2]).toBe(false);
  socket.send('x'.repeat(200_000));
  await once(socket, 'close');
  expect(await (await client()).ask(['REQ', 'x', {}])).toEqual(['EOSE', 'x']);
});
