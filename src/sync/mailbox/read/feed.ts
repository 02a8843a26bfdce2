import type { Event } from 'nostr-tools/core';
import type { Intake } from '../../doc/intake';
import type { Store } from '../../doc/store';
import type { Relay } from '../../relay/relay';
import type { MailboxState } from '../../types';
import { backOff, timer } from '../../util/timing';
import type { SeriesCodec } from '../format/codec';
import type { Inventory } from '../inventory/inventory';
import { fetchIds } from './query';
import { startScan, type Scan } from './scan';
import { createUnpacker } from './unpacker';

/** After this many failures in a row, a relay is no longer waited for, though it is still tried. */
const MAX_FAILURES = 3;
export const LONGEST_BACK_OFF = 5 * 60_000;
/** Longer than a letter is ever on its way. So this long after a shelf was full, no more can land on it. */
const SETTLE_DELAY = 15_000;
/** A relay may be slow to index what it has accepted, so it is asked for a letter after each of these waits. */
const CONFIRMATION_DELAYS = [0, 500, 2000];

/**
 * Whether a relay counts as refusing this kind, after so many failures in a row. One is enough if it names a cause that
 * won't soon pass: it is then held back for minutes, and its third refusal would be long in coming.
 */
export function isRefusing(relay: Relay, kind: number, failures: number): boolean {
  const isLasting = () => !['rate-limited', 'other'].includes(relay.refusal(kind)?.cause ?? 'other');
  return failures >= MAX_FAILURES || (failures > 0 && isLasting());
}

/** A relay whose queries are held back is waited for no more than one that is down: a visit may be over sooner. */
export function isWorthAwaiting(relay: Relay, kind: number, failures: number): boolean {
  const isHeldBack = failures > 0 && relay.retryAfter(kind, 'read') > 0;
  return relay.state() !== 'down' && !isHeldBack && !isRefusing(relay, kind, failures);
}

export interface FeedOptions {
  relay: Relay;
  codec: SeriesCodec;
  inventory: Inventory;
  store: Store;
  intake: Intake;
  /** Whether this series' writers go by its own shelves, and so never come back to a full one. */
  hasOwnBuckets: boolean;
  /** Resolves once the inventory has its bookmark, if there is one. */
  restored: Promise<void>;
  volumeKnown?: Promise<void> | undefined;
  saveCursor(): void;
  /** The relay has been read to the end, and may turn out to lack things. */
  wasRead(): void;
  changed(): void;
}

/** Reads one series of letters on one relay, and goes on listening. */
export interface Feed {
  inventory: Inventory;
  state(): MailboxState;
  /** Whether the inventory is up to date, so that letters can be written. */
  isCurrent(): boolean;
  /** Whether all that the relay holds is in the store. */
  isRead(): boolean;
  /** Whether it is not, but soon should be. */
  isAwaited(): boolean;
  /** Whether the relay has given a letter from its store, and has not withheld one since. */
  isProven(): boolean;
  /** Whether the inventory may list letters that came live from a relay that stores none. */
  isUnconfirmed(): boolean;
  /** How long ago a letter last came live, in milliseconds. */
  quietFor(): number;
  /** Leaves this letter for its writer to note. */
  ignoreEcho(id: string): void;
  /** Asks for a letter that the relay has accepted, and tells whether it was given. */
  confirm(id: string): Promise<boolean>;
  /** Notes that the relay holds those of its deferred entries that have gone in since. */
  recount(): void;
  /** The inventory or the store has changed, so the bookmark should. */
  touch(): void;
  /** The relay's connection has come or gone. */
  restart(): void;
  /** Makes sure that the relay still answers, and still has what it had. */
  check(): void;
  /** Reads again what the intake had no room to keep waiting. */
  recover(): void;
  close(): void;
}

export function openFeed(options: FeedOptions): Feed {
  const { relay, codec, inventory, changed } = options;
  const { buckets } = inventory;
  const unpacker = createUnpacker({ ...options, took });
  const [nextRead, nextCursorSave] = [timer(), timer()];
  let scan: Scan | null = null;
  /** Counts readings, so that one that has been overtaken changes nothing. */
  let generation = 0;
  let stage: 'unread' | 'checking' | 'read' = 'unread';
  let proof: 'none' | 'asked' | 'given' | 'withheld' = 'none';
  let [failedReads, settled, reach, heardAt] = [0, 0, Infinity, -Infinity];
  let [isReadOwed, isWhole, wasProven] = [false, false, false];
  let ignored = '';

  const isPastReach = () => buckets.top() + codec.bucketing.widestGap >= reach && reach < Infinity;

  function advance() {
    if (isWhole) inventory.from = unpacker.firstOpen(Math.max(settled, buckets.floor()));
  }

  /** Spares the next opening the full shelves, if the connection shows that it has missed nothing meanwhile. */
  async function settle(started: number, bucket: number) {
    options.saveCursor();
    if (bucket <= Math.max(settled, inventory.from ?? Infinity)) return;
    const hasAnswered = await fetchIds(relay, codec.kind, []).catch(() => null);
    if (!hasAnswered || started !== generation || unpacker.isBusy()) return;
    settled = bucket;
    advance();
    options.saveCursor();
  }

  function took() {
    if (unpacker.isBusy()) return;
    if (stage === 'read') {
      advance();
      const [started, bucket] = [generation, options.hasOwnBuckets ? buckets.head() : buckets.top()];
      if (!nextCursorSave.isSet()) nextCursorSave.set(SETTLE_DELAY, () => void settle(started, bucket));
      if (isPastReach() || (isReadOwed && unpacker.hasLostSome())) void read();
      isReadOwed = false;
    }
    changed();
  }

  function heard(event: Event) {
    heardAt = performance.now();
    const payload = event.id === ignored ? null : codec.read(event);
    if (!payload) return;
    unpacker.add(event, payload, proof !== 'withheld');
    if (proof === 'none') void confirm(event.id);
    // What a reading finds goes in together, since the order in which it is found means nothing.
    if (stage === 'unread') return;
    void unpacker.release();
    took();
  }

  async function confirm(id: string): Promise<boolean> {
    const started = generation;
    wasProven ||= proof === 'given';
    if (proof === 'none') proof = 'asked';
    let isGiven: boolean | null = false;
    for (const delay of CONFIRMATION_DELAYS) {
      if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
      const found = started === generation ? await fetchIds(relay, codec.kind, [id]).catch(() => null) : null;
      isGiven = found && found.has(id);
      if (isGiven !== false) break;
    }
    if (isGiven !== null) proof = isGiven ? 'given' : 'withheld';
    else if (proof === 'asked') proof = 'none';
    // Whatever came live was only passed on.
    if (isGiven === false && !wasProven) inventory.forget();
    if (isGiven === false && wasProven) inventory.noteLoss(true);
    changed();
    return isGiven === true;
  }

  function stop() {
    generation++;
    stage = 'unread';
    scan?.close();
    nextRead.clear();
  }

  function failed(started: number) {
    if (started !== generation) return;
    stop();
    const delay = Math.max(backOff(failedReads++, 1000, LONGEST_BACK_OFF), relay.retryAfter(codec.kind, 'read'));
    nextRead.set(delay, () => void read());
    changed();
  }

  /** Asks for those letters of the sample that have not just been `found`. With a loss, it may clear the inventory. */
  async function isIntact(sample = inventory.sample(), found: ReadonlySet<string> | null = null): Promise<boolean> {
    const started = generation;
    const unseen = sample.filter(([id]) => !found?.has(id));
    if (found && unseen.length === 0) return true;
    const ids = unseen.map(([id]) => id);
    const given = await fetchIds(relay, codec.kind, ids);
    await unpacker.release();
    if (started !== generation) throw new Error('The check was overtaken');
    if (given.size > 0 && proof !== 'withheld') proof = 'given';
    const missing = unseen.filter(([id]) => !given.has(id));
    if (missing.length === 0 || !inventory.lose(missing, missing[0] === sample[0])) return true;
    inventory.forget();
    settled = 0;
    if (proof === 'given') proof = 'none';
    wasProven = false;
    return false;
  }

  async function read(): Promise<void> {
    stop();
    const started = generation;
    await options.restored;
    if (started !== generation || relay.state() !== 'up') return;
    const [isFirst, sample] = [inventory.from === null, inventory.sampleWithLatest()];
    const from = buckets.top() + codec.bucketing.widestGap < reach || reach === Infinity ? (inventory.from ?? 0) : 0;
    reach = codec.reach(from);
    try {
      unpacker.forgetDeferred();
      const { finished, found } = (scan = startScan(from, {
        ...options,
        unpacker,
        heard,
        ended: () => failed(started),
      }));
      isWhole = await finished;
      if (started !== generation) return;
      if (found.size > 0 && proof !== 'withheld') proof = 'given';
      if (isPastReach()) return await read();
      await unpacker.release();
      if (started !== generation) return;
      if (!isFirst && !(await isIntact(sample, found))) return await read();
    } catch {
      if (started === generation) void unpacker.release();
      return failed(started);
    }
    if (!isWhole || (isFirst && buckets.hasHoles())) inventory.lostFrom ??= from;
    stage = 'read';
    failedReads = 0;
    void unpacker.release();
    advance();
    options.saveCursor();
    options.wasRead();
    took();
  }

  async function check() {
    if (stage !== 'read') return;
    const started = generation;
    stage = 'checking';
    // The subscription shares the socket, so whatever it had to bring comes before this answer.
    const isWell = await isIntact().catch(() => false);
    if (started !== generation) return;
    if (!isWell) return read();
    stage = 'read';
    options.wasRead();
    took();
  }

  void read();
  return {
    inventory,
    state() {
      if (isRefusing(relay, codec.kind, failedReads)) return 'refusing';
      if (proof === 'withheld') return 'withholding';
      return stage === 'unread' ? 'reading' : 'ready';
    },
    isCurrent: () => stage === 'read',
    isRead: () => stage === 'read' && !unpacker.isBusy(),
    isAwaited: () =>
      unpacker.isBusy() ||
      (stage !== 'read' && proof !== 'withheld' && isWorthAwaiting(relay, codec.kind, failedReads)),
    isProven: () => proof === 'given',
    isUnconfirmed: () => proof === 'asked' || (proof === 'none' && heardAt > -Infinity),
    quietFor: () => performance.now() - heardAt,
    ignoreEcho: (id) => void (ignored = id),
    confirm,
    recount: unpacker.recount,
    touch: took,
    restart: () => void read(),
    check: () => void check(),
    recover() {
      isReadOwed = true;
      took();
    },
    close() {
      if (nextCursorSave.isSet()) options.saveCursor();
      stop();
      nextCursorSave.clear();
    },
  };
}
