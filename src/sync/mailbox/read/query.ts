import type { Event } from 'nostr-tools/core';
import type { Filter } from 'nostr-tools/filter';
import type { Relay } from '../../relay/relay';

/** Far more than was asked for. */
const MAX_EVENTS = 5000;

const queues = new WeakMap<Relay, Promise<unknown>>();

/**
 * Gives `take` the stored events that match, and rejects if the relay doesn't answer. A relay is asked one thing at a
 * time, since some allow a connection only ten subscriptions.
 */
export function query(relay: Relay, filter: Filter, take: (event: Event) => void): Promise<void> {
  function ask() {
    let count = 0;
    const subscription = relay.subscribe(filter, {
      event: (event) => (++count > MAX_EVENTS ? subscription.close() : take(event)),
    });
    return subscription.stored.finally(subscription.close);
  }
  const answered = (queues.get(relay) ?? Promise.resolve()).then(ask, ask);
  queues.set(relay, answered);
  return answered;
}

/** Which of these events the relay gives back. */
export async function fetchIds(relay: Relay, kind: number, ids: string[]): Promise<Set<string>> {
  const found = new Set<string>();
  // An id that no event has still gets an answer, which shows that the connection is alive.
  const filter = { kinds: [kind], ids: ids.length > 0 ? ids : ['0'.repeat(64)] };
  await query(relay, filter, ({ id }) => ids.includes(id) && found.add(id));
  return found;
}
