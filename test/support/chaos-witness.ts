import { readEntry } from '../../src/room/wire/entry';

/** Sees every disk and every packet, and what each player meant, which no phone does. */
export class Witness {
  /** Every entry that has reached any disk. */
  stored = new Map();
  /** For each declaration of a move, by its id: the phase, seat and move, and its place among all that were made. */
  moves = new Map();
  /** The moves that a phone has shown as accepted, by phase and seat. */
  promised = new Set();
  /** For each phase, the moves that the host held when it set about closing it. */
  heldAtClose = new Map();
  places = new Map();

  constructor(faults) {
    this.faults = faults;
  }

  /** A phone is about to write. Call what it gives if the write happens. */
  signs(phone, envelopes, intent) {
    const entry = readEntry(envelopes.at(-1));
    const isResult = entry.kind === 'result';
    const held = isResult ? (intent?.held ?? this.movesHeldBy(phone, entry.phase - 1)) : null;
    const happened = () => {
      for (const envelope of envelopes) this.stored.set(envelope.id, readEntry(envelope));
      if (entry.kind === 'declaration' && intent?.move) this.moves.set(entry.id, { ...intent, place: this.moves.size });
      if (isResult) this.heldAtClose.set(entry.phase - 1, held);
      if (isResult) this.claim(entry.phase, entry.id, 'The host signed two results for one phase');
      if ('prev' in entry) this.claim(entry.prev, entry.id, 'The host forked its chain');
    };
    return Object.assign(happened, { isResult });
  }

  movesHeldBy(phone, phase) {
    const isHeld = (id) => phone.held.has(id) && !phone.justCame.has(id);
    return [...this.moves].flatMap(([id, move]) => (move.phase === phase && isHeld(id) ? id : []));
  }

  leaves(envelopes) {
    if (envelopes.some(({ id }) => !this.stored.has(id)))
      this.faults.push(new Error('An entry left a phone before it was stored'));
  }

  sees({ index, voices }) {
    for (const { seat, ballot, action } of voices) {
      for (const { stands } of [ballot, action]) if (stands) this.promised.add(promise(index, seat, stands));
    }
  }

  /** Only one entry may ever take a place. */
  claim(place, id, fault) {
    if ((this.places.get(place) ?? id) !== id) this.faults.push(new Error(fault));
    this.places.set(place, id);
  }
}

export const promise = (phase, seat, move) => JSON.stringify([phase, seat, Object.entries(move).sort()]);
