/** Makes and opens the parcels by which a game goes on with no network: people carry them as codes or files. */
import { answerTo, catchUpParcel, missedItsPhase, parcelForHost, resultsUpTo } from '../room/codes/manual-transfer';
import { openParcel, type Ask, type ParcelProblem } from '../room/codes/parcel';
import { shortId } from '../room/codes/short-id';
import type { RoomClient } from './room-client';

/** `taken` and `late` are for a player's parcel, and `updated` and `known` for one from the host. */
export type ParcelOutcome = 'taken' | 'late' | 'updated' | 'known';

export class ManualTransfer {
  constructor(private readonly client: RoomClient) {}

  parcelForHost(): string {
    return parcelForHost(this.device);
  }

  answerTo(ask: Ask): string {
    return answerTo(this.device, ask);
  }

  parcelForEveryone(): string {
    return catchUpParcel(this.device);
  }

  /** Takes in a parcel's entries. `ask` says what a player's parcel wants in return. */
  async open(text: string): Promise<{ outcome: ParcelOutcome | ParcelProblem; ask?: Ask }> {
    const { ledger, delivered } = this.client;
    const parcel = await openParcel(this.device, text);
    if (typeof parcel === 'string') return { outcome: parcel };
    const { ask, got = [], entries } = parcel;
    const isLate = entries.some((envelope) => missedItsPhase(ledger, envelope));
    delivered.add([...got, ...[...entries, ...resultsUpTo(ledger, ask)].map(shortId)]);
    this.client.receive(entries);
    if (!ask) return { outcome: entries.length > 0 ? 'updated' : 'known' };
    return { outcome: isLate ? 'late' : 'taken', ask };
  }

  /** A parcel has been copied, shared or saved, so the chat in it has been sent. A move waits for the host's answer. */
  handedOut(): void {
    const { ledger, delivered, session } = this.client;
    const { stage, round } = session.view();
    const phase = stage.kind === 'play' && !stage.play.now.turn.winner ? stage.play.now.index : null;
    delivered.add(ledger.find('chat', round, phase).map(shortId));
  }

  /** The key of the member who sent a parcel, if it was a member. */
  senderOf({ box }: Ask): string | undefined {
    return this.client.ledger.record.members.find((member) => member.box === box)?.key;
  }

  private get device() {
    const { client } = this;
    const view = client.session.view();
    return {
      secret: client.invitation().secret,
      former: view.access.former,
      seed: client.store.room.seed,
      ledger: client.ledger,
      view,
      entries: client.sync.entries(),
      isShared: (id: string) => client.isShared(id),
    };
  }
}
