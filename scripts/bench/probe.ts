/** What the benchmark sees of a page. Times are `Date.now()`, which all the pages of one machine share. */
export interface Probe {
  /** When this page's navigation began. */
  openedAt: number;
  /** Each message handed to a data channel or a WebSocket. */
  sends: { at: number; bytes: number }[];
  /** When each data channel opened. */
  channels: number[];
  /** Each write to a room's cache. */
  cached: { at: number; bytes: number; entries: number }[];
  longTasks: { at: number; duration: number }[];
  /** Times that `watch`, or a row's own script, has noted. */
  marks: Partial<Record<'asked' | 'lobby' | 'shown' | 'painted', number>>;
  /** Marks `shown` once `isThere` holds of the document, and `painted` after the next frame. */
  watch(isThere: () => boolean): void;
}

declare global {
  var probe: Probe;
}

/** Runs inside a page, before its own scripts. It only listens: the app is the one that ships. */
export function installProbe(): void {
  globalThis.probe = {
    openedAt: Date.now() - performance.now(),
    sends: [],
    channels: [],
    cached: [],
    longTasks: [],
    marks: {},
    watch(isThere) {
      probe.marks = {};
      const observer = new MutationObserver(() => {
        if (!isThere()) return;
        observer.disconnect();
        probe.marks.shown = Date.now();
        requestAnimationFrame(() => setTimeout(() => (probe.marks.painted = Date.now())));
      });
      observer.observe(document, { childList: true, subtree: true, characterData: true });
    },
  };

  function after<Owner, Name extends keyof Owner>(
    prototype: Owner,
    name: Name,
    note: (owner: Owner, first: unknown, result: unknown) => void,
  ) {
    const original = prototype[name] as (...values: unknown[]) => unknown;
    prototype[name] = function (this: Owner, ...values: unknown[]) {
      const result = original.apply(this, values);
      note(this, values[0], result);
      return result;
    } as Owner[Name];
  }

  const noteSend = (_: unknown, data: unknown) =>
    probe.sends.push({
      at: Date.now(),
      bytes: typeof data === 'string' ? data.length : (data as Uint8Array).byteLength,
    });
  after(RTCDataChannel.prototype, 'send', noteSend);
  after(WebSocket.prototype, 'send', noteSend);

  const noteChannel = (channel: RTCDataChannel) =>
    channel.addEventListener('open', () => probe.channels.push(Date.now()), { once: true });
  after(RTCPeerConnection.prototype, 'createDataChannel', (_, __, channel) => noteChannel(channel as RTCDataChannel));
  const heard = new WeakSet<RTCPeerConnection>();
  after(RTCPeerConnection.prototype, 'setRemoteDescription', (connection) => {
    if (!heard.has(connection)) connection.addEventListener('datachannel', ({ channel }) => noteChannel(channel));
    heard.add(connection);
  });

  after(IDBObjectStore.prototype, 'add', ({ name }, update) => {
    if (name !== 'updates' || !(update instanceof Uint8Array)) return;
    // An update begins with its number of clients, as a varint, and each entry is a client.
    const [low = 0, high = 0] = update;
    probe.cached.push({ at: Date.now(), bytes: update.length, entries: low < 128 ? low : low - 128 + high * 128 });
  });
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries())
      probe.longTasks.push({ at: probe.openedAt + startTime, duration });
  }).observe({ type: 'longtask' });
}
