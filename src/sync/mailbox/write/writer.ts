import { generateSecretKey } from 'nostr-tools/pure';
import pTimeout from 'p-timeout';
import type { Envelope } from '../../../crypto/envelope';
import type { RelayClock } from '../../relay/clock';
import type { Relay } from '../../relay/relay';
import { nextBundle, toChunks, type Chunk } from '../format/bundle';
import { LARGEST_MESSAGE, chunkSize, type Payload } from '../format/codec';
import type { Feed } from '../read/feed';
import type { Target } from '../replica';

/**
 * In seconds. An event gets a random date up to this far back, which hides when it was sent and its device's clock
 * error.
 */
export const BACKDATING = 2 * 86_400;
export const CLOCK_TIMEOUT = 2000;
const LEAST_BACKDATING = 30;
const SMALLEST_MESSAGE = 4096;
/** After this long without a live event, the writer's idea of the last bucket may be out of date. */
const STALE_AFTER = 3000;

/** `held` means that a rate limit held the event back, which doesn't count as a failure. */
export type Result = 'posted' | 'held' | 'failed';

export interface WriterOptions {
  relay: Relay;
  /** The relay's primary series. */
  feed: Feed;
  clock: RelayClock;
  /**
   * Has the feeds ignore this event's live echo, which shows neither that it was stored nor that its bucket was still
   * open.
   */
  ignoreEcho(id: string): void;
  /** Called when these entries are about to be posted. */
  begun(entries: Envelope[]): void;
}

export interface Writer {
  /** Posts one event: the next chunk of the bundle in progress, or else of a new bundle that begins with `due[0]`. */
  postNext(target: Target, due: Envelope[]): Promise<Result>;
  /** Posts a pointer, which says that this relay has copies from `source`. */
  postPointer(target: Target, source: string): Promise<Result>;
  /** Makes the next primary event count as posted only once the relay has returned it. */
  requireConfirmation(): void;
}

/** Turns entries into mail events for one relay, and adapts their size and dates to its refusals. */
export function createWriter({ relay, feed, clock, ignoreEcho, begun }: WriterOptions): Writer {
  let largest = LARGEST_MESSAGE;
  let backdating = BACKDATING;
  let isTrusted = false;
  let underWay: { target: Target; bundle: Envelope[]; chunks: Chunk[]; author: Uint8Array } | null = null;

  function begin(target: Target, due: Envelope[]) {
    const size = chunkSize(largest);
    const bundle = nextBundle(due, size);
    begun(bundle);
    // Each bundle has a fresh key. A key per device would reveal which bundles are one device's, and a shared key would
    // let any member delete them.
    return { target, bundle, chunks: toChunks(bundle, size), author: generateSecretKey() };
  }

  /** Relays word their refusals freely, and some just disconnect on a long message, so this guesses at the cause. */
  async function learnFrom(reason: string, length: number) {
    underWay = null;
    const mayBeLength = length > SMALLEST_MESSAGE && !/created_at|date|expir|not connected/i.test(reason);
    if (mayBeLength) largest = Math.max(SMALLEST_MESSAGE, Math.floor(length / 2));
    else if (reason.startsWith('invalid')) {
      await pTimeout(clock.correct(), { milliseconds: CLOCK_TIMEOUT, message: false });
      backdating = Math.max(LEAST_BACKDATING, backdating / 100);
    }
  }

  /**
   * Posts one event. Calls `landed` unless readers' cursors may have passed its bucket while it was in flight, in which
   * case the chunk is posted again.
   */
  async function post(
    target: Target,
    chunk: Omit<Payload, 'bucket'>,
    author: Uint8Array,
    landed: (date: number) => void,
  ) {
    const { codec, inventory } = target;
    const payload = { ...chunk, bucket: target.bucket?.() ?? inventory.buckets.next() };
    const event = codec.write(payload, clock.now() - Math.floor(Math.random() * backdating), author);
    // Reading back costs a query, so copies skip it: they have the primary to fall back on. But a relay that is
    // unproven, or short of space, may drop any event at once.
    const mustConfirm = !feed.isProven() || (!isTrusted && !target.bucket) || feed.inventory.isEvicting();
    const mayBeStale = feed.quietFor() > STALE_AFTER;
    ignoreEcho(event.id);
    const outcome = await relay.publish(event);
    const reason = outcome.ok || outcome.reason.startsWith('duplicate') ? null : outcome.reason;
    if (reason !== null && /rate.?limit|slow down/i.test(reason)) return 'held';
    // Some relays store an event without sending an OK.
    const needsProof = reason === null ? mustConfirm : reason.endsWith('no answer');
    if (reason !== null && !needsProof) await learnFrom(reason, JSON.stringify(event).length);
    if (needsProof ? !(await feed.confirm(event.id)) : reason !== null) return 'failed';
    isTrusted ||= needsProof;
    const { buckets } = inventory;
    inventory.noteEvent(event, payload);
    const isLate = mayBeStale && buckets.isLate(payload.bucket, buckets.weightOf(event.content.length));
    if (target.bucket || (!isLate && payload.bucket >= buckets.floor())) landed(event.created_at);
    return 'posted';
  }

  return {
    async postNext(target, due) {
      // Abandon the bundle if another device has posted its entries meanwhile.
      if (underWay?.bundle.every(({ id }) => underWay?.target.inventory.keeps(id))) underWay = null;
      const work = (underWay ??= begin(target, due));
      const [chunk] = work.chunks;
      if (!chunk) return 'posted';
      return post(work.target, chunk, work.author, (date) => {
        work.chunks.shift();
        if (work.chunks.length > 0) return;
        underWay = null;
        for (const { id } of work.bundle) work.target.inventory.noteEntry(id, date);
      });
    },
    postPointer: (target, source) =>
      post(target, { index: 0, count: 0, bytes: new Uint8Array(), source }, generateSecretKey(), () => {}),
    requireConfirmation: () => void (isTrusted = false),
  };
}
