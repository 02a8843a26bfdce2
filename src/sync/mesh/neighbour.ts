import QuickLRU from 'quick-lru';
import type { Envelope } from '../../crypto/envelope';
import type { Store } from '../doc/store';
import { batches, encodeUpdate, entriesIn } from '../doc/updates';
import { LIMITS } from '../limits';
import type { CatchUpPeer } from './catch-up';
import { createHeartbeat } from './heartbeat';
import { openMessageStream, type DataChannel, type MessageStream } from './message-stream';
import type { Message, Place } from './messages';
import type { Sharing } from './sharing';

export const HEARTBEAT_INTERVAL = 2000;
/** How often entries that were refused are requested again. */
const RETRY_REFUSED_TICKS = 15;
const MAX_REFUSED = 10_000;
/** Added to each push's size when counting the queue, so that empty pushes can't pile up without limit. */
const PUSH_OVERHEAD = 1024;

/** The messages that the mesh may pass on. They share one rate limit. */
export type Routed = Message<'shout' | 'from-hub' | 'to-hub' | 'forward' | 'forwarded'>;

/** What a neighbour needs from the mesh. */
export interface MeshContext {
  store: Store;
  takeIn(entries: Envelope[]): Promise<Envelope[]>;
  catchUp(source: CatchUpPeer): Promise<boolean>;
  sharing: Sharing;
  /** This neighbour has brought new entries. The peers in `covered` were sent them too. */
  gained(covered: string[]): void;
  /** A message to route has arrived. It is the `nth` from this neighbour since the last tick. */
  routed(message: Routed, nth: number): void;
  place(): Place;
  /** This neighbour has reported a new place, or a new list of peers. */
  topologyChanged(): void;
  livenessChanged(): void;
  caughtUpChanged(): void;
}

export interface Neighbour {
  stream: MessageStream;
  isLive(): boolean;
  /** Null until its first heartbeat. An app of format 1 is `older`. */
  place(): Place | 'older' | null;
  /** The peers that it has introduced, and can forward a handshake to. */
  peers(): string[];
  /** Sends this device's list of peers, if it has changed. */
  introducePeers(ids: string[]): void;
  /** Sends new entries, unless the connection is backlogged. `covered` lists all the peers that are sent them. */
  push(update: Uint8Array, covered: string[]): void;
  /** Sends a broadcast or a handshake, unless the connection is backlogged. */
  offer: MessageStream['send'];
  /** Whether this device holds all that the neighbour had at its last heartbeat, apart from refused entries. */
  isCaughtUp(): boolean;
  /** Call every `HEARTBEAT_INTERVAL`. */
  tick(): void;
  /** Asks the peer to compare digests now, and fetch what it lacks. */
  announceNews(): void;
  /** Lets the next catch-up request the refused entries again. */
  retryRefused(): void;
}

/** Runs the sync protocol with one peer. */
export function createNeighbour(channel: DataChannel, mesh: MeshContext): Neighbour {
  const { store } = mesh;
  const refused = new QuickLRU<string, true>({ maxSize: MAX_REFUSED });
  let ticks = 0;
  let theirPlace: Place | 'older' | null = null;
  let theirPeers: string[] = [];
  let toldPeers = '';
  let theirCovered: string[] = [];
  let toldCovered: string | null = null;
  let theirDigest = '';
  let differedBefore = false;
  /** Both digests, joined, as of the last catch-up. While neither changes, another catch-up would bring nothing. */
  let compared = '';
  let isCatchingUp = false;
  let hasMoreNews = false;
  let unverifiedBytes = 0;
  let pushesDone = Promise.resolve();
  let routed = 0;
  let isCaughtUp = false;

  const isOlder = () => theirPlace === null || theirPlace === 'older';
  const heartbeat = createHeartbeat({
    state: () => ({ digest: store.tree.digest(), place: mesh.place() }),
    isOlder,
    // Two devices that are both connected to the hub hardly depend on each other.
    isRedundant: () => theirPlace === 'near' && mesh.place() === 'near',
    send: (header) => stream.send(header),
    livenessChanged: mesh.livenessChanged,
    died: () => channel.close(),
  });

  function setCaughtUp(now: boolean) {
    if (isCaughtUp === now) return;
    isCaughtUp = now;
    mesh.caughtUpChanged();
  }

  async function catchUp() {
    hasMoreNews = true;
    if (isCatchingUp) return;
    isCatchingUp = true;
    while (hasMoreNews) {
      hasMoreNews = false;
      const digest = theirDigest;
      if (compared === digest + store.tree.digest()) break;
      if (await mesh.catchUp({ stream, digest, refused })) mesh.gained([]);
      compared = digest + store.tree.digest();
    }
    isCatchingUp = false;
    setCaughtUp(compared === theirDigest + store.tree.digest());
  }

  function onHeartbeat({ digest, news, place, deaf = false }: Message<'beat'>) {
    heartbeat.setPeerDeaf(deaf);
    const before = theirPlace;
    theirPlace = place ?? 'older';
    if (theirPlace !== before) mesh.topologyChanged();
    compare(digest, news);
  }

  function compare(digest: string, news: boolean) {
    theirDigest = digest;
    const differs = digest !== store.tree.digest();
    if (differs && compared !== digest + store.tree.digest()) setCaughtUp(false);
    // One difference is usually an entry on its way. Two in a row mean that something was lost.
    if (!differs || news || differedBefore) void catchUp();
    differedBefore = differs && !differedBefore;
  }

  function retryRefused() {
    if (refused.size > 0) compared = '';
    refused.clear();
  }

  async function takePush(body: Uint8Array, covered: string[]) {
    const entries = entriesIn(body);
    const fresh = await mesh.takeIn(entries);
    const ids = entries.map(({ id }) => id).filter(store.has);
    if (ids.length > 0) stream.send({ type: 'got', ids });
    if (fresh.length > 0) mesh.gained(covered);
  }

  /** Verifies a peer's pushes one at a time, so that no peer gets more than its share of the CPU. */
  function onPush({ body, covered = theirCovered }: Message<'push'>) {
    theirCovered = covered;
    // Entries dropped here arrive later through catch-up, at a pace that this device sets.
    if (unverifiedBytes > LIMITS.queueBytes) return;
    const weight = body.buffer.byteLength + PUSH_OVERHEAD;
    const take = () => takePush(body, covered).finally(() => (unverifiedBytes -= weight));
    unverifiedBytes += weight;
    pushesDone = pushesDone.then(take, take);
  }

  function onFetch({ ids }: Message<'fetch'>) {
    const [batch = []] = batches(ids.flatMap((id) => store.get(id) ?? []));
    stream.send({ type: 'fetched' }, encodeUpdate(batch));
    mesh.sharing.confirm(batch.map(({ id }) => id));
  }

  const stream = openMessageStream(channel, {
    heard: heartbeat.heard,
    message(message) {
      switch (message.type) {
        case 'beat':
          return onHeartbeat(message);
        case 'short-heartbeat':
          return theirDigest && compare(message.digest ?? theirDigest, false);
        case 'peers':
          theirPeers = message.ids;
          return mesh.topologyChanged();
        case 'push':
          return onPush(message);
        case 'got':
          return mesh.sharing.confirm(message.ids);
        case 'shout':
        case 'from-hub':
        case 'to-hub':
        case 'forward':
        case 'forwarded':
          return mesh.routed(message, ++routed);
        case 'list':
          return stream.send({
            type: 'listed',
            listings: message.prefixes.map((each) => store.tree.under(each).answer()),
          });
        case 'fetch':
          return onFetch(message);
      }
    },
  });

  return {
    stream,
    isLive: heartbeat.isLive,
    place: () => theirPlace,
    peers: () => theirPeers,
    introducePeers(ids) {
      if (isOlder() || ids.join() === toldPeers) return;
      toldPeers = ids.join();
      stream.send({ type: 'peers', ids });
    },
    push(update, covered) {
      if (stream.isBacklogged()) return;
      const isKnown = !isOlder() && covered.join() === toldCovered;
      toldCovered = covered.join();
      stream.send(isKnown ? { type: 'push' } : { type: 'push', covered }, update);
    },
    offer(header, body) {
      if (stream.isBacklogged()) return;
      stream.send(header, body);
      heartbeat.sent();
    },
    isCaughtUp: () => isCaughtUp,
    tick() {
      routed = 0;
      if (++ticks % RETRY_REFUSED_TICKS === 0) retryRefused();
      heartbeat.tick();
    },
    retryRefused,
    announceNews: heartbeat.announceNews,
  };
}
