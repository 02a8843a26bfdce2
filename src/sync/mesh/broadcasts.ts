import QuickLRU from 'quick-lru';
import { LIMITS } from '../limits';
import { listeners } from '../util/listeners';
import { timer } from '../util/timing';
import { randomId, type Message } from './messages';
import type { Neighbour } from './neighbour';

const HUB_HEARD_FOR = 8000;

export interface BroadcastsOptions {
  neighbours: ReadonlyMap<string, Neighbour>;
  isHub(): boolean;
  /** Called when `hearsHub` has changed. */
  changed(): void;
}

export interface Broadcasts {
  send(body: Uint8Array): void;
  /** Handles a broadcast from a neighbour, and forwards it if `mayPassOn`. */
  take(from: string, message: Message<'shout' | 'from-hub' | 'to-hub'>, mayPassOn: boolean): void;
  onBroadcast(listener: (body: Uint8Array, isFromHub: boolean) => void): void;
  /** Whether a broadcast from the hub has arrived lately. */
  hearsHub(): boolean;
  close(): void;
}

/**
 * Routes broadcasts over the mesh. Between the hub and a direct neighbour, a broadcast is one short message. When that
 * may not reach everyone it is flooded: each device passes it on once, to the neighbours not listed as `covered`.
 */
export function routeBroadcasts({ neighbours, isHub, changed }: BroadcastsOptions): Broadcasts {
  const seen = new QuickLRU<string, true>({ maxSize: 4096 });
  const heard = listeners<[Uint8Array, boolean]>();
  const hubHeard = timer();

  const peersWho = (test: (neighbour: Neighbour) => boolean) =>
    [...neighbours].filter(([, neighbour]) => test(neighbour)).map(([peer]) => peer);

  function flood(id: string, hub: boolean, covered: string[], body: Uint8Array) {
    const nowCovered = [...new Set([...peersWho((each) => each.isLive()), ...covered])].slice(0, 4 * LIMITS.peers);
    for (const [peer, neighbour] of neighbours) {
      if (!covered.includes(peer)) neighbour.offer({ type: 'shout', id, hub, covered: nowCovered }, body);
    }
  }

  function send(body: Uint8Array) {
    if (body.length > LIMITS.broadcastBytes) throw new RangeError('A broadcast is too large');
    const [id, all] = [randomId(), [...neighbours.values()]];
    const hubs = all.filter((each) => each.isLive() && each.place() === 'hub');
    seen.set(id, true);
    // An app of format 1 doesn't understand the short messages, and may be the hub without saying so.
    if (all.some((each) => each.place() === 'older')) flood(id, isHub(), [], body);
    else if (isHub() && all.every((each) => each.place())) {
      for (const each of all) each.offer({ type: 'from-hub', id }, body);
    } else if (!isHub() && hubs.length > 0) {
      for (const hub of hubs) hub.offer({ type: 'to-hub' }, body);
    } else flood(id, isHub(), [], body);
  }

  return {
    send,
    take(from, message, mayPassOn) {
      if (message.body.length > LIMITS.broadcastBytes) return;
      if (message.type === 'to-hub') return heard.emit(message.body, false);
      if (seen.has(message.id)) return;
      seen.set(message.id, true);
      const isFromHub = message.type === 'from-hub' || message.hub;
      const covered = message.type === 'shout' ? message.covered : peersWho((each) => each.place() === 'near');
      if (mayPassOn) flood(message.id, isFromHub, [from, ...covered], message.body);
      if (isFromHub && !hubHeard.isSet()) changed();
      if (isFromHub) hubHeard.set(HUB_HEARD_FOR, changed);
      heard.emit(message.body, isFromHub);
    },
    onBroadcast: heard.add,
    hearsHub: hubHeard.isSet,
    close: hubHeard.clear,
  };
}
