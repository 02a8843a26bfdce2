import type { Claim, Seat } from '../engine/core';
import { has, only, type Seats } from './seats';
import type { Glimpse, Intent } from './types';

/** The most that a bot says in one phase. */
export const MAX_CLAIMS = 3;

/** What one seat says in the open during a phase. It keeps a bot from repeating itself, and from going on too long. */
export class Talk {
  private left: number;
  /** Those it has said that it suspects, trusts or has checked. */
  private named: Seats = 0;
  /** Whether it has said whom it suspects or trusts. */
  opined = false;

  constructor(
    now: Glimpse,
    private readonly seat: Seat,
    private readonly intents: Intent[],
  ) {
    this.left = now.turn.speakers.includes(seat) ? MAX_CLAIMS : 0;
    for (const line of now.claims) if (line.seat === seat) this.note(line.claim);
  }

  private note(claim: Claim): void {
    this.left--;
    if ('seat' in claim) this.named |= only(claim.seat);
    if (claim.kind === 'suspect' || claim.kind === 'trust') this.opined = true;
  }

  get said(): number {
    return MAX_CLAIMS - this.left;
  }

  hasRoomFor(lines: number): boolean {
    return this.left >= lines;
  }

  say(claim: Claim): void {
    const isOpinion = claim.kind === 'suspect' || claim.kind === 'trust';
    if (this.left <= 0 || (isOpinion && has(this.named, claim.seat))) return;
    this.note(claim);
    this.intents.push({ seat: this.seat, claim });
  }
}
