import { WebrtcConn, WebrtcProvider, type SignalingConn } from 'y-webrtc';
import type { Doc } from 'yjs';
import type { DataChannel } from '../mesh/message-stream';
import { randomId } from '../mesh/messages';
import type { Connection, ConnectionListener, Dial } from './calls';

/** Above simple-peer's low-water mark of 64 kB, at which the channel says that it has drained. */
const HIGH_WATER = 256 * 1024;
/** How long to wait for the servers once there is any candidate at all. TURN takes several round trips, and STUN one. */
const GATHERING_TIMEOUT = { stun: 2000, turn: 5000 };

/** What we use of the simple-peer object inside a `WebrtcConn`. */
interface Peer {
  _channel: RTCDataChannel | null;
  on(event: 'connect' | 'close', listener: () => void): void;
  on(event: 'data', listener: (data: Uint8Array) => void): void;
  removeAllListeners(event: 'connect' | 'data'): void;
  signal(description: RTCSessionDescriptionInit): void;
  pause(): void;
  resume(): void;
  destroyed: boolean;
}

/** Connecting is what makes a provider broadcast the document's updates, and apply those of other tabs. */
class UnconnectedProvider extends WebrtcProvider {
  override connect() {}
}

function channelOf(peer: Peer, data: RTCDataChannel, close: () => void): DataChannel {
  return {
    send(frame) {
      try {
        data.send(frame as Uint8Array<ArrayBuffer>);
      } catch {
        // With a frame missing, the link can't go on.
        close();
      }
    },
    isCongested: () => data.bufferedAmount > HIGH_WATER,
    listen({ frame, drained }) {
      peer.on('data', frame);
      peer.resume();
      data.addEventListener('bufferedamountlow', drained);
    },
    close,
  };
}

function takeOver(conn: WebrtcConn, offering: boolean, listener: ConnectionListener): Connection {
  const peer = conn.peer as Peer;
  const close = () => conn.destroy();
  // y-webrtc's own listeners would send the document unframed, and apply whatever the peer sends.
  peer.removeAllListeners('connect');
  peer.removeAllListeners('data');
  // The other side may be ready first. Its frames wait in the stream until the link listens.
  peer.pause();
  peer.on('connect', () => (peer._channel ? listener.opened(channelOf(peer, peer._channel, close)) : close()));
  peer.on('close', listener.closed);
  return {
    accept(sdp) {
      if (!peer.destroyed) peer.signal({ type: offering ? 'answer' : 'offer', sdp });
    },
    close,
  };
}

export interface Webrtc {
  dial: Dial;
  /** For the connections made from now on. */
  useIceServers(iceServers: RTCIceServer[]): void;
  close(): void;
}

/** y-webrtc's connections, without its signalling or its way of syncing. */
export async function openWebrtc(doc: Doc): Promise<Webrtc> {
  // Always with a list of servers, or simple-peer would call its own.
  const config = { iceServers: [] as RTCIceServer[] };
  const peerOpts = { config, trickle: false, iceCompleteTimeout: GATHERING_TIMEOUT.stun };
  // The name is only a key in y-webrtc's table of rooms, which refuses one twice.
  const provider = new UnconnectedProvider(randomId(), doc, { signaling: [], peerOpts });
  await provider.key;
  const { room } = provider;
  if (!room) throw new Error('y-webrtc opened no room');

  return {
    dial(peer, offering, listener) {
      const signalling = {
        send({ data: { signal } }: { data: { signal: { sdp?: string } } }) {
          if (signal.sdp) listener.described(signal.sdp);
        },
      };
      try {
        return takeOver(
          new WebrtcConn(signalling as unknown as SignalingConn, offering, peer, room),
          offering,
          listener,
        );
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
