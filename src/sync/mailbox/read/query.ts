import type { Event } from 'nostr-tools/core';
import type { Filter } from 'nostr-tools/filter';
import type { Relay } from '../../relay/relay';

/** Far more than any query asks for. A relay that sends more is cut off. */
const MAX_EVENTS = 5000;

const queues = new WeakMap<Relay, Promise<unknown>>();

/**
 * Passes the stored events that match to `take`, and rejects if the relay doesn't answer. Queries to one relay run one
 * at a time, since some relays allow only ten subscriptions on a connection.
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

/** Asks the relay for these events, and returns the ids of those that it has. */
export async function fetchIds(relay: Relay, kind: number, ids: string[]): Promise<Set<string>> {
  const found = new Set<string>();
  // With no ids, ask for one that no event has. The answer still shows that the connection is alive.
  const filter = { kinds: [kind], ids: ids.length > 0 ? ids : ['0'.repeat(64)] };
  await query(relay, filter, ({ id }) => ids.includes(id) && found.add(id));
  return found;
}
