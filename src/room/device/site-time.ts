import type { Clocks } from './ports';

const ASK_EVERY_MS = 3_600_000;
const RETRY_MS = 60_000;

/** The time by the site's clock, for a guest who may go for days without hearing the host's. */
export class SiteTime {
  /** How far the site's clock is ahead of this device's. */
  private offset: number | null = null;
  private askedAt = -Infinity;

  constructor(private readonly clocks: Pick<Clocks, 'now' | 'atSite'>) {}

  /** Null until the site has answered. */
  now(): number | null {
    return this.offset === null ? null : Math.round(this.clocks.now() + this.offset);
  }

  /** Asks the site if it is time to, and doesn't wait for the answer. */
  refresh(): void {
    const { now, atSite } = this.clocks;
    if (!atSite || Math.abs(now() - this.askedAt) < (this.offset === null ? RETRY_MS : ASK_EVERY_MS)) return;
    this.askedAt = now();
    void atSite().then((time) => (this.offset = time > 0 ? time - now() : this.offset));
  }
}
