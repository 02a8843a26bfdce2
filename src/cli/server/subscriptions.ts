import type { Event, Filter } from '@nostr-relay/common';
import { matches } from './event-store';

const MAX_SUBSCRIPTIONS = 20;
const MAX_FILTERS = 10;
/** For the REQ messages of all of a socket's open subscriptions together. */
const MAX_REQUEST_BYTES = 16 * 1024;

/** One socket's open subscriptions. */
export class Subscriptions {
  readonly #open = new Map<string, { filters: Filter[]; bytes: number }>();

  /** Replaces any subscription with this id. If that would pass a limit, it gives the reason for a CLOSED instead. */
  open(id: string, filters: Filter[], bytes: number): string | undefined {
    this.close(id);
    const total = [...this.#open.values()].reduce((sum, other) => sum + other.bytes, bytes);
    if (filters.length > MAX_FILTERS) return `restricted: at most ${MAX_FILTERS} filters in a subscription`;
    if (this.#open.size === MAX_SUBSCRIPTIONS) return `restricted: at most ${MAX_SUBSCRIPTIONS} subscriptions at once`;
    if (total > MAX_REQUEST_BYTES) return `restricted: at most ${MAX_REQUEST_BYTES} bytes of subscriptions at once`;
    this.#open.set(id, { filters, bytes });
    return undefined;
  }

  close(id: string): void {
    this.#open.delete(id);
  }

  /** The ids of the subscriptions that ask for this event. */
  matching(event: Event): string[] {
    return [...this.#open].filter(([, { filters }]) => filters.some((each) => matches(each, event))).map(([id]) => id);
  }
}
