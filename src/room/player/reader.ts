import { fromBase64Url } from '../../crypto/bytes';
import { derive } from '../../crypto/derive';
import { boxFrom, signerFrom, type Signer } from '../../crypto/keys';
import { lazy } from '../../crypto/lazy';
import type { Menu, Seat } from '../../engine/core';
import type { Device } from '../device/device';
import type { Referee } from '../host/referee';
import { memo, weakMemo } from '../record/memo';
import { seatOf, type KeyEpoch, type PhaseRecord, type RoundRecord } from '../record/record';
import { openDeclaration, openPick, type DeclarationKeys, type Statement } from '../wire/declaration';
import type { Entry } from '../wire/entry';
import type { Note } from '../wire/note';
import { openHistory, openPart, type History, type Part } from '../wire/sealed-part';
import { mastersChannels, mastersReferee, threadKey } from './master-keys';
import { NoteReader, type ChannelKey } from './note-reader';

/** A seat that this player speaks for in one phase. */
export interface Voice {
  seat: Seat;
  menu: Menu;
  signer(): Signer;
  keys(): DeclarationKeys;
}

/** What one key epoch dealt to this player's seat: its sealed part, opened, with the keys in it ready for use. */
export interface Hand {
  /** The result or handover that started the epoch. It lists the public seat keys and the note key. */
  epoch: KeyEpoch['entry'];
  /** Whether it was first given to an earlier holder of the seat. */
  inherited: boolean;
  /** This player's own seat. */
  seat: Seat;
  part: Part;
  voices: Voice[];
  faction: Uint8Array | null;
  channels(): ChannelKey[];
  noteSigner(): Signer;
}

export interface Stated {
  id: string;
  seat: Seat;
  statement: Statement;
}

const byTime = (a: Stated, b: Stated) => a.statement.at - b.statement.at;

/** Decrypts whatever this device's keys can open, and caches the results. */
export class Reader {
  readonly notes: NoteReader;
  private readonly dealt = memo<Hand | null>();
  private readonly histories = memo<History | null>();
  private readonly statements = weakMemo<Statement | null>();
  private readonly referees = weakMemo<Referee | null>();
  private readonly mastersKeys = weakMemo<ChannelKey[]>();

  constructor(
    private readonly device: Device,
    onChecked: () => void,
  ) {
    const isMine = (phase: PhaseRecord, { seat, master }: Note) => {
      const hand = this.hand(phase);
      return master ? !hand : seat === hand?.seat;
    };
    this.notes = new NoteReader((phase, epoch) => this.channelKeys(phase, epoch), isMine, onChecked);
  }

  /** The referee that shows the game master everything. Null for anyone else, and before the deal. */
  master(round: RoundRecord): Referee | null {
    const deal = round.phases[0];
    return deal ? this.referees(deal, () => mastersReferee(this.device, round)) : null;
  }

  /** The private channels that this device has in one of a phase's key epochs. */
  channelKeys(phase: PhaseRecord, epoch: number): ChannelKey[] {
    const round = this.device.ledger.record.rounds[phase.result.round];
    const [referee, record] = [round && this.master(round), phase.epochs[epoch]];
    if (referee && record) return this.mastersKeys(record, () => mastersChannels(this.device, referee, phase, epoch));
    return this.hands(phase)[epoch]?.channels() ?? [];
  }

  /** One hand for each key epoch of the phase. A watcher's are all null. */
  hands(phase: PhaseRecord): (Hand | null)[] {
    const { ledger, signer } = this.device;
    const seat = ledger.record.rounds[phase.result.round]?.holders.findIndex(({ key }) => key === signer.key) ?? -1;
    // The cache key includes the seat, since on another branch this player may have been handed a different one.
    return phase.epochs.map((epoch) =>
      seat < 0 ? null : this.dealt(`${epoch.entry.id}/${seat}`, () => this.openHand(phase, epoch, seat)),
    );
  }

  /** The hand that is in force, or was when the phase closed. */
  hand(phase: PhaseRecord): Hand | null {
    return this.hands(phase).at(-1) ?? null;
  }

  /** All that was declared for a seat that this player speaks for, oldest first. */
  declared(phase: PhaseRecord, seat: Seat): Stated[] {
    return this.read(phase, (entry, by, hand) => {
      const voice = by === seat && hand.voices.find((one) => one.seat === seat);
      return voice ? () => openDeclaration(voice.keys(), entry)?.value ?? null : null;
    });
  }

  /** The actions that the rest of this player's faction declared, oldest first. */
  picks(phase: PhaseRecord): Stated[] {
    return this.read(phase, (entry, by, { faction, voices }) =>
      faction && !voices.some((voice) => voice.seat === by) ? () => openPick(faction, by, entry) : null,
    );
  }

  private openHand({ result }: PhaseRecord, { entry, holders }: KeyEpoch, seat: Seat): Hand | null {
    const { ledger, signer, box, seed } = this.device;
    const { table, handovers = [] } = ledger.record.rounds[result.round] ?? {};
    if (!table) return null;
    const shared = box.sharedWith(table.box);
    const inherited = holders[seat]?.key !== signer.key;
    const handover = handovers.findLast(({ to }) => to.key === signer.key);
    const history =
      inherited && handover ? this.histories(handover.id, () => openHistory(shared, handover.history)) : null;
    const part = history
      ? history.find(([id]) => id === entry.id)?.[1]
      : openPart(shared, entry.phase, entry.sealed[seat] ?? '');
    if (!part) return null;

    const faction = part.faction === null ? null : fromBase64Url(part.faction);
    return {
      epoch: entry,
      inherited,
      seat,
      part,
      faction,
      channels: lazy(() => {
        // Someone with no faction writes to themselves, so that anyone can be seen writing a note.
        const keys: ChannelKey[] = [{ channel: 'notes', readers: faction ?? derive(seed, 'own-notes', result.id) }];
        if (part.dead) keys.push({ channel: 'dead', readers: fromBase64Url(part.dead) });
        const { master } = table;
        if (master)
          keys.push({ channel: 'master', readers: threadKey(box, master.box), thread: { seat, master: master.key } });
        return keys;
      }),
      noteSigner: lazy(() => signerFrom(fromBase64Url(part.noteSeed), entry.noteKey)),
      voices: part.voices.map((voice) => ({
        seat: voice.seat,
        menu: voice.menu,
        signer: lazy(() => signerFrom(fromBase64Url(voice.seed), entry.seatKeys[voice.seat])),
        keys: lazy(() => ({
          result: result.id,
          seat: voice.seat,
          withHost: boxFrom(fromBase64Url(voice.seed)).sharedWith(table.box),
        })),
      })),
    };
  }

  /** Reads a phase's declarations. `opener` returns a function that decrypts one, or null if it is not wanted. */
  private read(
    phase: PhaseRecord,
    opener: (entry: Entry<'declaration'>, seat: Seat, hand: Hand) => (() => Statement | null) | null,
  ): Stated[] {
    const hands = this.hands(phase);
    return this.device.ledger
      .find('declaration', phase.result.round, phase.result.phase)
      .flatMap((entry) => {
        const { seat, epoch } = seatOf(phase, entry.signer);
        const hand = hands[epoch];
        const open = hand && opener(entry, seat, hand);
        const statement = open && this.statements(entry, open);
        return statement ? { id: entry.id, seat, statement } : [];
      })
      .sort(byTime);
  }
}
