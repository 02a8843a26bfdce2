import type { Seat } from '../../engine/core';
import { RoomError, send, type Device } from '../device/device';
import { validPost } from '../device/valid-post';
import type { Referee } from '../host/referee';
import { publishedIn, scheduledIn } from '../record/master';
import { openPhase } from '../record/record';
import { nextOrder } from '../record/talk';
import { sealCue, type Cue } from '../wire/cue';
import { LIMITS } from '../wire/limits';
import type { Reader } from './reader';

/** What a game master asks the host to do later, perhaps while their own phone is off. */
export class CueSender {
  constructor(
    private readonly device: Device,
    private readonly reader: Reader,
  ) {}

  async announceNext(text: string): Promise<void> {
    const announce = validPost(text, LIMITS.postLength);
    if (!announce) return;
    if (this.scheduled.length >= LIMITS.scheduled) throw new RoomError('too-many-scheduled');
    await this.send({ announce });
  }

  async withdraw(id: string): Promise<void> {
    if (publishedIn(this.referee.round).includes(id)) throw new RoomError('announced');
    if (this.scheduled.some((one) => one.id === id)) await this.send({ withdraw: id });
  }

  /** Only a dealer sends reminders. */
  async remind(seat: Seat): Promise<void> {
    const phase = this.referee.round.phases.length - 1;
    if (this.device.ledger.record.organiser) await this.send({ remind: seat, phase });
  }

  private get referee(): Referee {
    const round = this.device.ledger.record.rounds.at(-1);
    if (!round || !openPhase(round)) throw new RoomError('phase-over');
    const referee = this.reader.master(round);
    if (!referee) throw new RoomError('silent');
    return referee;
  }

  private get scheduled() {
    const { round, keys } = this.referee;
    return scheduledIn(this.device.ledger, round, keys.cueKey);
  }

  private async send(cue: Cue): Promise<void> {
    const { table, keys } = this.referee;
    const order = nextOrder(this.device.ledger.find('cue', table.round));
    await send(this.device, { kind: 'cue', round: table.round, order, sealed: sealCue(keys.cueKey, cue) });
  }
}
