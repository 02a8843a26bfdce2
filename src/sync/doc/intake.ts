import { toText } from '../../crypto/bytes';
import { isAuthentic, type Envelope } from '../../crypto/envelope';
import { LIMITS } from '../limits';
import { Recent } from '../recent';
import type { Store } from './store';

/** The one way into the store for entries from outside. Resolves with those that were new and passed. */
export type Intake = (entries: Envelope[]) => Promise<Envelope[]>;

export function createIntake(
  store: Store,
  admit: (entry: Envelope) => boolean,
  limits: { roomEntries: number; roomBytes: number } = LIMITS,
): Intake {
  // Enough for a batch from every peer at once. After that, a good entry is in the store.
  const verdicts = new Recent<Promise<boolean>>(LIMITS.peers * LIMITS.batchEntries);

  function verdict(entry: Envelope): Promise<boolean> {
    // An id doesn't cover the signature, and a copy with a bad one must not discredit the true entry.
    const key = entry.id + toText(entry.bytes.subarray(-64));
    const known = verdicts.get(key) ?? isAuthentic(entry);
    verdicts.set(key, known);
    return known;
  }

  function isAdmitted(entry: Envelope): boolean {
    try {
      return admit(entry);
    } catch {
      return false;
    }
  }

  function thoseThatFit(entries: Envelope[]): Envelope[] {
    const size = store.size();
    return entries.filter(({ id, bytes }) => {
      if (store.has(id) || size.entries >= limits.roomEntries) return false;
      if (size.bytes + bytes.length > limits.roomBytes) return false;
      size.entries += 1;
      size.bytes += bytes.length;
      return true;
    });
  }

  return async (entries) => {
    const admitted = thoseThatFit(entries).filter(isAdmitted);
    const passed = await Promise.all(admitted.map(verdict));
    // Other batches have gone in meanwhile.
    return store.insert(thoseThatFit(admitted.filter((_, i) => passed[i])));
  };
}
