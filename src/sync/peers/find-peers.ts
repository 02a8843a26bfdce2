import type { Mesh } from '../mesh/mesh';
import { timer } from '../util/timing';
import type { Dial } from './calls';
import { createHandshakes } from './handshake';
import { openSignalling, type SignallingOptions } from './signalling';

/** A handshake keeps a phone busy, so a newcomer is first given time to fetch the room and ask to join. */
const MAILBOX_FIRST = 700;

export interface PeersOptions extends Pick<SignallingOptions, 'room' | 'secret' | 'pool' | 'clock'> {
  dial: Dial;
  mesh: Mesh;
  /** Whether this device has nothing of the room yet, and a mailbox to get it from. */
  isNewcomer(): boolean;
  changed(): void;
}

export interface Peers {
  connecting(): number;
  /** Looks for peers now. Connections that are open stay as they are, and those that failed are tried again. */
  seek(): void;
  /** Closes every connection, which tells the peers at once. */
  hangUp(): void;
  close(): void;
}

/** Keeps `mesh` connected to the room's other devices. */
export function findPeers({ dial, mesh, isNewcomer, changed, ...options }: PeersOptions): Peers {
  const firstCall = timer();
  let isClosed = false;
  const signalling = openSignalling({
    ...options,
    isHub: mesh.isHub,
    isConnected: () => mesh.live().length > 0,
    heard: (packet) => isClosed || handshakes.hear(packet),
    reachable() {
      if (firstCall.isSet()) return;
      if (isNewcomer()) firstCall.set(MAILBOX_FIRST, handshakes.reachable);
      else handshakes.reachable();
    },
  });
  const handshakes = createHandshakes({ signalling, dial, mesh, changed });

  return {
    connecting: handshakes.connecting,
    seek: handshakes.seek,
    hangUp: handshakes.hangUp,
    close() {
      isClosed = true;
      firstCall.clear();
      handshakes.close();
      signalling.close();
    },
  };
}
