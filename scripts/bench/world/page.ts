import { setMaxListeners } from 'node:events';
import type { Dial } from '../../../src/sync/peers/calls';
import type * as App from './app';
import { bundle } from './bundle';
import type { Phone } from './phone';
import { webSocketFor } from './sockets';
import { subtle } from './stand-ins/nacl';
import type { Task, Time } from './time';
import type { World } from './world';

const SITE = 'https://nightwood.test/';
const SITE_LATENCY = 50;

const script = await bundle<typeof App>('app.ts');

/** What the stand-ins find in the global `surroundings`. */
export interface Surroundings {
  dial: Dial;
  /** Where a phone that skips its cache keeps the room between pages. */
  memory: Map<string, unknown> | null;
  redrawPause: number | undefined;
}

export interface Page {
  app: typeof App;
  /** As closing the tab does: the page is told, and then nothing of it runs again. */
  close(): Promise<void>;
}

function timersFor(time: Time, life: AbortSignal) {
  const pending = new Map<number, Task>();
  let count = 0;
  const set =
    (repeats: boolean) =>
    (run: () => void, delay = 0) => {
      const id = ++count;
      const fire = () => {
        if (repeats) pending.set(id, time.after(delay, fire));
        else pending.delete(id);
        run();
      };
      if (!life.aborted) pending.set(id, time.after(delay, fire));
      return id;
    };
  function clear(id: number) {
    const task = pending.get(id);
    if (task) task.run = null;
    pending.delete(id);
  }
  life.addEventListener('abort', () => pending.forEach((_, id) => clear(id)));
  return { setTimeout: set(false), setInterval: set(true), clearTimeout: clear, clearInterval: clear };
}

/** A phone has one tab, so nobody hears. */
class LoneChannel {
  postMessage() {}
  close() {}
}

/** Loads the app's modules afresh, among browser globals that lead only into `world`. */
export function loadPage(world: World, phone: Phone): Page {
  const { time, relays } = world;
  const { meter, random, storage, memory, redrawPause, isReachable } = phone;
  const ending = new AbortController();
  const life = ending.signal;
  setMaxListeners(0, life);
  const timers = timersFor(time, life);
  const window = new EventTarget();
  const document = Object.assign(new EventTarget(), { hidden: false, visibilityState: 'visible' });
  const loadedAt = time.now;
  const network = Buffer.from(JSON.stringify({ version: 1, relays: relays.map(({ url }) => url), iceServers: [] }));
  const fetch = () =>
    new Promise((resolve) => {
      const headers = new Map([['date', new Date(time.now).toUTCString()]]);
      timers.setTimeout(
        () => resolve({ ok: true, headers, arrayBuffer: () => Promise.resolve(network) }),
        2 * SITE_LATENCY,
      );
    });
  // A rune only tells the screens what has changed.
  const plain = <Value>(value: Value) => value;

  const app = script({
    ...world.indexedDb,
    ...timers,
    virtualNow: () => time.now,
    performance: { now: () => time.now - loadedAt },
    seededFraction: random.fraction,
    crypto: { subtle, getRandomValues: (bytes: Uint8Array) => (bytes.set(random.bytes(bytes.length)), bytes) },
    WebSocket: webSocketFor({ time, relays, address: 'one Wi-Fi', meter, life }),
    fetch,
    TextDecoder,
    indexedDB: storage.indexedDbFor(life),
    localStorage: storage.localStorage(),
    BroadcastChannel: LoneChannel,
    location: new URL(SITE),
    navigator: { onLine: true },
    document,
    addEventListener: window.addEventListener.bind(window),
    removeEventListener: window.removeEventListener.bind(window),
    reportError: (error: unknown) => life.aborted || world.errors.push(error),
    $state: Object.assign(plain.bind(null), { raw: plain }),
    surroundings: {
      dial: world.channels.dialFor({ meter, isReachable, life }),
      memory,
      redrawPause,
    } satisfies Surroundings,
  });

  return {
    app,
    async close() {
      Object.assign(document, { hidden: true, visibilityState: 'hidden' });
      document.dispatchEvent(new Event('visibilitychange'));
      window.dispatchEvent(new Event('pagehide'));
      await new Promise<void>((resolve) => time.after(1, resolve));
      ending.abort();
    },
  };
}
