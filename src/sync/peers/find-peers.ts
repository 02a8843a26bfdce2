import type { Doc } from 'yjs';
import { randomId, type Mesh } from '../link/mesh';
import { loadNetwork, resolveRelays } from '../network';
import { createClock } from '../relay/clock';
import { backOff, timer } from '../timing';
import type { SyncOptions, SyncStatus } from '../types';
import { createHandshakes } from './handshake';
import { openSignalling } from './signalling';
import { openWebrtc } from './webrtc';

export interface Peers {
  relays(): SyncStatus['relays'];
  connecting(): number;
  reconnect(): void;
  close(): void;
}

/** Keeps `mesh` linked to the room's other devices, through whatever the browser and the network go through. */
export async function findPeers(options: SyncOptions, doc: Doc, mesh: Mesh, changed: () => void): Promise<Peers> {
  const { room, secret } = options;
  const self = randomId();
  const webrtc = await openWebrtc(doc);
  const handshakes = createHandshakes({
    self,
    dial: webrtc.dial,
    mesh,
    changed,
    send: (each) => signalling.send(each),
  });
  const signalling = openSignalling({
    self,
    room,
    secret,
    clock: createClock(),
    heard: handshakes.hear,
    reachable: handshakes.seek,
    changed,
  });
  const life = new AbortController();
  const nextLoad = timer();

  async function configure(failures = 0) {
    const network = await loadNetwork();
    if (life.signal.aborted) return;
    webrtc.useIceServers(network.iceServers);
    signalling.use(options.relays?.length ? resolveRelays(options.relays, location.href) : network.relays);
    // Opened offline, with no copy of the settings. The network may come back without an `online` event.
    if (network.relays.length > 0) nextLoad.clear();
    else nextLoad.set(backOff(failures, 2000, 60_000), () => void configure(failures + 1));
  }

  function reconnect() {
    for (const relay of signalling.relays()) relay.restart();
    void configure();
  }

  /** Tabs are switched often, so a relay that looks well is kept. If it doesn't answer the hello, it is dropped then. */
  function wake() {
    if (document.hidden) return;
    for (const relay of signalling.relays()) if (relay.state() === 'down') relay.restart();
    handshakes.seek();
  }

  const whileOpen = { signal: life.signal };
  addEventListener('online', reconnect, whileOpen);
  addEventListener('pageshow', wake, whileOpen);
  addEventListener('pagehide', handshakes.hangUp, whileOpen);
  document.addEventListener('visibilitychange', wake, whileOpen);
  document.addEventListener('resume', wake, whileOpen);
  void configure();

  return {
    relays: () => signalling.relays().map(({ url, state }) => ({ url, state: state() })),
    connecting: handshakes.connecting,
    reconnect,
    close() {
      life.abort();
      nextLoad.clear();
      handshakes.close();
      signalling.close();
      webrtc.close();
    },
  };
}
