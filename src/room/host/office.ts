import { append, findGame, isHost, RoomError, type Device } from '../device';
import type { RoundRecord } from '../record';
import type { Entry, HostDraft } from '../wire/entry';
import { gameKeys, secretOf } from './game-keys';
import { Referee } from './referee';

/** What each of the host's jobs is done with: the round as it stands, its referee, and the pen. */
export class Office {
  private cachedReferee: Referee | undefined;

  constructor(readonly device: Device) {}

  get round(): RoundRecord | undefined {
    return this.device.ledger.record.rounds.at(-1);
  }

  /** There is one from the table on. */
  get referee(): Referee | undefined {
    const { round } = this;
    if (this.cachedReferee?.round === round) return this.cachedReferee;
    const game = round?.table && findGame(this.device.games, round.table);
    if (!round?.table || !game) return undefined;
    this.cachedReferee = new Referee(round, round.table, game, gameKeys(secretOf(this.device, round)));
    return this.cachedReferee;
  }

  /** `prev` is the head that the draft was made from, where making it took a wait. */
  async append(
    draft: HostDraft | Promise<HostDraft>,
    basis: Entry[] = [],
    prev = this.device.ledger.record.head,
  ): Promise<true> {
    if (!isHost(this.device)) throw new RoomError('overtaken');
    return append(this.device, prev, await draft, basis);
  }
}
