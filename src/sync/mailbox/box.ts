import type { Envelope } from '../../crypto/envelope';
import type { Jotter } from '../doc/cache';
import type { Intake } from '../doc/intake';
import type { Store } from '../doc/store';
import type { Clock } from '../relay/clock';
import type { Relay, Subscription } from '../relay/relay';
import { backOff, timer } from '../timing';
import type { BoxState } from '../types';
import { Inventory } from './inventory';
import type { Letters } from './letters';
import { Outbox, type Circumstances } from './outbox';
import { createReader } from './reader';
import { createWriter } from './writer';

/** The least time between two letters. */
const SPACING = 150;
/** After this many failures in a row, a relay is no longer waited for, though it is still tried. */
const PATIENCE = 3;
const LONGEST_BACK_OFF = 5 * 60_000;
const BOOKMARK_DELAY = 10_000;

export interface BoxOptions extends Circumstances {
  relay: Relay;
  letters: Letters;
  store: Store;
  intake: Intake;
  clock: Clock;
  jotter: Jotter | null;
  /** Whether an entry belongs on this relay. */
  carries(id: string): boolean;
  changed(): void;
}

/** The mailbox on one relay. */
export interface Box {
  state(): BoxState;
  /** Whether all that the relay holds is in the store. */
  isRead(): boolean;
  /** Whether it is not, but soon should be. */
  isAwaited(): boolean;
  holds(id: string): boolean;
  /** The relay's connection has come or gone. */
  restart(): void;
  /** Makes sure that the relay still answers, and still has what it had. */
  check(): void;
  /** Reads again what the intake had no room to keep waiting. */
  recover(): void;
  /** Posts these in due course if the relay lacks them. With none, only thinks again about what is due. */
  offer(entries: Envelope[], isNew: boolean): void;
  close(): void;
}

/** Subscribes, reads to the end, and only then writes: it takes a reading to know the shelf, and what is lacking. */
export function openBox(options: BoxOptions): Box {
  const { relay, letters, store, jotter, carries, changed } = options;
  const inventory = new Inventory();
  const reader = createReader({ ...options, inventory, took });
  const writer = createWriter({ ...options, inventory });
  const outbox = new Outbox(options);
  const [nextRead, nextPost, rest, nextBookmark] = [timer(), timer(), timer(), timer()];
  const key = `mailbox ${relay.url}`;
  const restored = jotter?.recall(key).then((saved) => inventory.restore(saved, store.has));
  let live: Subscription | null = null;
  /** Counts readings, so that one that has been overtaken changes nothing. */
  let turn = 0;
  let stage: 'unread' | 'checking' | 'read' = 'unread';
  let [failedReads, failedPosts] = [0, 0];
  let isPosting = false;
  let isReadOwed = false;

  const saveBookmark = () => void jotter?.jot(key, inventory.bookmark());

  function took() {
    if (reader.isBusy()) return;
    if (stage === 'read') reader.advance();
    if (stage === 'read' && isReadOwed) {
      isReadOwed = false;
      if (reader.hasLostSome()) void read();
    }
    if (stage === 'read' && !nextBookmark.isSet()) nextBookmark.set(BOOKMARK_DELAY, saveBookmark);
    changed();
  }

  function stop() {
    turn++;
    stage = 'unread';
    live?.close();
    for (const each of [nextRead, nextPost]) each.clear();
  }

  function failed(own: number) {
    if (own !== turn) return;
    stop();
    nextRead.set(backOff(failedReads++, 1000, LONGEST_BACK_OFF), () => void read());
    changed();
  }

  async function read() {
    stop();
    const own = turn;
    if (relay.state() !== 'up') return;
    try {
      const prepared = writer.prepare();
      await restored;
      if (own !== turn) return;
      // First, so that nothing falls between the history and what comes live.
      live = relay.subscribe({ ...letters.filter(), limit: 1 }, { event: reader.take, ended: () => failed(own) });
      await Promise.all([reader.catchUp(live.stored), prepared]);
    } catch {
      return failed(own);
    }
    if (own !== turn) return;
    stage = 'read';
    failedReads = 0;
    took();
    saveBookmark();
    offer(store.entries(), false);
  }

  async function check() {
    if (stage !== 'read') return;
    const own = turn;
    stage = 'checking';
    // The subscription shares the socket, so whatever it had to bring comes before this answer.
    const isIntact = await reader.isIntact().catch(() => null);
    if (own !== turn) return;
    if (isIntact === false) inventory.forget();
    if (!isIntact) return read();
    stage = 'read';
    took();
    void post();
  }

  async function post() {
    if (stage !== 'read' || isPosting || rest.isSet()) return;
    reader.recount();
    outbox.keepOnly((id) => carries(id) && !inventory.entries.has(id));
    const { entries, wait } = outbox.due();
    if (entries.length === 0) return wait < Infinity ? nextPost.set(wait, () => void post()) : nextPost.clear();
    const own = turn;
    isPosting = true;
    const { ok } = await writer.postNext(entries);
    isPosting = false;
    failedPosts = ok ? 0 : failedPosts + 1;
    if (own !== turn) return post();
    rest.set(ok ? SPACING : backOff(failedPosts - 1, 1000, LONGEST_BACK_OFF), () => void post());
    took();
  }

  function offer(entries: Envelope[], isNew: boolean) {
    outbox.add(entries, isNew);
    // In a moment, so that what is made together travels together.
    if (stage === 'read') nextPost.set(0, () => void post());
  }

  void read();
  return {
    state() {
      if (Math.max(failedReads, failedPosts) >= PATIENCE) return 'refusing';
      return stage === 'unread' ? 'reading' : 'ready';
    },
    isRead: () => stage === 'read' && !reader.isBusy(),
    isAwaited: () => reader.isBusy() || (stage !== 'read' && relay.state() !== 'down' && failedReads < PATIENCE),
    holds: (id) => inventory.entries.has(id),
    restart() {
      rest.clear();
      void read();
    },
    recover() {
      isReadOwed = true;
      took();
    },
    check: () => void check(),
    offer,
    close() {
      if (nextBookmark.isSet()) saveBookmark();
      stop();
      for (const each of [rest, nextBookmark]) each.clear();
    },
  };
}
