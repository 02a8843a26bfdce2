import { openDeclaration } from '../../src/room/wire/declaration';
import { readEntry } from '../../src/room/wire/entry';

/** Sees every disk and every packet, and what each player meant, which no phone does. */
export class Witness {
  /** Every entry that has reached any disk. */
  stored = new Map();
  /** For each declaration of a move, by its id: the phase, seat and move, who signed it when, and after which result. */
  moves = new Map();
  /** The moves that a phone has shown as accepted, by phase and seat, each with where that phone's chain ended. */
  promised = new Map();
  /** By the id of the result that closed a phase, the moves that the host held when it set about that. */
  heldAtClose = new Map();
  places = new Map();

  constructor(faults) {
    this.faults = faults;
  }

  /** A phone is about to write. Call what it gives if the write happens. */
  signs(phone, envelopes, intent) {
    const entry = readEntry(envelopes.at(-1));
    // A new host also stores what earlier ones signed.
    const isNew = !this.stored.has(entry.id);
    const isResult = isNew && entry.kind === 'result';
    const held = isResult ? (intent?.held ?? this.movesHeldBy(phone, entry.phase - 1)) : null;
    const move = entry.kind === 'declaration' && intent?.move && this.moveIn(phone, entry, intent);
    const term = `${phone.name}/${phone.ledger.record.succession?.id}`;
    const happened = () => {
      for (const envelope of envelopes)
        if (!this.stored.has(envelope.id)) this.stored.set(envelope.id, readEntry(envelope));
      if (move) this.moves.set(entry.id, move);
      if (isResult) this.heldAtClose.set(entry.id, held);
      if (isResult) this.claim(`${term}/${entry.phase}`, entry.id, 'The host signed two results for one phase');
      if (isNew && 'prev' in entry && entry.kind !== 'succession')
        this.claim(`${entry.signer}/${entry.prev}`, entry.id, 'The host forked its chain');
    };
    return Object.assign(happened, { isResult });
  }

  moveIn({ key }, entry, intent) {
    const { keys } = intent;
    return { ...intent, key: intent.sharer ?? key, result: keys.result, at: openDeclaration(keys, entry).value.at };
  }

  movesHeldBy(phone, phase) {
    const isHeld = (id) => phone.held.has(id) && !phone.justCame.has(id);
    return [...this.moves].flatMap(([id, move]) => (move.phase === phase && isHeld(id) ? id : []));
  }

  leaves(envelopes) {
    if (envelopes.some(({ id }) => !this.stored.has(id)))
      this.faults.push(new Error('An entry left a phone before it was stored'));
  }

  sees({ index, voices }, head) {
    for (const { seat, ballot, action } of voices) {
      for (const { stands } of [ballot, action]) if (stands) this.promised.set(promise(index, seat, stands), head);
    }
  }

  /** Only one entry may ever take a place. */
  claim(place, id, fault) {
    if ((this.places.get(place) ?? id) !== id) this.faults.push(new Error(fault));
    this.places.set(place, id);
  }
}

export const promise = (phase, seat, move) => JSON.stringify([phase, seat, Object.entries(move).sort()]);
