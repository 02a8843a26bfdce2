import type { Envelope } from '../../crypto/envelope';
import type { Store } from '../doc/store';
import { batches, encodeUpdate, entriesIn } from '../doc/updates';
import { LIMITS } from '../limits';
import { Recent } from '../recent';
import type { Source } from './catch-up';
import { openLink, type Channel, type Link } from './link';
import type { Message } from './messages';
import type { Sharing } from './sharing';

export const BEAT = 2000;
// Silence is counted in our own beats and not by the clock, so that a device that has slept doesn't blame its peers.
const QUIET_BEATS = 4;
/** Much later, because without a relay a closed link can't be made again, while a quiet one may come back. */
const DEAD_BEATS = 30;
/** How often refused entries get another chance. */
const FORGIVING_BEATS = 15;
const MOST_REFUSED = 10_000;
/** What a push is taken to weigh besides its bytes, so that empty ones can't pile up. */
const PUSH_OVERHEAD = 1024;

/** What a neighbour needs from the mesh. */
export interface Surroundings {
  store: Store;
  takeIn(entries: Envelope[]): Promise<Envelope[]>;
  catchUp(source: Source): Promise<boolean>;
  sharing: Sharing;
  /** This neighbour brought new entries, which the peers in `covered` have been sent too. */
  gained(covered: string[]): void;
  /** It is the `nth` on this link since the last beat. */
  shouted(shout: Message<'shout'>, nth: number): void;
  livenessChanged(): void;
  levelChanged(): void;
}

export interface Neighbour {
  link: Link;
  isLive(): boolean;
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
  const refused = new Recent<true>(MOST_REFUSED);
  let beats = 0;
  let silentBeats = 0;
  let theirDigest = '';
  let differedBefore = false;
  /** The two digests after the last catching up. While they stand, another would bring nothing. */
  let compared = '';
  let isCatchingUp = false;
  let hasMoreNews = false;
  let unverifiedBytes = 0;
  let pushesDone = Promise.resolve();
  let shouts = 0;
  let isLevel = false;

  const isLive = () => silentBeats < QUIET_BEATS;
  const sendBeat = (news: boolean) => link.send({ type: 'beat', digest: store.tree.digest(), news });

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

  function onBeat({ digest, news }: Message<'beat'>) {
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

  async function takePush({ body, covered }: Message<'push'>) {
    const entries = entriesIn(body);
    const fresh = await mesh.takeIn(entries);
    const ids = entries.map(({ id }) => id).filter(store.has);
    if (ids.length > 0) link.send({ type: 'got', ids });
    if (fresh.length > 0) mesh.gained(covered);
  }

  /** One at a time, so that a link gets no more of the verifying than any other. */
  function onPush(push: Message<'push'>) {
    // What is dropped here comes later by catching up, at our own pace.
    if (unverifiedBytes > LIMITS.queueBytes) return;
    const weight = push.body.buffer.byteLength + PUSH_OVERHEAD;
    const take = () => takePush(push).finally(() => (unverifiedBytes -= weight));
    unverifiedBytes += weight;
    pushesDone = pushesDone.then(take, take);
  }

  function onFetch({ ids }: Message<'fetch'>) {
    const [batch = []] = batches(ids.flatMap((id) => store.get(id) ?? []));
    link.send({ type: 'fetched' }, encodeUpdate(batch));
    mesh.sharing.confirm(batch.map(({ id }) => id));
  }

  const link = openLink(channel, {
    heard() {
      const wasLive = isLive();
      silentBeats = 0;
      if (!wasLive) mesh.livenessChanged();
    },
    message(message) {
      switch (message.type) {
        case 'beat':
          return onBeat(message);
        case 'push':
          return onPush(message);
        case 'got':
          return mesh.sharing.confirm(message.ids);
        case 'shout':
          return mesh.shouted(message, ++shouts);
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
    isLive,
    isLevel: () => isLevel,
    beat() {
      shouts = 0;
      if (++beats % FORGIVING_BEATS === 0) forgive();
      if (++silentBeats >= DEAD_BEATS) return channel.close();
      sendBeat(false);
      if (silentBeats === QUIET_BEATS) mesh.livenessChanged();
    },
    forgive,
    tellNews: () => sendBeat(true),
  };
}
