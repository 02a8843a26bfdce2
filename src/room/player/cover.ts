import { randomBytes } from '../../crypto/bytes';
import { seededDice } from '../../crypto/dice';
import { isDue } from '../due';
import { memo } from '../memo';

const MOST_SLOTS = 3;
const FIRST_MS = 2000;
const SPREAD_MS = 25_000;

/**
 * Plans decoys. When a device first meets a channel in a phase, it draws a few moments at which to send something on
 * it. A real message takes the place of one decoy, so the count doesn't tell who had something to say.
 */
export class Cover {
  private readonly plans = memo<number[]>();
  private readonly dice = seededDice(randomBytes(32));

  constructor(private readonly now: () => number) {}

  isDue(channel: string): boolean {
    const [next] = this.plan(channel);
    return next !== undefined && isDue(next, this.now(), FIRST_MS + SPREAD_MS);
  }

  left(channel: string): number {
    return this.plan(channel).length;
  }

  spend(channel: string): void {
    this.plan(channel).shift();
  }

  private plan(channel: string): number[] {
    return this.plans(channel, () =>
      Array.from(
        { length: 1 + this.dice.roll(MOST_SLOTS) },
        () => this.now() + FIRST_MS + this.dice.roll(SPREAD_MS),
      ).sort((a, b) => a - b),
    );
  }
}
