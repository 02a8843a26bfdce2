import QuickLRU from 'quick-lru';
import { isAuthentic, type Envelope } from '../../crypto/envelope';
import { LIMITS } from '../limits';
import type { Admission, Volume } from '../types';
import { listeners } from '../util/listeners';
import { timer, yieldToBrowser } from '../util/timing';
import type { Store } from './store';
import { copyOf, WaitingRoom } from './waiting-room';

/** Signatures are checked so many at a time, so that one sender's heap doesn't hold up another's entry. */
const SLICE = 64;
/** The least time between two second chances, each of which may have a whole mailbox read again. */
const SECOND_CHANCE_PAUSE = 30_000;
/** So little room would take no result, which is larger than any other entry. */
const FULL_MARGIN = LIMITS.entryBytes / LIMITS.roomBytes;
const FIRST_VOLUME: Volume = { number: 0, legacy: 'all' };

/** The one way into the store for entries from outside. */
export interface Intake {
  /** Resolves with those that were new and passed, once all that they entitle has gone in too. */
  take(entries: Envelope[]): Promise<Envelope[]>;
  /** Whether an entry has not gone in, but may yet. */
  isDeferred(entry: Envelope): boolean;
  /** Whether it will be looked at again without being brought again. */
  isWaiting(id: string): boolean;
  /** Deferred entries were forgotten, and some may pass now. */
  onSecondChance(listener: () => void): void;
  /** Whether the store has no room left for an entry of ordinary size. */
  isFull(): boolean;
  /** It can change with any entry, but only once all of the store's listeners have been told of that entry. */
  volume(): Volume;
}

export function createIntake(
  store: Store,
  admission: Admission,
  limits: Record<'roomEntries' | 'roomBytes' | 'waitingBytes', number> = LIMITS,
): Intake {
  // Enough for a batch from every peer at once. After that, a good entry is in the store.
  const verdicts = new QuickLRU<string, Promise<boolean>>({ maxSize: LIMITS.peers * LIMITS.batchEntries });
  const waiting = new WaitingRoom(limits.waitingBytes);
  const secondChance = listeners();
  const pause = timer();
  let version = admission.version();
  let isChanceOwed = false;
  let reviewed = Promise.resolve();

  function verdict(entry: Envelope): Promise<boolean> {
    const key = copyOf(entry);
    const known = verdicts.get(key) ?? isAuthentic(entry);
    verdicts.set(key, known);
    return known;
  }

  function judge(entry: Envelope): ReturnType<Admission['judge']> {
    try {
      return store.has(entry.id) ? 'never' : admission.judge(entry);
    } catch {
      return 'never';
    }
  }

  function thoseThatFit(entries: Envelope[]): Envelope[] {
    const size = store.size();
    return entries.filter(({ bytes }) => {
      if (size.entries >= limits.roomEntries || size.bytes + bytes.length > limits.roomBytes) return false;
      size.entries += 1;
      size.bytes += bytes.length;
      return true;
    });
  }

  async function pass(entries: Envelope[]): Promise<Envelope[]> {
    const judged = entries.map(judge);
    waiting.add(entries.filter((_, i) => judged[i] === 'later'));
    const due = thoseThatFit(entries.filter((_, i) => judged[i] === 'now'));

    // Only then are they rationed: forgeries and repeats must not use up their victim's share.
    const genuine = new Map<string, Envelope>();
    for (let at = 0; at < due.length; at += SLICE) {
      const slice = due.slice(at, at + SLICE);
      const passed = await Promise.all(slice.map(verdict));
      slice.forEach((entry, i) => passed[i] && genuine.set(entry.id, entry));
      // Chromium checks a short message on the spot, so without this the whole heap would be one task.
      if (due.length > SLICE) await yieldToBrowser();
    }
    // Other batches have gone in meanwhile.
    const unheld = [...genuine.values()].filter(({ id }) => !store.has(id));
    const rationed = new Set(admission.ration(unheld));
    waiting.add(unheld.filter((entry) => !rationed.has(entry)));
    return store.insert(thoseThatFit([...rationed]));
  }

  function giveSecondChance() {
    if (!isChanceOwed || pause.isSet()) return;
    isChanceOwed = false;
    pause.set(SECOND_CHANCE_PAUSE, giveSecondChance);
    secondChance.emit();
  }

  async function reviewAll() {
    while (version !== admission.version()) {
      version = admission.version();
      isChanceOwed ||= waiting.hasOverflowed;
      waiting.hasOverflowed = false;
      // A newcomer's whole room may have waited for the chain. In one piece it would freeze the screen.
      const due = waiting.takeOut((entry) => judge(entry) !== 'later');
      for (let at = 0; at < due.length; at += LIMITS.batchEntries) await pass(due.slice(at, at + LIMITS.batchEntries));
    }
    giveSecondChance();
  }

  // Never at once: the admission learns of new entries from a listener that may come after this one.
  const review = () => (reviewed = reviewed.then(reviewAll, reviewAll));
  store.onEntries(() => void review());

  return {
    async take(entries) {
      const fresh = await pass(entries);
      if (fresh.length > 0) await reviewed;
      return fresh;
    },
    isDeferred: (entry) => judge(entry) === 'later' || (waiting.has(entry.id) && !store.has(entry.id)),
    isWaiting: (id) => waiting.has(id),
    onSecondChance: secondChance.add,
    isFull() {
      const { entries, bytes } = store.size();
      return entries >= limits.roomEntries || bytes + FULL_MARGIN * limits.roomBytes > limits.roomBytes;
    },
    volume: () => admission.volume?.() ?? FIRST_VOLUME,
  };
}
