/** What the table has been told about roles and findings, and how far to believe it. */
import type { Role } from '../../engine/cabin';
import type { Claim, Seat } from '../../engine/core';
import { add, addToAll, has, only, scoreOf, sizeOf, type Scores, type Seats } from '../seats';

/** The roles that can catch a baddie in the act. */
export const SLEUTHS: readonly string[] = [
  'headman',
  'paranoid',
  'photographer',
  'psychologist',
  'scrounger',
  'actress',
] satisfies Role[];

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

export function claimantsOf(witnesses: readonly Witness[], role: string): Seats {
  let seats = 0;
  for (const witness of witnesses) if (witness.role === role) seats |= only(witness.seat);
  return seats;
}

const stranger = (seat: Seat): Witness => ({ seat, role: null, accused: 0, cleared: 0, trusted: 0, cornered: false });

/** A witness is replaced and never changed, so that copies of the list can share them. */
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

/** What a reader is sure of. */
export interface Certainties {
  baddies: Seats;
  graduates: Seats;
}

const LIAR = 6;
const BADDIES = 2;

export function weighTestimony(suspicion: Scores, witnesses: readonly Witness[], sure: Certainties, alive: Seats) {
  for (const { seat, role, accused, cleared, trusted, cornered } of witnesses) {
    // No role but the classmate's is dealt twice.
    if (role !== null && role !== 'classmate') {
      const doubles = claimantsOf(witnesses, role) & ~only(seat);
      if (doubles !== 0) add(suspicion, seat, doubles & sure.graduates ? LIAR : 2);
    }
    if (accused & sure.graduates || cleared & sure.baddies || sizeOf(accused) > BADDIES) {
      add(suspicion, seat, LIAR);
      continue;
    }
    if (has(sure.baddies, seat) || (accused | cleared | trusted) === 0) continue;
    const couldKnow = role === null || SLEUTHS.includes(role);
    const doubted = cornered || !couldKnow || scoreOf(suspicion, seat) > 2.5;
    // Baddies seldom kill their own.
    const credit = has(alive, seat) ? (doubted ? 0.3 : 1) : 1.4;
    addToAll(suspicion, accused, 4 * credit);
    addToAll(suspicion, cleared, -3 * credit);
    addToAll(suspicion, trusted, -0.6 * credit);
  }
}
