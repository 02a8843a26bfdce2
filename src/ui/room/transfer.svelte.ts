import { SvelteMap } from 'svelte/reactivity';
import { ManualTransfer, type ParcelOutcome } from '../../client/manual-transfer';
import type { Ask, ParcelProblem } from '../../room/codes/parcel';
import type { OpenRoom, RoomHandle } from './open-room.svelte';

/** A room's manual transfer as reactive state. It outlives the sheet that shows it, so an answer can be sent later. */
export class Transfer {
  readonly parcels: ManualTransfer;
  /** What the last parcel of each player asked for, by the public key of their box. */
  readonly asks = new SvelteMap<string, Ask>();
  /** The key in `asks` whose answer is shown. */
  answering = $state('');

  constructor(private readonly room: OpenRoom) {
    this.parcels = new ManualTransfer(room.watched);
  }

  /** A parcel that was made at another count is out of date. */
  get entryCount(): number {
    return this.room.entries().length;
  }

  async open(text: string): Promise<ParcelOutcome | ParcelProblem> {
    const { outcome, ask } = await this.parcels.open(text);
    if (ask) {
      this.asks.set(ask.box, ask);
      this.answering = ask.box;
    }
    return outcome;
  }
}

const transfers = new WeakMap<RoomHandle, Transfer>();

export function transferOf(room: RoomHandle): Transfer {
  // Every handle is an `OpenRoom` under a narrower type.
  const transfer = transfers.get(room) ?? new Transfer(room as OpenRoom);
  transfers.set(room, transfer);
  return transfer;
}
