import { derive } from '../../crypto/derive';
import type { Signer } from '../../crypto/keys';
import type { Seat } from '../../engine/core';
import { sendAll, type Device } from '../device/device';
import type { PhaseRecord, RoundRecord } from '../record/record';
import { phaseNotes } from '../record/talk';
import { LIMITS } from '../wire/limits';
import { decoyNote, isDecoyNote } from '../wire/note';
import { spanOf } from '../wire/pace';
import { Declarer, SHARE_FOR_DECOYS } from './declarer';
import { DecoySchedule, FOR_NOTES } from './decoy-schedule';
import { PhaseTimings } from './phase-timings';
import type { Hand, Reader } from './reader';

/** Sends sealed notes, all or none, under the key that the whole table shares. */
export function publishNotes(device: Device, { result }: PhaseRecord, notes: string[], signer: Signer): Promise<true> {
  const drafts = notes.map((sealed) => ({ kind: 'note' as const, round: result.round, phase: result.phase, sealed }));
  return sendAll(device, drafts, signer);
}

/** Sends one member's declarations and notes in one phase, among the decoys that hide them. */
export class PhaseSender {
  /** The timings of the latest phase of each kind, this one included. */
  private readonly timingsByKind: ReadonlyMap<string, PhaseTimings>;
  private readonly timings: PhaseTimings;
  private readonly earlierTimings: PhaseTimings | undefined;
  private readonly declarers = new Map<Seat, Declarer>();
  private readonly decoyKey: Uint8Array;
  private noteDecoys: DecoySchedule | undefined;

  constructor(
    private readonly device: Device,
    private readonly reader: Reader,
    private readonly round: RoundRecord,
    readonly phase: PhaseRecord,
    previous: PhaseSender | undefined,
  ) {
    const { kind } = phase.result.turn.phase;
    // A phase's last receipt arrives together with its result, so the previous phase's timings are updated once more.
    previous?.timings.look(device.now());
    this.timings = new PhaseTimings(round, phase);
    this.earlierTimings = previous?.timingsByKind.get(kind);
    this.timingsByKind = new Map(previous?.timingsByKind).set(kind, this.timings);
    this.decoyKey = derive(device.seed, 'decoy-notes');
  }

  /** Does the next duty that is due, and returns whether there was one. */
  async step(hand: Hand): Promise<boolean> {
    const { device, phase } = this;
    this.timings.look(device.now());
    for (const voice of hand.voices) if (await this.declarer(voice.seat).step(hand, voice)) return true;
    if (device.isAlone || !phase.result.turn.notes || !(await this.decoysForNotes()).isDue()) return false;
    if (phaseNotes(device.ledger, phase).length >= LIMITS.notes * SHARE_FOR_DECOYS) return false;
    return this.sendNotes(hand, [decoyNote(this.decoyKey)]);
  }

  declarer(seat: Seat): Declarer {
    const { device, reader, round, phase, timings, earlierTimings } = this;
    const declarer =
      this.declarers.get(seat) ?? new Declarer(device, reader, round, phase, seat, timings, earlierTimings);
    this.declarers.set(seat, declarer);
    return declarer;
  }

  isGettingReady(seat: Seat): boolean {
    return this.declarers.get(seat)?.isGettingReady ?? false;
  }

  /** Each takes the place of a decoy. */
  async sendNotes(hand: Hand, notes: string[]): Promise<true> {
    const decoys = await this.decoysForNotes();
    await publishNotes(this.device, this.phase, notes, hand.noteSigner());
    notes.forEach(() => decoys.spend());
    return true;
  }

  private async decoysForNotes(): Promise<DecoySchedule> {
    if (this.noteDecoys) return this.noteDecoys;
    const { device, reader, round, phase, decoyKey } = this;
    const entries = phaseNotes(device.ledger, phase);
    const real = (await reader.notes.checkedPosts(phase, entries)).flatMap(({ isMine, ids }) => (isMine ? ids : []));
    const sent = real.length + entries.filter(({ sealed }) => isDecoyNote(decoyKey, sealed)).length;
    const seed = derive(device.seed, 'decoys', phase.result.id, 'notes');
    this.noteDecoys = new DecoySchedule(seed, FOR_NOTES, spanOf(round.lobby.pace, phase.result), { sent }, () =>
      device.now(),
    );
    return this.noteDecoys;
  }
}
