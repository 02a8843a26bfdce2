/**
 * WebRTC connections, made with y-webrtc.
 *
 * A connected `WebrtcProvider` can't be used. It needs signalling servers of its own kind, where we have Nostr relays.
 * It applies whatever update a peer or another tab sends, so any member could delete entries. And it sends the document
 * as one message, which may be more than a data channel takes. None of this can be configured. So the provider stays
 * disconnected, and we make its `WebrtcConn`s ourselves and replace their listeners. That class is exported but not
 * documented, which is why y-webrtc's version is pinned.
 */
import { WebrtcConn, WebrtcProvider, type SignalingConn } from 'y-webrtc';
import type { Doc } from 'yjs';
import type { DataChannel } from '../mesh/message-stream';
import { randomId } from '../mesh/messages';
import type { Connection, ConnectionListener, Dial } from './calls';

/** The channel counts as congested once this many bytes wait in simple-peer's stream. */
const HIGH_WATER = 256 * 1024;
/** How long to wait for more ICE candidates after the first. TURN takes several round trips, and STUN one. */
const GATHERING_TIMEOUT = { stun: 2000, turn: 5000 };

/** What we use of a `WebrtcConn`'s simple-peer object, which is a Node duplex stream. y-webrtc types it as `any`. */
interface Peer {
  readonly destroyed: boolean;
  readonly writableLength: number;
  on(event: 'connect' | 'drain' | 'close', listener: () => void): void;
  on(event: 'signal', listener: (signal: { sdp?: string }) => void): void;
  on(event: 'data', listener: (data: Uint8Array) => void): void;
  removeAllListeners(event: string): void;
  signal(description: RTCSessionDescriptionInit): void;
  write(data: Uint8Array): void;
  pause(): void;
  resume(): void;
  destroy(): void;
}

function channelOf(peer: Peer): DataChannel {
  return {
    // If sending fails, simple-peer closes the connection.
    send: (frame) => peer.write(frame),
    isCongested: () => peer.writableLength >= HIGH_WATER,
    listen({ frame, drained }) {
      peer.on('data', frame);
      peer.on('drain', drained);
      peer.resume();
    },
    close: () => peer.destroy(),
  };
}

function takeOver(peer: Peer, isOffering: boolean, listener: ConnectionListener): Connection {
  for (const event of ['signal', 'connect', 'data']) peer.removeAllListeners(event);
  // The other side may be ready first. Its frames wait in the stream until the channel has a listener.
  peer.pause();
  peer.on('signal', ({ sdp }) => {
    if (sdp) listener.described(sdp);
  });
  peer.on('connect', () => listener.opened(channelOf(peer)));
  peer.on('close', listener.closed);
  return {
    accept(sdp) {
      if (!peer.destroyed) peer.signal({ type: isOffering ? 'answer' : 'offer', sdp });
    },
    close: () => peer.destroy(),
  };
}

/** A `WebrtcConn` uses its signalling connection only in the `signal` listener, which `takeOver` removes. */
const NO_SIGNALLING = null as unknown as SignalingConn;

export interface Webrtc {
  dial: Dial;
  /** For the connections made from now on. */
  useIceServers(iceServers: RTCIceServer[]): void;
  close(): void;
}

export async function openWebrtc(doc: Doc): Promise<Webrtc> {
  // Without a list of servers, even an empty one, simple-peer would use its default public ones.
  const config = { iceServers: [] as RTCIceServer[] };
  const peerOpts = {
    config,
    trickle: false,
    iceCompleteTimeout: GATHERING_TIMEOUT.stun,
    writableHighWaterMark: HIGH_WATER,
  };
  // The name is only a key in y-webrtc's table of rooms, and must be unique there.
  const provider = new WebrtcProvider(randomId(), doc, { signaling: [], peerOpts });
  provider.disconnect();
  // The provider makes its room asynchronously, and then reports its status.
  await new Promise((resolve) => provider.once('status', resolve));
  const { room } = provider;
  if (!room) throw new Error('y-webrtc opened no room');

  return {
    dial(peerId, isOffering, listener) {
      try {
        const conn = new WebrtcConn(NO_SIGNALLING, isOffering, peerId, room);
        return takeOver(conn.peer as Peer, isOffering, listener);
      } catch {
        // WebRTC is turned off in this browser.
        queueMicrotask(listener.closed);
        return { accept() {}, close() {} };
      }
    },
    useIceServers(iceServers) {
      const hasTurn = iceServers.flatMap(({ urls }) => urls).some((url) => url.startsWith('turn'));
      config.iceServers = iceServers;
      peerOpts.iceCompleteTimeout = GATHERING_TIMEOUT[hasTurn ? 'turn' : 'stun'];
    },
    close() {
      provider.awareness.destroy();
      provider.destroy();
    },
  };
}
