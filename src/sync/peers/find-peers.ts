import type { Doc } from 'yjs';
import { randomId, type Mesh } from '../link/mesh';
import { createHandshakes } from './handshake';
import { openSignalling, type SignallingOptions } from './signalling';
import { openWebrtc } from './webrtc';

export interface PeersOptions extends Pick<SignallingOptions, 'room' | 'secret' | 'pool' | 'clock'> {
  doc: Doc;
  mesh: Mesh;
  changed(): void;
}

export interface Peers {
  connecting(): number;
  /** Links that are open stay as they are. Those that failed are tried again. */
  useIceServers(iceServers: RTCIceServer[]): void;
  /** Looks for peers now. */
  seek(): void;
  /** Closes every link, which tells the peers at once. */
  hangUp(): void;
  close(): void;
}

/** Keeps `mesh` linked to the room's other devices. */
export async function findPeers({ doc, mesh, changed, ...options }: PeersOptions): Promise<Peers> {
  const self = randomId();
  const webrtc = await openWebrtc(doc);
  const handshakes = createHandshakes({
    self,
    dial: webrtc.dial,
    mesh,
    changed,
    send: (each) => signalling.send(each),
  });
  const signalling = openSignalling({ ...options, self, heard: handshakes.hear, reachable: handshakes.seek });
  let inUse = '[]';

  return {
    connecting: handshakes.connecting,
    useIceServers(iceServers) {
      if (JSON.stringify(iceServers) === inUse) return;
      inUse = JSON.stringify(iceServers);
      webrtc.useIceServers(iceServers);
      handshakes.seek();
    },
    seek: handshakes.seek,
    hangUp: handshakes.hangUp,
    close() {
      handshakes.close();
      signalling.close();
      webrtc.close();
    },
  };
}
