import type { Event } from 'nostr-tools/core';
import type { Intake } from '../doc/intake';
import type { Store } from '../doc/store';
import type { Relay } from '../relay/relay';
import { backOff, timer } from '../timing';
import type { BoxState } from '../types';
import type { Inventory } from './inventory';
import type { Letters } from './letters';
import { fetchIds } from './query';
import { startReading, type Reading } from './reading';
import { createUnpacker } from './unpacker';

/** After this many failures in a row, a relay is no longer waited for, though it is still tried. */
const PATIENCE = 3;
export const LONGEST_BACK_OFF = 5 * 60_000;
/** Longer than a letter is ever on its way. So this long after a shelf was full, no more can land on it. */
const SETTLING = 15_000;
/** A relay may be slow to index what it has accepted, so it is asked for a letter after each of these waits. */
const CONFIRMATION_DELAYS = [0, 500, 2000];

/**
 * Whether a relay counts as refusing this kind, after so many failures in a row. One is enough if it names a cause that
 * won't soon pass: it is then held back for minutes, and its third refusal would be long in coming.
 */
export function isRefusing(relay: Relay, kind: number, failures: number): boolean {
  const isLasting = () => !['rate-limited', 'other'].includes(relay.refusal(kind)?.cause ?? 'other');
  return failures >= PATIENCE || (failures > 0 && isLasting());
}

/** A relay whose queries are held back is waited for no more than one that is down: a visit may be over sooner. */
export function isWorthAwaiting(relay: Relay, kind: number, failures: number): boolean {
  const isHeldBack = failures > 0 && relay.heldFor(kind, 'read') > 0;
  return relay.state() !== 'down' && !isHeldBack && !isRefusing(relay, kind, failures);
}

export interface BoxOptions {
  relay: Relay;
  letters: Letters;
  inventory: Inventory;
  store: Store;
  intake: Intake;
  /** Whether this series' writers go by its own shelves, and so never come back to a full one. */
  isSelfShelved: boolean;
  /** Resolves once the inventory has its bookmark, if there is one. */
  restored: Promise<void>;
  clearance?: Promise<void> | undefined;
  saveBookmark(): void;
  /** The relay has been read to the end, and may turn out to lack things. */
  wasRead(): void;
  changed(): void;
}

/** Reads one series of letters on one relay, and goes on listening. */
export interface Box {
  inventory: Inventory;
  state(): BoxState;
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

export function openBox(options: BoxOptions): Box {
  const { relay, letters, inventory, changed } = options;
  const { shelves } = inventory;
  const unpacker = createUnpacker({ ...options, took });
  const [nextRead, nextBookmark] = [timer(), timer()];
  let reading: Reading | null = null;
  /** Counts readings, so that one that has been overtaken changes nothing. */
  let turn = 0;
  let stage: 'unread' | 'checking' | 'read' = 'unread';
  let proof: 'none' | 'asked' | 'given' | 'withheld' = 'none';
  let [failedReads, settled, reach, heardAt] = [0, 0, Infinity, -Infinity];
  let [isReadOwed, isWhole, wasProven] = [false, false, false];
  let ignored = '';

  const isPastReach = () => shelves.top() + letters.shelving.widestGap >= reach && reach < Infinity;

  function advance() {
    if (isWhole) inventory.from = unpacker.firstOpen(Math.max(settled, shelves.floor()));
  }

  /** Spares the next opening the full shelves, if the connection shows that it has missed nothing meanwhile. */
  async function settle(own: number, shelf: number) {
    options.saveBookmark();
    if (shelf <= Math.max(settled, inventory.from ?? Infinity)) return;
    const hasAnswered = await fetchIds(relay, letters.kind, []).catch(() => null);
    if (!hasAnswered || own !== turn || unpacker.isBusy()) return;
    settled = shelf;
    advance();
    options.saveBookmark();
  }

  function took() {
    if (unpacker.isBusy()) return;
    if (stage === 'read') {
      advance();
      const [own, shelf] = [turn, options.isSelfShelved ? shelves.head() : shelves.top()];
      if (!nextBookmark.isSet()) nextBookmark.set(SETTLING, () => void settle(own, shelf));
      if (isPastReach() || (isReadOwed && unpacker.hasLostSome())) void read();
      isReadOwed = false;
    }
    changed();
  }

  function heard(event: Event) {
    heardAt = performance.now();
    const letter = event.id === ignored ? null : letters.read(event);
    if (!letter) return;
    unpacker.add(event, letter, proof !== 'withheld');
    if (proof === 'none') void confirm(event.id);
    // What a reading finds goes in together, since the order in which it is found means nothing.
    if (stage === 'unread') return;
    void unpacker.release();
    took();
  }

  async function confirm(id: string): Promise<boolean> {
    const own = turn;
    wasProven ||= proof === 'given';
    if (proof === 'none') proof = 'asked';
    let isGiven: boolean | null = false;
    for (const delay of CONFIRMATION_DELAYS) {
      if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
      const found = own === turn ? await fetchIds(relay, letters.kind, [id]).catch(() => null) : null;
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
    turn++;
    stage = 'unread';
    reading?.close();
    nextRead.clear();
  }

  function failed(own: number) {
    if (own !== turn) return;
    stop();
    const delay = Math.max(backOff(failedReads++, 1000, LONGEST_BACK_OFF), relay.heldFor(letters.kind, 'read'));
    nextRead.set(delay, () => void read());
    changed();
  }

  /** Asks for those letters of the sample that have not just been `found`. With a loss, it may clear the inventory. */
  async function isIntact(sample = inventory.sample(), found: ReadonlySet<string> | null = null): Promise<boolean> {
    const own = turn;
    const unseen = sample.filter(([id]) => !found?.has(id));
    if (found && unseen.length === 0) return true;
    const ids = unseen.map(([id]) => id);
    const given = await fetchIds(relay, letters.kind, ids);
    await unpacker.release();
    if (own !== turn) throw new Error('The check was overtaken');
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
    const own = turn;
    await options.restored;
    if (own !== turn || relay.state() !== 'up') return;
    const [isFirst, sample] = [inventory.from === null, inventory.sampleWithLatest()];
    const from = shelves.top() + letters.shelving.widestGap < reach || reach === Infinity ? (inventory.from ?? 0) : 0;
    reach = letters.reach(from);
    try {
      unpacker.forgetDeferred();
      const { finished, found } = (reading = startReading(from, {
        ...options,
        unpacker,
        heard,
        ended: () => failed(own),
      }));
      isWhole = await finished;
      if (own !== turn) return;
      if (found.size > 0 && proof !== 'withheld') proof = 'given';
      if (isPastReach()) return await read();
      await unpacker.release();
      if (own !== turn) return;
      if (!isFirst && !(await isIntact(sample, found))) return await read();
    } catch {
      if (own === turn) void unpacker.release();
      return failed(own);
    }
    if (!isWhole || (isFirst && shelves.hasHoles())) inventory.doubtFrom ??= from;
    stage = 'read';
    failedReads = 0;
    void unpacker.release();
    advance();
    options.saveBookmark();
    options.wasRead();
    took();
  }

  async function check() {
    if (stage !== 'read') return;
    const own = turn;
    stage = 'checking';
    // The subscription shares the socket, so whatever it had to bring comes before this answer.
    const isWell = await isIntact().catch(() => false);
    if (own !== turn) return;
    if (!isWell) return read();
    stage = 'read';
    options.wasRead();
    took();
  }

  void read();
  return {
    inventory,
    state() {
      if (isRefusing(relay, letters.kind, failedReads)) return 'refusing';
      if (proof === 'withheld') return 'withholding';
      return stage === 'unread' ? 'reading' : 'ready';
    },
    isCurrent: () => stage === 'read',
    isRead: () => stage === 'read' && !unpacker.isBusy(),
    isAwaited: () =>
      unpacker.isBusy() ||
      (stage !== 'read' && proof !== 'withheld' && isWorthAwaiting(relay, letters.kind, failedReads)),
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
      if (nextBookmark.isSet()) options.saveBookmark();
      stop();
      nextBookmark.clear();
    },
  };
}
