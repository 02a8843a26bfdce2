import { EventRepository, EventUtils, type Event, type Filter } from '@nostr-relay/common';
import { matchFilter, type Filter as NostrFilter } from 'nostr-tools/filter';

const MOST_BYTES = 64 * 2 ** 20;
const MOST_EVENTS_A_QUERY = 500;

export const matches = (filter: Filter, event: Event): boolean => matchFilter(filter as NostrFilter, event);

/** Replaceable events share a slot, and the others have one each. */
function slotOf(event: Event): string {
  const name = EventUtils.extractDTagValue(event);
  return name === null ? event.id : `${event.kind}:${event.pubkey}:${name}`;
}

const newestFirst = (a: Event, b: Event) => b.created_at - a.created_at || a.id.localeCompare(b.id);
const sizeOf = (event: Event) => JSON.stringify(event).length;
const hasExpired = (event: Event) => (EventUtils.extractExpirationTimestamp(event) ?? Infinity) < Date.now() / 1000;

/** Keeps events in memory, and forgets those that came first when it is full. */
export class EventStore extends EventRepository {
  readonly #events = new Map<string, Event>();
  #bytes = 0;

  isSearchSupported() {
    return false;
  }

  upsert(event: Event) {
    const slot = slotOf(event);
    const held = this.#events.get(slot);
    if (held && newestFirst(held, event) <= 0) return { isDuplicate: true };
    this.#forget(slot);
    this.#events.set(slot, event);
    this.#bytes += sizeOf(event);
    for (const oldest of this.#events.keys()) {
      if (this.#bytes <= MOST_BYTES) break;
      this.#forget(oldest);
    }
    return { isDuplicate: false };
  }

  find(filter: Filter) {
    return [...this.#events.values()]
      .filter((event) => matches(filter, event) && !hasExpired(event))
      .sort(newestFirst)
      .slice(0, Math.min(filter.limit ?? Infinity, MOST_EVENTS_A_QUERY));
  }

  destroy() {
    this.#events.clear();
    return Promise.resolve();
  }

  #forget(slot: string) {
    const event = this.#events.get(slot);
    if (event) this.#bytes -= sizeOf(event);
    this.#events.delete(slot);
  }
}
