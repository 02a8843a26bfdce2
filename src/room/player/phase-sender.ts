import { derive } from '../../crypto/derive';
import type { Seat } from '../../engine/core';
import { send, type Device } from '../device/device';
import type { PhaseRecord, RoundRecord } from '../record/record';
import { phaseNotes } from '../record/talk';
import { LIMITS } from '../wire/limits';
import { decoyNote, isDecoyNote } from '../wire/note';
import { spanOf } from '../wire/pace';
import { Declarer, SHARE_FOR_DECOYS } from './declarer';
import { Cover, FOR_NOTES } from './decoy-schedule';
import { Tempo } from './phase-timings';
import type { Hand, Reader } from './reader';

/** Sends what one member has to say in secret in one phase, among the decoys that hide it. */
export class PhaseSender {
  /** By the kind of phase: this one's, and the last of each other kind. */
  private readonly tempos: ReadonlyMap<string, Tempo>;
  private readonly tempo: Tempo;
  private readonly earlierTempo: Tempo | undefined;
  private readonly declarers = new Map<Seat, Declarer>();
  private readonly decoyKey: Uint8Array;
  private noteCover: Cover | undefined;

  constructor(
    private readonly device: Device,
    private readonly reader: Reader,
    private readonly round: RoundRecord,
    readonly phase: PhaseRecord,
    previous: PhaseSender | undefined,
  ) {
    const { kind } = phase.result.turn.phase;
    // The last word of a phase comes together with its result.
    previous?.tempo.look(device.now());
    this.tempo = new Tempo(round, phase);
    this.earlierTempo = previous?.tempos.get(kind);
    this.tempos = new Map(previous?.tempos).set(kind, this.tempo);
    this.decoyKey = derive(device.seed, 'decoy-notes');
  }

  /** Does the next thing that is due, and tells whether there was one. */
  async step(hand: Hand): Promise<boolean> {
    const { device, phase } = this;
    this.tempo.look(device.now());
    for (const voice of hand.voices) if (await this.declarer(voice.seat).step(hand, voice)) return true;
    if (device.isAlone || !phase.result.turn.notes || !(await this.coverForNotes(hand)).isDue()) return false;
    if (phaseNotes(device.ledger, phase).length >= LIMITS.notes * SHARE_FOR_DECOYS) return false;
    return this.sendNote(hand, decoyNote(this.decoyKey));
  }

  declarer(seat: Seat): Declarer {
    const { device, reader, round, phase, tempo, earlierTempo } = this;
    const declarer = this.declarers.get(seat) ?? new Declarer(device, reader, round, phase, seat, tempo, earlierTempo);
    this.declarers.set(seat, declarer);
    return declarer;
  }

  isGettingReady(seat: Seat): boolean {
    return this.declarers.get(seat)?.isGettingReady ?? false;
  }

  async sendNote(hand: Hand, sealed: string): Promise<true> {
    const { round, phase } = this.phase.result;
    const cover = await this.coverForNotes(hand);
    await send(this.device, { kind: 'note', round, phase, sealed }, hand.noteSigner());
    cover.spend();
    return true;
  }

  private async coverForNotes(hand: Hand): Promise<Cover> {
    if (this.noteCover) return this.noteCover;
    const { device, reader, round, phase, decoyKey } = this;
    const entries = phaseNotes(device.ledger, phase);
    const real = (await reader.checkedNotes(phase, entries)).filter(({ seat }) => seat === hand.seat);
    const sent = real.length + entries.filter(({ sealed }) => isDecoyNote(decoyKey, sealed)).length;
    const seed = derive(device.seed, 'decoys', phase.result.id, 'notes');
    this.noteCover = new Cover(seed, FOR_NOTES, spanOf(round.lobby.pace, phase.result), { sent }, () => device.now());
    return this.noteCover;
  }
}
