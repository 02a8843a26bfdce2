// The baseline for the network: y-webrtc with its defaults, but for the servers.
import { WebrtcProvider } from 'y-webrtc';
import { Doc } from 'yjs';

declare global {
  var stock: {
    peers(): number;
    /** Disconnects. A peer that just vanished would still count towards the others' limit of 20 connections. */
    leave(): void;
    /** Adds `size` random bytes to the document, and gives the time at which it did. */
    put(size: number): number;
  };
}

const doc = new Doc();
const map = doc.getMap<Uint8Array>('entries');
const signaling = new URLSearchParams(location.search).getAll('signalling');
const provider = new WebrtcProvider('bench', doc, { signaling, peerOpts: { config: { iceServers: [] } } });
map.observe(() => (probe.marks.shown = Date.now()));

globalThis.stock = {
  peers: () => [...(provider.room?.webrtcConns.values() ?? [])].filter(({ connected }) => connected).length,
  leave: () => provider.disconnect(),
  put(size) {
    const bytes = Uint8Array.from({ length: size }, () => Math.random() * 256);
    const now = Date.now();
    map.set(String(now), bytes);
    return now;
  },
};
