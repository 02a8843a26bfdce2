/** Collects the claims about roles and nights, and picks out those that nobody in this deck could make. */
import type { Claim, Seat } from '../../engine/core';
import type { Mafia } from '../../engine/mafia/types';
import { addWitness, witnessAt } from '../exile/speaker';
import { only, sizeOf } from '../seats';
import type { Glimpse, Sight } from '../types';
import { mostChecks, type DeckFacts } from './deck';
import { claimOf, type Testimony, type Tip } from './knowledge';

function noteRole(testimony: Testimony, deck: DeckFacts, seat: Seat, id: string): void {
  const role = deck.roles.get(id);
  const earlier = claimOf(testimony, seat);
  // Anyone may hide behind a plain card for a while.
  const hasSwitched = earlier && earlier.role !== role && earlier.role?.worth !== 0;
  if (earlier) earlier.role = role;
  else testimony.claims.push({ seat, role, credit: 0 });
  testimony.introduced |= only(seat);
  if (!role || hasSwitched) testimony.tallStories |= only(seat);
  if (role?.isThreat) testimony.confessed |= only(seat);
  else if (role?.checks) addWitness(testimony, seat);
}

function noteTip({ tips }: Testimony, by: Seat, on: Seat, kind: Tip['kind']): void {
  if (by !== on && !tips.some((tip) => tip.by === by && tip.on === on && tip.kind === kind))
    tips.push({ by, on, kind });
}

function noteCheck(testimony: Testimony, by: Seat, on: Seat, isGuilty: boolean): void {
  const role = claimOf(testimony, by)?.role;
  // A person who watches or tracks may well call that a check.
  if (role?.watches && !role.checks) return isGuilty ? noteTip(testimony, by, on, 'seen-visiting') : undefined;
  const witness = addWitness(testimony, by);
  if (isGuilty) witness.accused |= only(on);
  else witness.cleared |= only(on);
}

function note(testimony: Testimony, deck: DeckFacts, by: Seat, claim: Claim): void {
  if (claim.kind === 'suspect' || claim.kind === 'trust') {
    const kind = claim.because?.kind;
    if (claim.seat >= deck.players) return;
    if (claim.kind === 'trust') {
      if (kind === 'partner' || kind === 'wants-exile') noteTip(testimony, by, claim.seat, kind);
    } else if (kind === 'my-check') noteCheck(testimony, by, claim.seat, true);
    else if (kind === 'seen-visiting' || kind === 'blocked-calm') noteTip(testimony, by, claim.seat, kind);
  } else if (claim.kind === 'role') noteRole(testimony, deck, by, claim.role);
  else if (claim.kind === 'checked' && claim.seat < deck.players) {
    noteCheck(testimony, by, claim.seat, claim.side === 'mafia');
  }
}

/** Whether a finding can differ from the truth for a reason that never comes to light. */
export const canBeMisled = ({ drift, framers, concealers }: DeckFacts) => drift + framers + concealers > 0;

function noteImpossibleChecks(testimony: Testimony, deck: DeckFacts, night: number): void {
  for (const { seat, accused, cleared } of testimony.witnesses) {
    const isTooMany = sizeOf(accused | cleared) > mostChecks(deck, claimOf(testimony, seat)?.role, night);
    const isBothWays = (accused & cleared) !== 0 && !canBeMisled(deck);
    if (deck.checkers === 0 || isTooMany || isBothWays) testimony.tallStories |= only(seat);
  }
}

/** Those of whom a seat has reported a check. */
export function toldBy(testimony: Testimony, seat: Seat) {
  const witness = witnessAt(testimony, seat);
  return witness ? witness.accused | witness.cleared : 0;
}

export function hear({ phases }: Sight<Mafia>, deck: DeckFacts, night: number, unsent?: Glimpse['claims']): Testimony {
  const testimony: Testimony = { witnesses: [], claims: [], tips: [], introduced: 0, confessed: 0, tallStories: 0 };
  for (const { claims } of phases) for (const { seat, claim } of claims) note(testimony, deck, seat, claim);
  if (unsent) for (const { seat, claim } of unsent) note(testimony, deck, seat, claim);
  noteImpossibleChecks(testimony, deck, night);
  return testimony;
}
