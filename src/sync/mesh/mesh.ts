import type { Envelope } from '../../crypto/envelope';
import type { Intake } from '../doc/intake';
import type { Store } from '../doc/store';
import { batches, encodeUpdate } from '../doc/updates';
import { LIMITS } from '../limits';
import { listeners } from '../util/listeners';
import { timer } from '../util/timing';
import { createCatchUp } from './catch-up';
import type { DataChannel } from './message-stream';
import type { Place } from './messages';
import { HEARTBEAT_INTERVAL, createNeighbour, type Neighbour, type Routed } from './neighbour';
import { trackSharing } from './sharing';
import { routeBroadcasts } from './broadcasts';

export { randomId } from './messages';

const TOPOLOGY_DELAY = 100;

/**
 * Spreads entries and broadcasts over whatever peer connections exist.
 *
 * An entry's author pushes it to each neighbour, with the list of those neighbours. A receiver notifies only its own
 * neighbours that are missing from that list, and each of them fetches the entry from one peer.
 */
export interface Mesh {
  attach(peer: string, channel: DataChannel): void;
  detach(peer: string): void;
  /** The peers that have been heard from lately. */
  live(): string[];
  /** Whether this device holds all that some live peer last said it holds. */
  isCaughtUp(): boolean;
  add(entries: Envelope[]): void;
  isShared(id: string): boolean;
  /** The hub is the host's device. Everyone needs its broadcasts, and it needs everyone's. */
  isHub(): boolean;
  setHub(isHub: boolean): void;
  /**
   * Whether this device is the hub, or is connected to it directly or through peers. A hub of format 1 doesn't count,
   * because it doesn't introduce its peers to each other.
   */
  reachesHub(): boolean;
  /** Whether the peer is an app of format 1. */
  isOlder(peer: string): boolean;
  /** The hub's broadcasts go to everyone. Another device's go to the hub, and perhaps to no one else. */
  broadcast(message: Uint8Array): void;
  onBroadcast(listener: (message: Uint8Array, isFromHub: boolean) => void): void;
  /** The devices that some neighbour reports being connected to. This device may be among them. */
  introduced(): string[];
  /** The neighbours that report being connected to `peer`. */
  introducers(peer: string): string[];
  /** Asks the neighbour `via` to pass a WebRTC offer or answer on to `to`. */
  forward(to: string, via: string, body: Uint8Array): void;
  /** `from` is unauthenticated: it is only what `via` claims. */
  onForwarded(listener: (from: string, via: string, body: Uint8Array) => void): void;
  /** Fires when `live`, `introduced` or `reachesHub` may have changed. */
  onTopology(listener: () => void): void;
  /** Fires when a peer has fallen silent, or is heard again. */
  onLiveness(listener: () => void): void;
  onCaughtUp(listener: () => void): void;
  onShared(listener: () => void): void;
  close(): void;
}

export function createMesh(store: Store, intake: Intake): Mesh {
  const neighbours = new Map<string, Neighbour>();
  const sharing = trackSharing(store);
  const broadcasts = routeBroadcasts({ neighbours, isHub: () => isHub, changed: topologyChanged });
  const [liveness, caughtUp, topology] = [listeners(), listeners(), listeners()];
  const forwarded = listeners<[string, string, Uint8Array]>();
  const nextTopologyUpdate = timer();
  let isHub = false;
  const ticking = setInterval(() => neighbours.forEach((neighbour) => neighbour.tick()), HEARTBEAT_INTERVAL);

  const live = () => [...neighbours].filter(([, neighbour]) => neighbour.isLive()).map(([peer]) => peer);
  const isOlder = (peer: string) => neighbours.get(peer)?.place() === 'older';
  const allBut = (peers: string[]) => [...neighbours].filter(([peer]) => !peers.includes(peer)).map(([, each]) => each);

  function place(): Place {
    if (isHub) return 'hub';
    return [...neighbours.values()].some((each) => each.isLive() && each.place() === 'hub') ? 'near' : 'far';
  }

  async function takeIn(entries: Envelope[]): Promise<Envelope[]> {
    const fresh = await intake.take(entries);
    sharing.confirm(entries.map(({ id }) => id));
    return fresh;
  }
  const catchUp = createCatchUp(store, { ...intake, take: takeIn }, sharing);
  intake.onSecondChance(() => neighbours.forEach((neighbour) => neighbour.retryRefused()));

  function route(from: string, message: Routed, nth: number) {
    if (nth > LIMITS.broadcastsHeard) return;
    // Fewer are passed on than the next device accepts, so one flooding peer can't use up this device's allowance
    // there.
    const mayPassOn = nth <= LIMITS.broadcastsPassedOn;
    if (message.type === 'forwarded') return forwarded.emit(message.from, from, message.body);
    if (message.type !== 'forward') return broadcasts.take(from, message, mayPassOn);
    if (mayPassOn) neighbours.get(message.to)?.offer({ type: 'forwarded', from }, message.body);
  }

  /** Sends neighbours the new list of peers, after a short delay so that simultaneous changes go in one message. */
  function topologyChanged() {
    if (nextTopologyUpdate.isSet()) return;
    nextTopologyUpdate.set(TOPOLOGY_DELAY, () => {
      const ids = live().filter((peer) => !isOlder(peer));
      const far = ids.filter((peer) => neighbours.get(peer)?.place() === 'far');
      const isNear = place() === 'near';
      // The hub introduces its own neighbours to each other, so a `near` device need only introduce the `far` ones.
      for (const each of neighbours.values()) each.introducePeers(isNear && each.place() !== 'far' ? far : ids);
      topology.emit();
    });
  }

  function detach(peer: string) {
    neighbours.get(peer)?.stream.end();
    if (neighbours.delete(peer)) topologyChanged();
  }

  return {
    attach(peer, channel) {
      detach(peer);
      const neighbour = createNeighbour(channel, {
        store,
        takeIn,
        catchUp,
        sharing,
        gained: (covered) => allBut([peer, ...covered]).forEach((other) => other.announceNews()),
        routed: (message, nth) => route(peer, message, nth),
        place,
        topologyChanged,
        livenessChanged() {
          topologyChanged();
          liveness.emit();
        },
        caughtUpChanged: caughtUp.emit,
      });
      neighbours.set(peer, neighbour);
      neighbour.announceNews();
    },
    detach,
    live,
    isCaughtUp: () => [...neighbours.values()].some((each) => each.isLive() && each.isCaughtUp()),
    add(entries) {
      if (entries.some(({ bytes }) => bytes.length > LIMITS.entryBytes)) throw new RangeError('An entry is too large');
      const fresh = store.insert(entries);
      if (neighbours.size === 0) return;
      for (const batch of batches(fresh)) {
        const update = encodeUpdate(batch);
        const covered = live();
        for (const neighbour of neighbours.values()) neighbour.push(update, covered);
      }
    },
    isShared: sharing.isShared,
    isHub: () => isHub,
    setHub(now) {
      if (isHub === now) return;
      isHub = now;
      neighbours.forEach((neighbour) => neighbour.announceNews());
      topologyChanged();
    },
    reachesHub: () => place() !== 'far' || (broadcasts.hearsHub() && live().length > 0 && !live().some(isOlder)),
    isOlder,
    broadcast: broadcasts.send,
    onBroadcast: broadcasts.onBroadcast,
    introducers(peer) {
      return live().filter((each) => each !== peer && neighbours.get(each)?.peers().includes(peer));
    },
    introduced: () => [...new Set(live().flatMap((peer) => neighbours.get(peer)?.peers() ?? []))],
    forward: (to, via, body) => neighbours.get(via)?.offer({ type: 'forward', to }, body),
    onForwarded: forwarded.add,
    onTopology: topology.add,
    onLiveness: liveness.add,
    onCaughtUp: caughtUp.add,
    onShared: sharing.onChange,
    close() {
      clearInterval(ticking);
      for (const peer of neighbours.keys()) detach(peer);
      broadcasts.close();
      nextTopologyUpdate.clear();
    },
  };
}
