import { randomBytes, toText } from '../../crypto/bytes';
import type { Envelope } from '../../crypto/envelope';
import type { Intake } from '../doc/intake';
import type { Store } from '../doc/store';
import { batches, encodeUpdate } from '../doc/updates';
import { LIMITS } from '../limits';
import { listeners } from '../listeners';
import { Recent } from '../recent';
import { catchingUp } from './catch-up';
import type { Channel } from './link';
import type { Message } from './messages';
import { BEAT, meet, type Neighbour } from './neighbour';
import { trackSharing } from './sharing';

export const randomId = (): string => toText(randomBytes(8));

/**
 * Spreads entries and shouts over whatever links there are. Its author sends an entry to each neighbour, and says who
 * those are. A receiver tells only the neighbours that were left out, and they fetch it from one of the tellers.
 */
export interface Mesh {
  attach(peer: string, channel: Channel): void;
  detach(peer: string): void;
  /** The peers that have been heard from lately. */
  live(): string[];
  /** Whether this device holds all that some live peer last said it holds. */
  isLevel(): boolean;
  add(entries: Envelope[]): void;
  isShared(id: string): boolean;
  /** `hub` marks the shouts of the device that the others need to hear. */
  shout(message: Uint8Array, hub?: boolean): void;
  onShout(listener: (message: Uint8Array, hub: boolean) => void): void;
  /** A link has gone quiet, or has come back. */
  onLiveness(listener: () => void): void;
  onLevel(listener: () => void): void;
  onShared(listener: () => void): void;
  close(): void;
}

export function createMesh(store: Store, intake: Intake): Mesh {
  const neighbours = new Map<string, Neighbour>();
  const sharing = trackSharing(store);
  const heardShouts = new Recent<true>(4096);
  const [shouts, liveness, level] = [listeners<[Uint8Array, boolean]>(), listeners(), listeners()];
  const heart = setInterval(() => neighbours.forEach((neighbour) => neighbour.beat()), BEAT);

  const live = () => [...neighbours].filter(([, neighbour]) => neighbour.isLive()).map(([peer]) => peer);
  const allBut = (peers: string[]) => [...neighbours].filter(([peer]) => !peers.includes(peer)).map(([, each]) => each);

  async function takeIn(entries: Envelope[]): Promise<Envelope[]> {
    const fresh = await intake.take(entries);
    sharing.confirm(entries.map(({ id }) => id));
    return fresh;
  }
  const catchUp = catchingUp(store, { ...intake, take: takeIn }, sharing);
  intake.onSecondChance(() => neighbours.forEach((neighbour) => neighbour.forgive()));

  function passOn({ id, hub, covered, body }: Omit<Message<'shout'>, 'type'>) {
    heardShouts.set(id, true);
    const header = {
      type: 'shout' as const,
      id,
      hub,
      covered: [...new Set([...live(), ...covered])].slice(0, 4 * LIMITS.peers),
    };
    for (const { link } of allBut(covered)) if (!link.isBacklogged()) link.send(header, body);
  }

  function detach(peer: string) {
    neighbours.get(peer)?.link.end();
    neighbours.delete(peer);
  }

  return {
    attach(peer, channel) {
      detach(peer);
      const neighbour = meet(channel, {
        store,
        takeIn,
        catchUp,
        sharing,
        gained: (covered) => allBut([peer, ...covered]).forEach((other) => other.tellNews()),
        shouted({ id, hub, covered, body }, nth) {
          if (nth > LIMITS.shoutsHeard || heardShouts.has(id) || body.length > LIMITS.shoutBytes) return;
          heardShouts.set(id, true);
          // Fewer than the next device hears, so that a flood never takes all of an honest link's share.
          if (nth <= LIMITS.shoutsPassedOn) passOn({ id, hub, covered: [peer, ...covered], body });
          shouts.emit(body, hub);
        },
        livenessChanged: liveness.emit,
        levelChanged: level.emit,
      });
      neighbours.set(peer, neighbour);
      neighbour.tellNews();
    },
    detach,
    live,
    isLevel: () => [...neighbours.values()].some((each) => each.isLive() && each.isLevel()),
    add(entries) {
      if (entries.some(({ bytes }) => bytes.length > LIMITS.entryBytes)) throw new RangeError('An entry is too large');
      const fresh = store.insert(entries);
      if (neighbours.size === 0) return;
      for (const batch of batches(fresh)) {
        const update = encodeUpdate(batch);
        const covered = live();
        for (const { link } of neighbours.values())
          if (!link.isBacklogged()) link.send({ type: 'push', covered }, update);
      }
    },
    isShared: sharing.isShared,
    shout(body, hub = false) {
      if (body.length > LIMITS.shoutBytes) throw new RangeError('A shout is too large');
      passOn({ id: randomId(), hub, covered: [], body });
    },
    onShout: shouts.add,
    onLiveness: liveness.add,
    onLevel: level.add,
    onShared: sharing.onChange,
    close() {
      clearInterval(heart);
      for (const peer of neighbours.keys()) detach(peer);
    },
  };
}
