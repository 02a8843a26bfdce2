// The real relay on loopback, and real transports in Node.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import { createTransport } from '../../../src/sync/transport/transport';
import { createIntake } from '../../../src/sync/doc/intake';
import { createStore } from '../../../src/sync/doc/store';
import { ListenedSocket } from '../../../src/sync/environments/node';
import { LIMITS } from '../../../src/sync/limits';
import { randomId } from '../../../src/sync/mesh/mesh';
import { listeners } from '../../../src/sync/util/listeners';
import { MAILBOX_KIND } from '../../../src/sync/relay/kinds';
import { createClock } from '../../../src/sync/relay/clock';
import { routesFor } from '../../../src/sync/routes';
import { createTestRelay } from '../../support/test-relay';
import { admissionFor } from './entries';

/**
 * A relay behind a tap that logs its traffic. `tap.answer` may answer a message in the relay's place, with a reply or
 * with 'silence'.
 */
export async function tappedRelay(options = {}) {
  let relay = createTestRelay(options);
  const server = createServer();
  const inner = createServer().on('upgrade', (...request) => relay.accept(...request));
  await Promise.all([server, inner].map((each) => once(each.listen(0, '127.0.0.1'), 'listening')));
  const outer = new WebSocketServer({ server });
  const tap = {
    url: `ws://127.0.0.1:${server.address().port}/`,
    /** Every event that it was sent, whatever came of it. */
    posted: [],
    served: [],
    answer: (_message) => undefined,
    mailEvents: () => tap.posted.filter(({ kind }) => kind === MAILBOX_KIND),
    wipe() {
      relay.close();
      relay = createTestRelay(options);
    },
    /** Stores events, past the tap. */
    async plant(events) {
      const socket = new ListenedSocket(`ws://127.0.0.1:${inner.address().port}`);
      await once(socket, 'open');
      for (const event of events) {
        socket.send(JSON.stringify(['EVENT', event]));
        await once(socket, 'message');
      }
      socket.close();
    },
    close() {
      relay.close();
      for (const socket of outer.clients) socket.terminate();
      for (const each of [server, inner]) each.close().closeAllConnections();
    },
  };
  outer.on('connection', (client) => {
    const socket = new ListenedSocket(`ws://127.0.0.1:${inner.address().port}`);
    const opened = new Promise((resolve) => socket.on('open', resolve));
    client.on('error', () => {}).on('close', () => socket.terminate());
    socket.on('close', () => client.terminate());
    socket.on('message', (data) => {
      const [verb, , event] = JSON.parse(data);
      if (verb === 'EVENT') tap.served.push(event);
      client.send(String(data));
    });
    client.on('message', async (data) => {
      const message = JSON.parse(data);
      if (message[0] === 'EVENT') tap.posted.push(message[1]);
      const answer = tap.answer(message);
      await opened;
      if (!answer) socket.send(String(data));
      else if (answer !== 'silence') client.send(JSON.stringify(answer));
    });
  });
  return tap;
}

/** What a phone keeps while it is closed. */
export const emptyDisk = () => ({ entries: [], notes: new Map() });

/** All of `Sync` but WebRTC and IndexedDB. */
export function nodeTransport({
  room,
  secret,
  relays,
  disk = emptyDisk(),
  trueTime = Date.now,
  admission = admissionFor(),
  ...options
}) {
  const store = createStore();
  const status = listeners();
  store.insert(disk.entries);
  store.onEntries((entries) => disk.entries.push(...entries));
  const transport = createTransport({
    room,
    secret,
    store,
    intake: createIntake(store, admission, { ...LIMITS, ...options.limits }),
    clock: createClock(async () => trueTime()),
    keyValues: {
      get: async (key) => disk.notes.get(key),
      set: async (key, value) => void disk.notes.set(key, structuredClone(value)),
    },
    isHidden: () => false,
    changed: status.emit,
    ...options,
  });
  const configure = (settings, former = []) =>
    transport.use(
      routesFor(
        { relays: options.siteRelays ?? [], iceServers: [] },
        { iceServers: [], ...settings },
        former,
        'http://127.0.0.1',
      ),
    );
  configure({ relays, mailbox: options.mailbox ?? true });
  return {
    ...transport,
    id: randomId(),
    disk,
    configure,
    entries: store.entries,
    onEntries: store.onEntries,
    remove: store.remove,
    ids: () => store.tree.ids().sort(),
    /** Resolves once `check` holds. It is asked only when a change is reported. */
    until: (check) =>
      new Promise((resolve) => {
        status.add(() => check() && resolve());
        if (check()) resolve();
      }),
  };
}
