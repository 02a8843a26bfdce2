/** Judges how far to believe what the table has been told, and what follows from it. */
import type { Seat } from '../../engine/core';
import { accuserOf, CREDIBLE, witnessAt, type Witness } from '../exile/speaker';
import { add, addToAll, has, only, scoreOf, sizeOf, type Seats } from '../seats';
import type { Role } from './deck';
import { claimantsOf, claimOf, holdersOf, type Reading, type RoleClaim, type Tip } from './knowledge';
import { canBeMisled } from './testimony';

/** The suspicion that a claim earns when it can't be true. */
const LIAR = 5;
/** The plausibility that one who really checks others has said nothing. */
const SILENCE = 0.2;
/** What a story keeps of its plausibility for each check that only a disguise or a moved action can explain. */
const MISLED = 0.25;

/** The seats that a witness has got wrong, though their cards show as what they are. */
export const mistakesOf = ({ accused, cleared }: Witness, threats: Seats, innocent: Seats, misleading: Seats) =>
  ((accused & innocent) | (cleared & threats)) & ~misleading;

/** How well a witness's story fits the facts, against that of an honest one who spoke up unasked. Zero if it can't be true. */
function plausibility({ deck, sure, testimony }: Reading, witness: Witness, killed: Seats): number {
  const { seat, accused, cornered } = witness;
  if (has(testimony.tallStories | sure.threats, seat) || claimOf(testimony, seat)?.credit === 0) return 0;
  // A card that is known to show as what it isn't explains a mistake.
  const mistakes = sizeOf(mistakesOf(witness, sure.threats, sure.innocent, sure.misleading));
  const doubt = mistakes === 0 ? 1 : canBeMisled(deck) ? MISLED ** mistakes : 0;
  const borneOut = 1 + 5 * sizeOf(accused & sure.threats);
  // The Mafia don't kill their own.
  return doubt * borneOut * (cornered ? 0.3 : 1) * (has(killed, seat) ? 8 : 1);
}

/** The witnesses share out the cards that can check others and whose holders are not known. */
function creditWitnesses(reading: Reading, killed: Seats): void {
  const { deck, sure, testimony } = reading;
  let places = deck.checkers;
  let proven = 0;
  for (const { seat, role } of sure.holders) {
    if (!role.checks || role.isThreat) continue;
    places--;
    proven |= only(seat);
  }
  let total = SILENCE;
  for (const witness of testimony.witnesses) {
    witness.credit = has(sure.identified, witness.seat) ? 0 : plausibility(reading, witness, killed);
    total += witness.credit;
  }
  for (const witness of testimony.witnesses) {
    const { seat, credit } = witness;
    witness.credit = has(proven, seat) ? 1 : Math.min(credit / (credit + SILENCE), (places * credit) / total);
  }
}

/** The claimants to a role share out its cards whose holders are not known. */
function creditOf({ sure, testimony }: Reading, { seat, role }: RoleClaim): number {
  if (!role || has(testimony.tallStories, seat)) return 0;
  const holders = holdersOf(sure, role);
  if (has(sure.identified, seat)) return has(holders, seat) ? 1 : 0;
  if (has(sure.threats, seat) && !role.isThreat) return 0;
  const claimants = claimantsOf(testimony, role) & ~sure.identified & ~sure.threats & ~testimony.tallStories;
  return Math.min(1, (role.count - sizeOf(holders)) / Math.max(1, sizeOf(claimants)));
}

/** Whether a role is so rare and so useful that its holder would dispute a false claim to it. */
export const isDistinctive = ({ count, worth, looksGuilty, wantsExile }: Role) =>
  count <= 3 && (worth > 0 || looksGuilty || wantsExile);

function weighClaim(reading: Reading, { seat, role, credit }: RoleClaim, killed: Seats): void {
  const { deck, suspicion, sure, testimony } = reading;
  if (!role || credit === 0 || role.isThreat) return add(suspicion, seat, LIAR);
  if (credit < 1) return add(suspicion, seat, 3 * (1 - credit));
  // Its holder may be among the dead whose cards stay hidden, and so unable to object.
  const hidden = sizeOf(killed & ~sure.identified & ~testimony.introduced) / deck.players;
  if (isDistinctive(role)) add(suspicion, seat, -2.5 + 4 * hidden);
}

function weighWitness({ suspicion, weights, testimony }: Reading, { seat, credit, accused, cleared }: Witness): void {
  add(suspicion, seat, credit === 0 ? LIAR : 2.5 - 6 * credit);
  for (const claim of testimony.claims) {
    // An undisputed claim to a card that shows as Mafia explains the check away.
    if (claim.role?.looksGuilty && claim.credit === 1) accused &= ~only(claim.seat);
  }
  addToAll(suspicion, accused, credit * Math.min(5, 1 + 1.5 * weights.guilty));
  addToAll(suspicion, cleared, -credit * Math.min(3, 0.3 + 1.5 * weights.clean));
}

/** What each tip adds when it is believed, and which roles can give it. */
const TIPS: Record<Tip['kind'], { weight: number; isFrom(role: Role): boolean }> = {
  'seen-visiting': { weight: 3.5, isFrom: (role) => role.watches },
  'blocked-calm': { weight: 1.5, isFrom: (role) => role.stops },
  partner: { weight: -3, isFrom: ({ card }) => card.knows === 'same-card' },
  'wants-exile': { weight: 0, isFrom: () => true },
};

function weighTip({ deck, suspicion, testimony }: Reading, { by, on, kind }: Tip): void {
  const tip = TIPS[kind];
  const claim = claimOf(testimony, by);
  let credit = claim?.role && tip.isFrom(claim.role) ? claim.credit : 0;
  if (!claim) for (const role of deck.roles.values()) if (!role.isThreat && tip.isFrom(role)) credit = 0.5;
  if (scoreOf(suspicion, by) < LIAR / 2) add(suspicion, on, credit * tip.weight);
}

/** Those who lie with nothing to gain by it, or say outright that they want to be exiled. */
function clownsAmong({ testimony }: Reading): Seats {
  let clowns = testimony.confessed | testimony.tallStories;
  for (const { seat, credit, cornered } of testimony.witnesses)
    if (credit < CREDIBLE && !cornered) clowns |= only(seat);
  for (const { seat, role, credit } of testimony.claims) {
    // Either of two claimants to a role may be picking a quarrel that they mean to lose.
    const isQuarrel = credit < 1 && role !== undefined && isDistinctive(role) && !witnessAt(testimony, seat);
    if (isQuarrel ? !accuserOf(testimony, seat) : role?.wantsExile && credit > 0) clowns |= only(seat);
  }
  for (const { by, on, kind } of testimony.tips) {
    if (kind === 'wants-exile' && (witnessAt(testimony, by)?.credit ?? 0) > 0.5) clowns |= only(on);
  }
  return clowns;
}

/** `killed` are those who died at night. `own` is the reader's seat if it has counted its own findings already. */
export function weighTestimony(reading: Reading, killed: Seats, own: Seat | null): void {
  const { deck, sure, testimony } = reading;
  for (const claim of testimony.claims) claim.credit = creditOf(reading, claim);
  creditWitnesses(reading, killed);
  for (const claim of testimony.claims) if (!witnessAt(testimony, claim.seat)) weighClaim(reading, claim, killed);
  for (const witness of testimony.witnesses) if (witness.seat !== own) weighWitness(reading, witness);
  for (const tip of testimony.tips) if (tip.by !== own) weighTip(reading, tip);

  let unknown = deck.wantsExile;
  if (unknown === 0) return;
  for (const { seat, role } of sure.holders) {
    if (!role.wantsExile) continue;
    unknown--;
    reading.clowns |= only(seat);
  }
  if (unknown > 0) reading.clowns |= clownsAmong(reading) & ~sure.threats & ~sure.identified;
}
