// Relays in memory, behind a stand-in for WebSocket, on Vitest's fake clock.
import { matchFilter, matchFilters } from 'nostr-tools/filter';
import { isEphemeralKind } from 'nostr-tools/kinds';
import { onTestFinished, vi } from 'vitest';
import { relayMode } from '../../support/relay-modes';

const PRIME = 2 ** 31 - 1;

/** Call it at the start of a test. It returns what makes a relay, from a mode's name or nothing. */
export function memoryRelays() {
  const relays = new Map();

  class MemorySocket {
    readyState = 1;

    constructor(url) {
      const relay = relays.get(url);
      this.relay = relay;
      setTimeout(() => (!relay || relay.isDown ? this.onerror?.() : this.open()), 3 * (relay?.latency ?? 0));
    }

    open() {
      if (this.isClosed) return;
      const { relay } = this;
      this.filters = new Map();
      this.deliver = (message) => {
        if (message[0] === 'EVENT') relay.served.push(message[2]);
        setTimeout(() => this.isClosed || this.onmessage({ data: JSON.stringify(message) }), relay.latency);
      };
      const plain = { address: 'party', toClient: this.deliver, toRelay: (message) => serve(this, message) };
      this.handlers = relay.mode?.connect(plain) ?? { fromClient: plain.toRelay, fromRelay: plain.toClient };
      relay.sockets.add(this);
      relay.connections++;
      this.onopen();
      if (relay.greeting) this.deliver(['NOTICE', relay.greeting]);
    }

    send(text) {
      const message = JSON.parse(text);
      setTimeout(() => {
        if (!this.relay.sockets.has(this)) return;
        this.relay.heard.push({ message, at: Date.now() });
        const answers = this.relay.answer(message);
        if (answers) answers.forEach(this.deliver);
        else this.handlers.fromClient(message);
      }, this.relay.latency);
    }

    close() {
      this.isClosed = true;
      this.relay?.sockets.delete(this);
    }
  }

  function serve(socket, [verb, subject, ...filters]) {
    const { relay, handlers } = socket;
    if (verb === 'CLOSE') socket.filters.delete(subject);
    if (verb === 'REQ') {
      socket.filters.set(subject, filters);
      const newestFirst = relay.stored.toSorted((a, b) => b.created_at - a.created_at);
      const found = filters.flatMap((each) => newestFirst.filter((e) => matchFilter(each, e)).slice(0, each.limit));
      for (const event of found) handlers.fromRelay(['EVENT', subject, event]);
      handlers.fromRelay(['EOSE', subject]);
    }
    if (verb !== 'EVENT') return;
    if (!isEphemeralKind(subject.kind)) relay.stored.push(subject);
    for (const other of relay.sockets) {
      for (const [id, open] of other.filters) {
        if (matchFilters(open, subject)) other.handlers.fromRelay(['EVENT', id, subject]);
      }
    }
    handlers.fromRelay(['OK', subject.id, true, '']);
  }

  vi.useFakeTimers({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  vi.stubGlobal('WebSocket', MemorySocket);
  // Back-offs are drawn at random, and each run should draw the same.
  let seed = 1;
  const random = vi.spyOn(Math, 'random').mockImplementation(() => (seed = (seed * 48_271) % PRIME) / PRIME);
  onTestFinished(() => {
    vi.useRealTimers();
    random.mockRestore();
  });

  return (mode = null, options = {}) => {
    const relay = {
      url: `ws://relay-${relays.size}.test/`,
      mode: mode && relayMode(mode),
      /** One way, in milliseconds. */
      latency: 20,
      /** May give the messages with which to answer in the relay's place. */
      answer: (_message) => undefined,
      sockets: new Set(),
      connections: 0,
      stored: [],
      served: [],
      heard: [],
      /** When it was sent each message with this verb. */
      times: (verb) => relay.heard.filter(({ message }) => message[0] === verb).map(({ at }) => at),
      stop() {
        relay.isDown = true;
        for (const socket of relay.sockets) socket.onclose?.({});
        relay.sockets.clear();
      },
      start: () => (relay.isDown = false),
      ...options,
    };
    relays.set(relay.url, relay);
    return relay;
  };
}

export const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

/** Moves the clock on until `check` holds, and gives the time that took. Throws once `limit` has passed. */
export async function passUntil(check, limit = 60_000) {
  const start = Date.now();
  while (!check()) {
    if (Date.now() - start > limit) throw new Error(`Still false after ${limit} ms: ${check}`);
    await pass(50);
  }
  return Date.now() - start;
}
