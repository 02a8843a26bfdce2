/**
 * Keeps a room's memory nearly level, however long the game. Every entry's bytes go to disk, a closed phase's result and
 * receipts are parsed only on demand, and an old phase's other entries are dropped. docs/sync.md says what that costs.
 */
import type { RoomClient } from '../../../client/room-client';
import { strayEntries } from '../../../room/checkpoints/archive';
import { MAX_UNSEEN_RESULTS } from '../../../room/host/holds';
import type { Ledger } from '../../../room/ledger';
import { pageIn } from '../../../room/log/entry-index';
import { heldRounds, type PhaseRecord } from '../../../room/record/record';
import type { Entry } from '../../../room/wire/entry';
import { withoutCiphertext } from './ciphertext';
import type { Pager } from './pager';
import { predictionTest } from './predictions';

/** Turns a field into one that is loaded when it is read, and then held only until the next collection. */
function loadOnDemand<T, K extends keyof T>(target: T, field: K, load: () => T[K] & object): void {
  let loaded: WeakRef<T[K] & object> | undefined;
  Object.defineProperty(target, field, {
    get() {
      const value = loaded?.deref() ?? load();
      loaded = new WeakRef(value);
      return value;
    },
  });
}

/** The receipts that lie in the chain between a closed phase's two results, in order. */
function receiptsOf(ledger: Ledger, { result, closedBy }: PhaseRecord): Entry<'receipt'>[] {
  const receipts: Entry<'receipt'>[] = [];
  let entry = ledger.get(closedBy?.prev ?? '');
  for (; entry && entry.id !== result.id && 'prev' in entry; entry = ledger.get(entry.prev ?? '')) {
    if (entry.kind === 'receipt' && entry.round === result.round && entry.phase === result.phase) receipts.push(entry);
  }
  return receipts.reverse();
}

/** The record holds on to a phase and its result, so their bulky fields are replaced where they are. */
function parseOnDemand(phase: PhaseRecord, entries: Entry<'receipt'>[]): void {
  const { result } = phase;
  const receipts = entries.map(({ envelope }) => envelope);
  for (const field of ['sealed', 'talk'] as const)
    loadOnDemand(result, field, () => (pageIn(result.envelope) as Entry<'result'>)[field]);
  loadOnDemand(phase, 'receipts', () => receipts.flatMap((one) => (pageIn(one) as Entry<'receipt'>).receipts));
}

export function pruneOldPhases(client: RoomClient, pager: Pager): void {
  const { ledger, sync, store } = client;
  const [paged, pruned] = [new WeakSet<PhaseRecord>(), new WeakSet<PhaseRecord>()];
  let unpaged = sync.entries();

  function pageOutBytes() {
    if (unpaged.length === 0) return;
    const envelopes = pager(unpaged.splice(0));
    sync.replace(envelopes);
    for (const envelope of envelopes) {
      const entry = ledger.get(envelope.id);
      if (!entry) continue;
      // Entries that share a signer or a room can share the string too.
      Object.assign(entry, { envelope, signer: envelope.signer, room: ledger.room });
      const lighter = withoutCiphertext(entry);
      if (lighter) ledger.replace(lighter);
    }
  }

  function pageOut(phase: PhaseRecord) {
    paged.add(phase);
    const receipts = receiptsOf(ledger, phase);
    ledger.pageOut(receipts);
    parseOnDemand(phase, receipts);
  }

  /**
   * Bots weigh claims on later days, and the last result scores predictions. An entry that no relay has may be the only
   * copy, and the audit will need it.
   */
  function sparesIn(phase: PhaseRecord): (entry: Entry) => boolean {
    const mayBePrediction = predictionTest(store.room, ledger.record, phase);
    const isNeeded = (entry: Entry) =>
      entry.kind === 'note' ? mayBePrediction(entry) : 'claim' in entry && entry.claim;
    return (entry) => client.isShared(entry.id) && !isNeeded(entry);
  }

  function prune(phases: PhaseRecord[]) {
    for (const phase of phases) pruned.add(phase);
    const dropped = phases.flatMap((phase) => ledger.prune(phase, sparesIn(phase)));
    if (dropped.length === 0) return;
    sync.forget(dropped.map(({ id }) => id));
    // If the disk is full they stay there, and are dropped again at the next start.
    store.archive(strayEntries(dropped)).catch(() => undefined);
  }

  sync.onEntries((envelopes) => (unpaged = unpaged.concat(envelopes)));
  client.onUpdate(() => {
    // It is kept only for a screen to show the last game's ending.
    ledger.lastArchived = null;
    pageOutBytes();
    const phases = heldRounds(ledger.record).flatMap((round) => round.phases);
    // The host looks at the declarations of the latest phases to tell whether it is cut off.
    const due = phases.slice(0, -MAX_UNSEEN_RESULTS).filter((phase) => phase.closedBy && !pruned.has(phase));
    for (const phase of due) ledger.stopAdmitting(phase);
    for (const phase of phases) if (phase.closedBy && !paged.has(phase)) pageOut(phase);
    // Until the relays are read, it is not known what they have. And the new result should not wait for these writes.
    if (due.length > 0 && sync.collected().mailbox !== 'pending' && client.isShared(ledger.record.head ?? ''))
      prune(due);
  });
}
