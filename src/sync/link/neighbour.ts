import QuickLRU from 'quick-lru';
import type { Envelope } from '../../crypto/envelope';
import type { Store } from '../doc/store';
import { batches, encodeUpdate, entriesIn } from '../doc/updates';
import { LIMITS } from '../limits';
import type { Source } from './catch-up';
import { createHeartbeat } from './heartbeat';
import { openLink, type Channel, type Link } from './link';
import type { Message, Place } from './messages';
import type { Sharing } from './sharing';

export const BEAT = 2000;
/** How often refused entries get another chance. */
const FORGIVING_BEATS = 15;
const MAX_REFUSED = 10_000;
/** What a push is taken to weigh besides its bytes, so that empty ones can't pile up. */
const PUSH_OVERHEAD = 1024;

/** The messages that the mesh routes. They share one allowance. */
export type Routed = Message<'shout' | 'from-hub' | 'to-hub' | 'forward' | 'forwarded'>;

/** What a neighbour needs from the mesh. */
export interface Surroundings {
  store: Store;
  takeIn(entries: Envelope[]): Promise<Envelope[]>;
  catchUp(source: Source): Promise<boolean>;
  sharing: Sharing;
  /** This neighbour brought new entries, which the peers in `covered` have been sent too. */
  gained(covered: string[]): void;
  /** It is the `nth` on this link since the last beat. */
  routed(message: Routed, nth: number): void;
  place(): Place;
  /** It has told of a new place, or of other peers. */
  moved(): void;
  livenessChanged(): void;
  levelChanged(): void;
}

export interface Neighbour {
  link: Link;
  isLive(): boolean;
  /** Null until its first beat. An app of format 1 is `older`. */
  place(): Place | 'older' | null;
  /** Those whom it has introduced, and can pass a handshake to. */
  peers(): string[];
  /** Sends our own such list, if that is news. */
  tellPeers(ids: string[]): void;
  /** Sends new entries, which the peers in `covered` are sent too, unless the link has too much waiting. */
  push(update: Uint8Array, covered: string[]): void;
  /** Sends a broadcast or a handshake, unless the link has too much waiting. */
  offer: Link['send'];
  /** Whether we have taken all that it had at its last beat, but for what we refuse. */
  isLevel(): boolean;
  /** To be called every `BEAT`. */
  beat(): void;
  /** Has the peer compare now, and fetch what it lacks. */
  tellNews(): void;
  /** Asks again for what was refused. */
  forgive(): void;
}

/** The conversation with one peer. */
export function meet(channel: Channel, mesh: Surroundings): Neighbour {
  const { store } = mesh;
  const refused = new QuickLRU<string, true>({ maxSize: MAX_REFUSED });
  let beats = 0;
  let theirPlace: Place | 'older' | null = null;
  let theirPeers: string[] = [];
  let toldPeers = '';
  let theirCovered: string[] = [];
  let toldCovered: string | null = null;
  let theirDigest = '';
  let differedBefore = false;
  /** The two digests after the last catching up. While they stand, another would bring nothing. */
  let compared = '';
  let isCatchingUp = false;
  let hasMoreNews = false;
  let unverifiedBytes = 0;
  let pushesDone = Promise.resolve();
  let routed = 0;
  let isLevel = false;

  const isOlder = () => theirPlace === null || theirPlace === 'older';
  const heartbeat = createHeartbeat({
    state: () => ({ digest: store.tree.digest(), place: mesh.place() }),
    isOlder,
    // Two devices that are both linked to the hub hardly depend on each other.
    isSpare: () => theirPlace === 'near' && mesh.place() === 'near',
    send: (header) => link.send(header),
    livenessChanged: mesh.livenessChanged,
    died: () => channel.close(),
  });

  function setLevel(now: boolean) {
    if (isLevel === now) return;
    isLevel = now;
    mesh.levelChanged();
  }

  async function catchUp() {
    hasMoreNews = true;
    if (isCatchingUp) return;
    isCatchingUp = true;
    while (hasMoreNews) {
      hasMoreNews = false;
      const digest = theirDigest;
      if (compared === digest + store.tree.digest()) break;
      if (await mesh.catchUp({ link, digest, refused })) mesh.gained([]);
      compared = digest + store.tree.digest();
    }
    isCatchingUp = false;
    setLevel(compared === theirDigest + store.tree.digest());
  }

  function onBeat({ digest, news, place, deaf = false }: Message<'beat'>) {
    heartbeat.setPeerDeaf(deaf);
    const before = theirPlace;
    theirPlace = place ?? 'older';
    if (theirPlace !== before) mesh.moved();
    compare(digest, news);
  }

  function compare(digest: string, news: boolean) {
    theirDigest = digest;
    const differs = digest !== store.tree.digest();
    if (differs && compared !== digest + store.tree.digest()) setLevel(false);
    // One difference is usually an entry on its way. Two in a row mean that something was lost.
    if (!differs || news || differedBefore) void catchUp();
    differedBefore = differs && !differedBefore;
  }

  function forgive() {
    if (refused.size > 0) compared = '';
    refused.clear();
  }

  async function takePush(body: Uint8Array, covered: string[]) {
    const entries = entriesIn(body);
    const fresh = await mesh.takeIn(entries);
    const ids = entries.map(({ id }) => id).filter(store.has);
    if (ids.length > 0) link.send({ type: 'got', ids });
    if (fresh.length > 0) mesh.gained(covered);
  }

  /** One at a time, so that a link gets no more of the verifying than any other. */
  function onPush({ body, covered = theirCovered }: Message<'push'>) {
    theirCovered = covered;
    // What is dropped here comes later by catching up, at our own pace.
    if (unverifiedBytes > LIMITS.queueBytes) return;
    const weight = body.buffer.byteLength + PUSH_OVERHEAD;
    const take = () => takePush(body, covered).finally(() => (unverifiedBytes -= weight));
    unverifiedBytes += weight;
    pushesDone = pushesDone.then(take, take);
  }

  function onFetch({ ids }: Message<'fetch'>) {
    const [batch = []] = batches(ids.flatMap((id) => store.get(id) ?? []));
    link.send({ type: 'fetched' }, encodeUpdate(batch));
    mesh.sharing.confirm(batch.map(({ id }) => id));
  }

  const link = openLink(channel, {
    heard: heartbeat.heard,
    message(message) {
      switch (message.type) {
        case 'beat':
          return onBeat(message);
        case 'short-beat':
          return theirDigest && compare(message.digest ?? theirDigest, false);
        case 'peers':
          theirPeers = message.ids;
          return mesh.moved();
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
          return link.send({
            type: 'listed',
            listings: message.prefixes.map((each) => store.tree.under(each).answer()),
          });
        case 'fetch':
          return onFetch(message);
      }
    },
  });

  return {
    link,
    isLive: heartbeat.isLive,
    place: () => theirPlace,
    peers: () => theirPeers,
    tellPeers(ids) {
      if (isOlder() || ids.join() === toldPeers) return;
      toldPeers = ids.join();
      link.send({ type: 'peers', ids });
    },
    push(update, covered) {
      if (link.isBacklogged()) return;
      const isKnown = !isOlder() && covered.join() === toldCovered;
      toldCovered = covered.join();
      link.send(isKnown ? { type: 'push' } : { type: 'push', covered }, update);
    },
    offer(header, body) {
      if (link.isBacklogged()) return;
      link.send(header, body);
      heartbeat.sent();
    },
    isLevel: () => isLevel,
    beat() {
      routed = 0;
      if (++beats % FORGIVING_BEATS === 0) forgive();
      heartbeat.tick();
    },
    forgive,
    tellNews: heartbeat.tellNews,
  };
}
