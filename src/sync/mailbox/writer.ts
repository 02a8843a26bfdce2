import { generateSecretKey } from 'nostr-tools/pure';
import type { Envelope } from '../../crypto/envelope';
import type { Clock } from '../relay/clock';
import type { Outcome, Relay } from '../relay/relay';
import { atMost } from '../timing';
import type { Inventory } from './inventory';
import { LARGEST_MESSAGE, pieceSize, type Letters } from './letters';
import { nextParcel, toPieces, type Piece } from './parcel';

/** In seconds. A letter is dated at random within this much of the past, which hides both its time and its clock. */
export const BACKDATING = 2 * 86_400;
const LEAST_BACKDATING = 30;
const SMALLEST_MESSAGE = 4096;
const CLOCK_TIMEOUT = 2000;

export interface WriterOptions {
  relay: Relay;
  letters: Letters;
  inventory: Inventory;
  clock: Clock;
}

export interface Writer {
  /** Learns the true time, once. Never rejects. */
  prepare(): Promise<void>;
  /** Posts one letter: the next piece of the parcel under way, or else of one that begins with the first of `due`. */
  postNext(due: Envelope[]): Promise<Outcome>;
}

/** Turns entries into letters that one relay takes, and learns from its refusals. */
export function createWriter({ relay, letters, inventory, clock }: WriterOptions): Writer {
  let prepared: Promise<void> | undefined;
  let largest = LARGEST_MESSAGE;
  let backdating = BACKDATING;
  let underWay: { parcel: Envelope[]; pieces: Piece[]; author: Uint8Array } | null = null;

  function begin(due: Envelope[]) {
    const size = pieceSize(largest);
    const parcel = nextParcel(due, size);
    // A key for each parcel: a lasting one would link a device's parcels, and a shared one let any member delete them.
    return { parcel, pieces: toPieces(parcel, size), author: generateSecretKey() };
  }

  /** Relays word their refusals freely, and some just hang up on a long message, so each likely cause is eased. */
  async function learnFrom(reason: string, length: number) {
    if (reason.startsWith('rate-limited')) return;
    underWay = null;
    const mayBeLength = length > SMALLEST_MESSAGE && !/created_at|date|expir|not connected/i.test(reason);
    if (mayBeLength) largest = Math.max(SMALLEST_MESSAGE, Math.floor(length / 2));
    else if (reason.startsWith('invalid')) {
      await atMost(CLOCK_TIMEOUT, clock.correct());
      backdating = Math.max(LEAST_BACKDATING, backdating / 100);
    }
  }

  return {
    prepare: () => (prepared ??= atMost(CLOCK_TIMEOUT, clock.correct())),
    async postNext(due) {
      // A parcel is given up if someone else has posted it meanwhile.
      if (underWay?.parcel.every(({ id }) => inventory.entries.has(id))) underWay = null;
      const { parcel, pieces, author } = (underWay ??= begin(due));
      const [piece] = pieces;
      if (!piece) return { ok: true };
      const shelf = inventory.head();
      const event = letters.write({ ...piece, shelf }, clock.now() - Math.floor(Math.random() * backdating), author);
      const outcome = await relay.publish(event);
      if (!outcome.ok && !outcome.reason.startsWith('duplicate')) {
        await learnFrom(outcome.reason, JSON.stringify(event).length);
        return outcome;
      }
      inventory.note(event.id, shelf, event.created_at);
      // If it was so long on its way that readers have left its shelf behind, it goes again.
      if (shelf >= inventory.floor()) pieces.shift();
      if (pieces.length === 0) {
        for (const { id } of parcel) inventory.entries.add(id);
        underWay = null;
      }
      return { ok: true };
    },
  };
}
