/** Collects the claims about roles and checks, and judges how far to believe them. */
import { PREDATORS } from '../../engine/forest/names';
import type { Board, Forest } from '../../engine/forest/types';
import { addWitness, type Witness } from '../exile/speaker';
import { add, addToAll, only, sizeOf, type Scores } from '../seats';
import type { Glimpse, Sight } from '../types';
import type { Certainties, Testimony } from './knowledge';

const isPredator = (claimed: string) => PREDATORS.some((role) => role === claimed);

function note(testimony: Testimony, claims: Glimpse['claims'], players: number): void {
  for (const { seat, claim } of claims) {
    const { kind } = claim;
    if (kind === 'role') {
      testimony.introduced |= only(seat);
      if (claim.role === 'mole') addWitness(testimony, seat);
      else if (claim.role === 'beaver') testimony.beavers |= only(seat);
      else if (isPredator(claim.role)) testimony.confessed |= only(seat);
    } else if (kind === 'checked' && claim.seat < players) {
      const witness = addWitness(testimony, seat);
      if (claim.side === 'predators') witness.accused |= only(claim.seat);
      else witness.cleared |= only(claim.seat);
    }
  }
}

export function hear({ phases }: Sight<Forest>, players: number, unsent?: Glimpse['claims']): Testimony {
  const testimony: Testimony = { witnesses: [], beavers: 0, introduced: 0, confessed: 0 };
  for (const { claims } of phases) if (claims.length > 0) note(testimony, claims, players);
  if (unsent) note(testimony, unsent, players);
  return testimony;
}

/** How well a witness's story fits the facts, against that of a Mole who spoke up unasked. Zero if it can't be true. */
function plausibility(witness: Witness, sure: Certainties, board: Board, nights: number): number {
  const { seat, accused, cleared } = witness;
  if (sure.mole !== null) return sure.mole === seat ? 100 : 0;
  const animal = board.animals[seat];
  const wrong = (accused & (sure.herbivores | cleared)) | (cleared & sure.predators);
  if (board.deck.mole === 0 || animal?.role || wrong !== 0 || sizeOf(accused | cleared) > nights) return 0;
  const borneOut = 1 + 5 * sizeOf(accused & sure.predators);
  // Wolves don't eat their own.
  return borneOut * (witness.cornered ? 0.3 : 1) * (animal?.gone === 'eaten' ? 8 : 1);
}

/** The plausibility of the real Mole's having said nothing. */
const SILENT_MOLE = 0.2;
/** The suspicion that a claim earns when it can't be true. */
const LIAR = 5;

function weighWitnesses(suspicion: Scores, { witnesses }: Testimony, sure: Certainties, board: Board, nights: number) {
  let total = SILENT_MOLE;
  for (const witness of witnesses) {
    witness.credit = plausibility(witness, sure, board, nights);
    total += witness.credit;
  }
  for (const witness of witnesses) {
    witness.credit /= total;
    const { credit } = witness;
    add(suspicion, witness.seat, credit === 0 ? LIAR : 2.5 - 6 * credit);
    addToAll(suspicion, witness.accused, 5 * credit);
    addToAll(suspicion, witness.cleared, -3 * credit);
  }
}

export function weighTestimony(
  suspicion: Scores,
  testimony: Testimony,
  sure: Certainties,
  board: Board,
  nights: number,
): void {
  weighWitnesses(suspicion, testimony, sure, board, nights);
  const { beavers, confessed } = testimony;
  addToAll(suspicion, confessed, LIAR);
  if (board.deck.beaver === 0) addToAll(suspicion, beavers, LIAR);
  else if (sure.beaver !== null) addToAll(suspicion, beavers & ~only(sure.beaver), LIAR);
  else addToAll(suspicion, beavers, sizeOf(beavers) === 1 ? -2.5 : 1.5);
}
