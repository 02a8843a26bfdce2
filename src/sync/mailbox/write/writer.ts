import { generateSecretKey } from 'nostr-tools/pure';
import pTimeout from 'p-timeout';
import type { Envelope } from '../../../crypto/envelope';
import type { Clock } from '../../relay/clock';
import type { Relay } from '../../relay/relay';
import { nextBundle, toChunks, type Chunk } from '../format/bundle';
import { LARGEST_MESSAGE, chunkSize, type Payload } from '../format/codec';
import type { Feed } from '../read/feed';
import type { Target } from '../replica';

/** In seconds. A letter is dated at random within this much of the past, which hides both its time and its clock. */
export const BACKDATING = 2 * 86_400;
export const CLOCK_TIMEOUT = 2000;
const LEAST_BACKDATING = 30;
const SMALLEST_MESSAGE = 4096;
/** After this long without a live letter, the writer's idea of the last shelf may be out of date. */
const STALE_AFTER = 3000;

/** A letter is `held` back by a rate limit, which is nobody's failure. */
export type Result = 'posted' | 'held' | 'failed';

export interface WriterOptions {
  relay: Relay;
  /** The relay's original letters. */
  feed: Feed;
  clock: Clock;
  /** A letter's live echo shows neither that it is stored, nor that it came in time. */
  ignoreEcho(id: string): void;
  /** These are about to be posted. */
  begun(entries: Envelope[]): void;
}

export interface Writer {
  /** Posts one letter: the next piece of the parcel under way, or else of one that begins with the first of `due`. */
  postNext(target: Target, due: Envelope[]): Promise<Result>;
  /** Says that the relay has copies of the letters of `home`. */
  postPointer(target: Target, source: string): Promise<Result>;
  /** The next letter counts only once the relay has given it back. */
  requireConfirmation(): void;
}

/** Turns entries into letters that one relay takes, and learns from its refusals. */
export function createWriter({ relay, feed, clock, ignoreEcho, begun }: WriterOptions): Writer {
  let largest = LARGEST_MESSAGE;
  let backdating = BACKDATING;
  let isTrusted = false;
  let underWay: { target: Target; bundle: Envelope[]; chunks: Chunk[]; author: Uint8Array } | null = null;

  function begin(target: Target, due: Envelope[]) {
    const size = chunkSize(largest);
    const bundle = nextBundle(due, size);
    begun(bundle);
    // A key for each parcel: a lasting one would link a device's parcels, and a shared one let any member delete them.
    return { target, bundle, chunks: toChunks(bundle, size), author: generateSecretKey() };
  }

  /** Relays word their refusals freely, and some just hang up on a long message, so each likely cause is eased. */
  async function learnFrom(reason: string, length: number) {
    underWay = null;
    const mayBeLength = length > SMALLEST_MESSAGE && !/created_at|date|expir|not connected/i.test(reason);
    if (mayBeLength) largest = Math.max(SMALLEST_MESSAGE, Math.floor(length / 2));
    else if (reason.startsWith('invalid')) {
      await pTimeout(clock.correct(), { milliseconds: CLOCK_TIMEOUT, message: false });
      backdating = Math.max(LEAST_BACKDATING, backdating / 100);
    }
  }

  /** Calls `landed` unless readers may have left the letter's shelf behind while it was on its way. */
  async function post(
    target: Target,
    chunk: Omit<Payload, 'bucket'>,
    author: Uint8Array,
    landed: (date: number) => void,
  ) {
    const { codec, inventory } = target;
    const payload = { ...chunk, bucket: target.bucket?.() ?? inventory.buckets.next() };
    const event = codec.write(payload, clock.now() - Math.floor(Math.random() * backdating), author);
    // A copy has its original to fall back on. A relay that is short of room may drop any letter as soon as it has it.
    const mustConfirm = !feed.isProven() || (!isTrusted && !target.bucket) || feed.inventory.isEvicting();
    const mayBeStale = feed.quietFor() > STALE_AFTER;
    ignoreEcho(event.id);
    const outcome = await relay.publish(event);
    const reason = outcome.ok || outcome.reason.startsWith('duplicate') ? null : outcome.reason;
    if (reason !== null && /rate.?limit|slow down/i.test(reason)) return 'held';
    // Some relays store a letter and forget to say so.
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
      // A parcel is given up if someone else has posted it meanwhile.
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
