import { fromText } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { boxFrom, signerFrom, type Signer } from '../../crypto/keys';
import type { Menu, Seat } from '../../engine/core';
import type { Device } from '../device';
import { memo } from '../memo';
import type { PhaseRecord } from '../record';
import { inOrder } from '../talk';
import { openDeclaration, openPick, type DeclarationKeys, type Statement } from '../wire/declaration';
import type { Entry } from '../wire/entry';
import { openNote, type Note } from '../wire/note';
import { openPart, type Part } from '../wire/sealed-part';

/** A seat that this player speaks for in one phase. */
export interface Voice {
  seat: Seat;
  menu: Menu;
  signer(): Signer;
  keys(): DeclarationKeys;
}

/** What one result gave this player, with the keys in it ready for use. */
export interface Hand {
  /** The seat that this player was dealt. */
  seat: Seat;
  part: Part;
  voices: Voice[];
  faction: Uint8Array | null;
  /** The faction's key. With no faction it is one of the player's own, so anyone can be seen writing a note. */
  noteReaders: Uint8Array;
  noteSigner(): Signer;
}

export interface Stated {
  id: string;
  seat: Seat;
  statement: Statement;
}

export type ReadNote = Note & { id: string };

function lazy<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}

const byTime = (a: Stated, b: Stated) => a.statement.at - b.statement.at;

/** Opens whatever this device's keys can open, each thing once. */
export class Reader {
  /** Rises whenever a note turns out to be genuine. */
  notesChecked = 0;
  private readonly hands = memo<Hand | null>();
  private readonly statements = memo<Statement | null>();
  private readonly openedNotes = memo<{ note: ReadNote; genuine: boolean } | null>();
  private readonly checks = new Set<Promise<void>>();

  constructor(
    private readonly device: Device,
    private readonly onChecked: () => void,
  ) {}

  /** Null for a watcher. */
  hand({ result }: PhaseRecord): Hand | null {
    return this.hands(result.id, () => {
      const { ledger, signer, box, seed } = this.device;
      const table = ledger.record.rounds[result.round]?.table;
      const seat = table?.seats.findIndex(({ key }) => key === signer.key) ?? -1;
      const sealed = result.sealed[seat];
      const part = table && sealed ? openPart(box.sharedWith(table.box), result.phase, sealed) : null;
      if (!table || !part) return null;

      const faction = part.faction === null ? null : fromText(part.faction);
      return {
        seat,
        part,
        faction,
        noteReaders: faction ?? derive(seed, 'own-notes', result.id),
        noteSigner: lazy(() => signerFrom(fromText(part.noteSeed))),
        voices: part.voices.map((voice) => ({
          seat: voice.seat,
          menu: voice.menu,
          signer: lazy(() => signerFrom(fromText(voice.seed))),
          keys: lazy(() => ({
            result: result.id,
            seat: voice.seat,
            withHost: boxFrom(fromText(voice.seed)).sharedWith(table.box),
          })),
        })),
      };
    });
  }

  /** All that was declared with one of this player's voices, oldest first. */
  declared(phase: PhaseRecord, voice: Voice): Stated[] {
    return this.read(phase, voice.seat, (entry) => openDeclaration(voice.keys(), entry)?.value ?? null);
  }

  /** The actions that the rest of this player's faction declared, oldest first. */
  picks(phase: PhaseRecord): Stated[] {
    const { faction, voices = [] } = this.hand(phase) ?? {};
    if (!faction) return [];
    return [...phase.result.seatKeys.keys()]
      .filter((seat) => !voices.some((voice) => voice.seat === seat))
      .flatMap((seat) => this.read(phase, seat, (entry) => openPick(faction, seat, entry)))
      .sort(byTime);
  }

  /** Those of a phase's notes that this player can read and whose inner signature has been checked. */
  notes(phase: PhaseRecord, entries: readonly Entry<'note'>[]): ReadNote[] {
    const hand = this.hand(phase);
    if (!hand) return [];
    const opened = entries.map((entry) => this.openedNotes(entry.id, () => this.openNote(phase, hand, entry)));
    return inOrder(opened.flatMap((one) => (one?.genuine ? one.note : [])));
  }

  /** Resolves when no note is waiting for its check. */
  async settled(): Promise<void> {
    await Promise.all(this.checks);
  }

  private openNote({ result }: PhaseRecord, hand: Hand, entry: Entry<'note'>) {
    const signed = openNote(hand.noteReaders, result.id, entry.sealed);
    const author = signed && result.seatKeys[signed.value.seat];
    if (!signed || !author) return null;
    const opened = { note: { ...signed.value, id: entry.id }, genuine: false };
    const check = signed.isBy(author).then((genuine) => {
      this.checks.delete(check);
      opened.genuine = genuine;
      this.notesChecked++;
      this.onChecked();
    });
    this.checks.add(check);
    return opened;
  }

  private read({ result }: PhaseRecord, seat: Seat, open: (entry: Entry<'declaration'>) => Statement | null): Stated[] {
    return this.device.ledger
      .find('declaration', result.round, result.phase)
      .filter(({ signer }) => signer === result.seatKeys[seat])
      .flatMap((entry) => {
        const statement = this.statements(entry.id, () => open(entry));
        return statement ? { id: entry.id, seat, statement } : [];
      })
      .sort(byTime);
  }
}
