import type { Mesh } from '../link/mesh';
import { createHandshakes, type Dial } from './handshake';
import { openSignalling, type SignallingOptions } from './signalling';

export interface PeersOptions extends Pick<SignallingOptions, 'room' | 'secret' | 'pool' | 'clock'> {
  dial: Dial;
  mesh: Mesh;
  changed(): void;
}

export interface Peers {
  connecting(): number;
  /** Looks for peers now. Links that are open stay as they are, and those that failed are tried again. */
  seek(): void;
  /** Closes every link, which tells the peers at once. */
  hangUp(): void;
  close(): void;
}

/** Keeps `mesh` linked to the room's other devices. */
export function findPeers({ dial, mesh, changed, ...options }: PeersOptions): Peers {
  let isClosed = false;
  const signalling = openSignalling({
    ...options,
    heard: (packet) => isClosed || handshakes.hear(packet),
    reachable: () => handshakes.seek(),
  });
  const handshakes = createHandshakes({ self: signalling.self, dial, mesh, changed, send: signalling.send });

  return {
    connecting: handshakes.connecting,
    seek: handshakes.seek,
    hangUp: handshakes.hangUp,
    close() {
      isClosed = true;
      handshakes.close();
      signalling.close();
    },
  };
}
