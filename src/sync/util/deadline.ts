/**
 * A countdown that is polled, and so needs no timer. It ends early if the device's clock is set back past its start.
 */
export class Deadline {
  private start = 0;
  private end = 0;

  set(delay: number): void {
    this.start = Date.now();
    this.end = this.start + delay;
  }

  /** In milliseconds. */
  left(): number {
    const now = Date.now();
    return now < this.start ? 0 : Math.max(0, Math.ceil(this.end - now));
  }
}
