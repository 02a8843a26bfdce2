/** What the table has been told about roles and findings, and how far to believe it. */
import type { Season, SpecialRole } from '../../engine/cabin';
import type { Claim, Seat } from '../../engine/core';
import { firstOf, has, only, scoreOf, sizeOf, type Seats } from '../seats';
import { weigh, type Because, type Evidence } from './evidence';

/** Someone who has vouched for others or against them, or named their own role. */
export type Witness = Readonly<{
  seat: Seat;
  role: string | null;
  accused: Seats;
  cleared: Seats;
  trusted: Seats;
  /** They accused someone only after being accused. */
  cornered: boolean;
}>;

export function witnessAt(witnesses: readonly Witness[], seat: Seat): Witness | undefined {
  for (const witness of witnesses) if (witness.seat === seat) return witness;
  return undefined;
}

export function accusersOf(witnesses: readonly Witness[], seats: Seats): Seats {
  let accusers = 0;
  for (const witness of witnesses) if (witness.accused & seats) accusers |= only(witness.seat);
  return accusers;
}

/** Those who say that they have this role. */
export function claimantsOf(witnesses: readonly Witness[], role: string): Seats {
  let seats = 0;
  for (const witness of witnesses) if (witness.role === role) seats |= only(witness.seat);
  return seats;
}

export function claimantsOfAny(witnesses: readonly Witness[], roles: readonly string[]): Seats {
  let seats = 0;
  for (const { seat, role } of witnesses) if (role !== null && roles.includes(role)) seats |= only(seat);
  return seats;
}

const stranger = (seat: Seat): Witness => ({ seat, role: null, accused: 0, cleared: 0, trusted: 0, cornered: false });

/** Trust that only repeats what everyone can see, or goes with a vote to release, adds nothing. */
export const isTestimony = (claim: Claim) =>
  claim.kind === 'role' ||
  claim.kind === 'checked' ||
  (claim.kind === 'trust' &&
    (!claim.because || ['found-clear', 'saw-harmless', 'seems-honest'].includes(claim.because.kind)));

/** Notes a claim. It replaces the speaker's entry instead of changing it, since copies of the list share entries. */
export function hear(witnesses: Witness[], seat: Seat, claim: Claim, players: number): void {
  if ('seat' in claim && (claim.seat >= players || claim.seat === seat)) return;
  const known = witnessAt(witnesses, seat);
  let { role, accused, cleared, trusted, cornered } = known ?? stranger(seat);
  if (claim.kind === 'role') role = claim.role;
  else if (claim.kind === 'trust') trusted |= only(claim.seat);
  else if (claim.kind === 'checked' && claim.side !== 'baddies') cleared |= only(claim.seat);
  else if (claim.kind === 'checked') {
    if (accused === 0) cornered = accusersOf(witnesses, only(seat)) !== 0;
    accused |= only(claim.seat);
  }
  witnesses[known ? witnesses.indexOf(known) : witnesses.length] = { seat, role, accused, cleared, trusted, cornered };
}

/** Those whose side is known for certain. */
export interface Certainties {
  baddies: Seats;
  graduates: Seats;
}

/** The most players who can hold a role. It may be any word, since it comes from a claim. */
export const copiesOf = ({ roles }: Season, role: string) =>
  Object.hasOwn(roles, role) ? roles[role as SpecialRole] : Infinity;

/** The suspicion that a proven lie earns. */
const LIAR = 6;

/** Who hears the testimony. `sleuths` are those who claim a role that can find a baddie out. */
interface Hearing extends Evidence {
  seat: Seat;
  witnesses: readonly Witness[];
  sleuths: Seats;
  season: Season;
}

function whyNotTheRole(doubles: Seats, self: Seat): Because {
  if (doubles === 0) return { kind: 'tall-story' };
  return has(doubles, self) ? { kind: 'my-role' } : { kind: 'rival', seat: firstOf(doubles) };
}

export function weighTestimony(hearing: Hearing, sure: Certainties, alive: Seats): void {
  const { seat: self, suspicion, witnesses, sleuths, season } = hearing;
  for (const { seat, role, accused, cleared, trusted, cornered } of witnesses) {
    if (role !== null) {
      const doubles = claimantsOf(witnesses, role) & ~only(seat);
      const copies = copiesOf(season, role);
      if (sizeOf(doubles) >= copies) {
        const weight = sizeOf(doubles & sure.graduates) >= copies ? LIAR : 2 / copies;
        weigh(hearing, only(seat), weight, whyNotTheRole(doubles, self));
      }
    }
    if (accused & sure.graduates || cleared & sure.baddies || sizeOf(accused) > season.baddieCount) {
      weigh(hearing, only(seat), LIAR, { kind: has(accused, self) ? 'accused-me' : 'tall-story' });
      continue;
    }
    if (has(sure.baddies, seat) || (accused | cleared | trusted) === 0) continue;
    const couldKnow = role === null || has(sleuths, seat);
    const doubted = cornered || !couldKnow || scoreOf(suspicion, seat) > 2.5;
    // Baddies seldom kill their own.
    const credit = has(alive, seat) ? (doubted ? 0.3 : 1) : 1.4;
    weigh(hearing, accused, 4 * credit, { kind: 'their-finding', seat });
    weigh(hearing, cleared, -3 * credit, { kind: 'vouched', seat });
    weigh(hearing, trusted, -0.6 * credit, { kind: 'vouched', seat });
  }
}
