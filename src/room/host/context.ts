import { append, findGame, isHost, RoomError, type Device } from '../device/device';
import { secretOf } from '../device/game-secret';
import { latest } from '../record/memo';
import type { RoundRecord } from '../record/record';
import type { Entry, HostDraft } from '../wire/entry';
import { gameKeys } from './game-keys';
import { Referee } from './referee';

/** What each of the host's jobs is done with: the round as it stands, its referee, and the pen. */
export class HostContext {
  private readonly latestReferee = latest<Referee>();

  constructor(readonly device: Device) {}

  get round(): RoundRecord | undefined {
    return this.device.ledger.record.rounds.at(-1);
  }

  /** There is one from the table on. */
  get referee(): Referee | undefined {
    const { round } = this;
    const game = round?.table && findGame(this.device.games, round.table);
    if (!round?.table || !game) return undefined;
    const { table } = round;
    // One made while this device wasn't the host has the wrong secret, so it is made anew when the secret is passed.
    return this.latestReferee(
      [round, round.inherited],
      () => new Referee(round, table, game, gameKeys(secretOf(this.device, round))),
    );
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
