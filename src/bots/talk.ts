import { isOpinion, type Choice, type Claim, type Opinion, type Reason, type Seat } from '../engine/core';
import { has, only, seatsIn, type Seats } from './seats';
import type { Glimpse, Intent } from './types';

/** The most that a bot says of its role, its checks and its plans in one phase. */
export const MAX_CLAIMS = 3;
/** The most opinions that it gives unasked in one phase. Each vote takes one, so this also limits changes of mind. */
export const MAX_OPINIONS = 4;
/** The most times that it answers one seat's "Why?" in a phase. At a full table that stays within the chat's limit. */
export const MAX_ANSWERS = 20;

export type Reasoned = Opinion & { because: Reason };

/** The seats that have asked this one "Why?" since it last answered them. Two taps in a row get one answer. */
export function askersOf({ claims, turn }: Pick<Glimpse, 'claims' | 'turn'>, seat: Seat): Seats {
  let waiting = 0;
  let answers: number[] | undefined;
  for (const { seat: by, claim } of claims) {
    if (claim.kind === 'why') {
      if (claim.seat === seat && by !== seat && (answers?.[by] ?? 0) < MAX_ANSWERS) waiting |= only(by);
    } else if (by === seat && isOpinion(claim) && claim.to !== undefined) {
      waiting &= ~only(claim.to);
      answers ??= [];
      answers[claim.to] = (answers[claim.to] ?? 0) + 1;
    }
  }
  return waiting !== 0 && turn.speakers.includes(seat) ? waiting : 0;
}

/** What one seat says in the open during a phase. It keeps a bot from repeating itself, and from going on too long. */
export class Talk {
  private readonly maySpeak: boolean;
  private facts = 0;
  /** Those it has said that it suspects, trusts or has checked. */
  private named: Seats = 0;
  /** The opinions that it has given unasked, oldest first. */
  readonly opinions: Opinion[] = [];

  constructor(
    private readonly now: Glimpse,
    private readonly seat: Seat,
    private readonly intents: Intent[],
  ) {
    this.maySpeak = now.turn.speakers.includes(seat);
    for (const line of now.claims) if (line.seat === seat) this.note(line.claim);
  }

  private note(claim: Claim): void {
    const { kind } = claim;
    if (kind === 'why') return;
    if (kind === 'role' || kind === 'checked' || kind === 'plan') this.facts++;
    else if (claim.to === undefined) this.opinions.push(claim);
    else return;
    if (kind === 'suspect' || kind === 'trust' || kind === 'checked') this.named |= only(claim.seat);
  }

  private utter(claim: Claim): void {
    this.note(claim);
    this.intents.push({ seat: this.seat, claim });
  }

  get opined(): boolean {
    return this.opinions.length > 0;
  }

  /** How many lines it has said unasked. */
  get said(): number {
    return this.facts + this.opinions.length;
  }

  /** Whether it may say this many more lines about its role, checks or plans. */
  hasRoomFor(lines: number): boolean {
    return this.maySpeak && this.facts + lines <= MAX_CLAIMS;
  }

  /** Says something that goes with no ballot, if there is room. Two opinions are kept in hand for votes. */
  say(claim: Claim): void {
    if (!isOpinion(claim)) return this.hasRoomFor(1) ? this.utter(claim) : undefined;
    const isRepeat =
      claim.kind === 'pass' ? this.opinions.some(({ kind }) => kind === 'pass') : has(this.named, claim.seat);
    if (this.maySpeak && !isRepeat && this.opinions.length < MAX_OPINIONS - 2) this.utter(claim);
  }

  /**
   * Says why, and then casts the ballot. A bot that has run out of opinions keeps the ballot that it has, and this
   * returns false. One that may not speak in this phase just votes.
   */
  vote(vote: Choice, opinion: Reasoned): boolean {
    const { seat, now } = this;
    if (this.maySpeak) {
      if (this.opinions.length >= MAX_OPINIONS) return false;
      const held = now.voices.find((voice) => voice.seat === seat)?.ballot;
      const isChange = typeof held === 'number' && opinion.kind !== 'pass' && held !== opinion.seat;
      this.utter(
        isChange ? { kind: opinion.kind, seat: opinion.seat, because: opinion.because, instead: held } : opinion,
      );
    }
    this.intents.push({ seat, move: { vote } });
    return true;
  }

  /** The opinion that it last gave of a seat in this phase, with its reason. */
  reasonGivenFor(seat: Seat): Reasoned | undefined {
    let given: Reasoned | undefined;
    for (const opinion of this.opinions) {
      if (opinion.kind === 'pass' || opinion.seat !== seat || !opinion.because) continue;
      given = { kind: opinion.kind, seat, because: opinion.because };
    }
    return given;
  }

  /** Answers each "Why?" that is waiting. Call it last, so that `stance` can explain the ballot as it now stands. */
  answer(stance: () => Reasoned): void {
    const askers = askersOf(this.now, this.seat);
    if (askers === 0) return;
    const opinion = stance();
    for (const to of seatsIn(askers)) this.utter({ ...opinion, to });
  }
}
