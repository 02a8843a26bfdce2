import { SvelteMap } from 'svelte/reactivity';
import { missedItsPhase, resultsUpTo, type TransferContext } from '../../../room/codes/manual-transfer';
import { openParcel, shortId, type Ask, type ParcelProblem } from '../../../room/codes/parcel';
import type { OpenRoom } from '../../room/open-room.svelte';

export type Outcome = 'taken' | 'updated' | 'known' | 'late';

/** Where one open room takes parcels in and makes them up. It outlives the sheet, so an answer can be sent later. */
export class Desk {
  /** The last parcel of each player, by their box. */
  readonly asks = new SvelteMap<string, Ask>();
  /** Whose answer is shown. */
  answering = $state('');

  constructor(private readonly room: OpenRoom) {}

  async open(text: string): Promise<Outcome | ParcelProblem> {
    const { room } = this;
    const parcel = await openParcel(this.courier, text);
    if (typeof parcel === 'string') return parcel;
    const { ask, got = [], entries } = parcel;
    const isLate = entries.some((envelope) => missedItsPhase(room.ledger, envelope));
    room.delivered.add([...got, ...[...entries, ...resultsUpTo(room.ledger, ask)].map(shortId)]);
    room.receive(entries);
    if (!ask) return entries.length > 0 ? 'updated' : 'known';
    this.asks.set(ask.box, ask);
    this.answering = ask.box;
    return isLate ? 'late' : 'taken';
  }

  /** A parcel has been copied, shared or saved, so the chat in it has been sent. A move waits for the host's answer. */
  handedOut(): void {
    const { ledger, delivered, view } = this.room;
    const phase = view.stage.kind === 'play' && !view.stage.play.now.turn.winner ? view.stage.play.now.index : null;
    delivered.add(ledger.find('chat', view.round, phase).map(shortId));
  }

  get courier(): TransferContext {
    const { room } = this;
    const { invitation, seed } = room.identity;
    return {
      secret: invitation.secret,
      former: room.view.access.former,
      seed,
      ledger: room.ledger,
      view: room.view,
      entries: room.entries(),
      isShared: (id) => room.delivered.has(id) || room.isShared(id),
    };
  }
}

const desks = new WeakMap<OpenRoom, Desk>();

export function deskOf(room: OpenRoom): Desk {
  const desk = desks.get(room) ?? new Desk(room);
  desks.set(room, desk);
  return desk;
}
