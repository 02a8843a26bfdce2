/** What the table has been told about roles and checks, and how far to believe it. */
import type { Seat } from '../../engine/core';
import type { Board, Forest } from '../../engine/forest/state';
import { add, addToAll, has, only, sizeOf, type Scores, type Seats } from '../seats';
import type { Sight } from '../types';

/** Someone who says that they are the Mole. Reporting a check says so too. */
export interface Witness {
  seat: Seat;
  accused: Seats;
  cleared: Seats;
  /** They spoke up only after another's check had named them. */
  cornered: boolean;
  /** The chance that this is the real Mole. */
  credit: number;
}

export interface Testimony {
  witnesses: Witness[];
  /** Those who say that they are the Beaver, who have named any role, and who own up to being predators. */
  beavers: Seats;
  introduced: Seats;
  confessed: Seats;
}

/** What a reader is sure of. */
export interface Certainties {
  predators: Seats;
  herbivores: Seats;
  mole: Seat | null;
  beaver: Seat | null;
}

export function witnessAt({ witnesses }: Testimony, seat: Seat): Witness | undefined {
  for (const witness of witnesses) if (witness.seat === seat) return witness;
  return undefined;
}

export function accuserOf({ witnesses }: Testimony, seat: Seat): Witness | undefined {
  for (const witness of witnesses) if (has(witness.accused, seat)) return witness;
  return undefined;
}

function swearIn(testimony: Testimony, seat: Seat): Witness {
  const known = witnessAt(testimony, seat);
  if (known) return known;
  const witness = { seat, accused: 0, cleared: 0, cornered: accuserOf(testimony, seat) !== undefined, credit: 0 };
  testimony.witnesses.push(witness);
  return witness;
}

export function hear({ phases }: Sight<Forest>, players: number): Testimony {
  const testimony: Testimony = { witnesses: [], beavers: 0, introduced: 0, confessed: 0 };
  for (const { claims } of phases) {
    for (const { seat, claim } of claims) {
      if (claim.kind === 'role') {
        testimony.introduced |= only(seat);
        if (claim.role === 'mole') swearIn(testimony, seat);
        else if (claim.role === 'beaver') testimony.beavers |= only(seat);
        else if (claim.role === 'wolf' || claim.role === 'fox') testimony.confessed |= only(seat);
      } else if (claim.kind === 'checked' && claim.seat < players) {
        swearIn(testimony, seat)[claim.side === 'predators' ? 'accused' : 'cleared'] |= only(claim.seat);
      }
    }
  }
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
const LIAR = 5;

function weighWitnesses(suspicion: Scores, { witnesses }: Testimony, sure: Certainties, board: Board, nights: number) {
  let total = SILENT_MOLE;
  for (const witness of witnesses) total += witness.credit = plausibility(witness, sure, board, nights);
  for (const witness of witnesses) {
    const credit = (witness.credit /= total);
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
