import * as v from 'valibot';
import { randomBytes } from '../../../crypto/bytes';
import { seededDice } from '../../../crypto/dice';
import { SeatSchema, shuffle, type Seat } from '../../../engine/core';
import { recall, remember } from '../../app/preferences';

/** `queue` holds those who are still to get the phone, the next one first. `rounds` counts those begun in `phase`. */
const ProgressSchema = v.object({ phase: v.string(), queue: v.array(SeatSchema), rounds: v.number() });
const StoredSchema = v.pipe(v.string(), v.parseJson(), ProgressSchema);
type Progress = v.InferOutput<typeof ProgressSchema>;

/** Whose turn it is with the phone. Moves are in the room's entries, so losing this only means going round again. */
export class Turns {
  private stored: Progress | null;
  private readonly key: string;

  constructor(
    room: string,
    /** Names the open phase. */
    private readonly phase: () => string,
  ) {
    this.key = `turns:1:${room}`;
    const read = v.safeParse(StoredSchema, recall(this.key));
    this.stored = $state.raw(read.success ? read.output : null);
  }

  get progress(): Progress {
    const phase = this.phase();
    return this.stored?.phase === phase ? this.stored : { phase, queue: [], rounds: 0 };
  }

  /** The order is drawn afresh each time, since who declares first can matter. */
  begin(seats: readonly Seat[]): void {
    this.change({ queue: shuffle(seededDice(randomBytes(32)), seats), rounds: this.progress.rounds + 1 });
  }

  passOn(): void {
    this.change({ queue: this.progress.queue.slice(1) });
  }

  /** Calls the round off, as if it had not begun. Moves that were made in it stand. */
  cancel(): void {
    this.change({ queue: [], rounds: this.progress.rounds - 1 });
  }

  private change(change: Partial<Progress>): void {
    this.stored = { ...this.progress, ...change };
    remember(this.key, JSON.stringify(this.stored));
  }
}
