/** What the day's shared play needs from a game in which a majority votes to exile a hidden side. */
import type { Dice, Reason, Seat, Shapes } from '../../engine/core';
import { isInDanger, type Floor, type Listener } from '../floor';
import { has, type Scores, type Seats } from '../seats';
import type { Talk } from '../talk';
import type { Temperament } from '../temperament';
import type { Glimpse, Sight } from '../types';

/** Someone who says that they check others at night. Reporting a check says so too. */
export interface Witness {
  seat: Seat;
  accused: Seats;
  cleared: Seats;
  /** They spoke up only after another's check had named them. */
  cornered: boolean;
  /** The chance that they do check others. */
  credit: number;
}

export interface Witnesses {
  witnesses: Witness[];
}

export interface Reading {
  /** Roughly the log-odds of being on the hidden side, against a player of whom nothing is known. */
  suspicion: Scores;
  testimony: Witnesses;
  living: Seats;
}

/** Suspicion above this rests on more than old ballots and talk. */
export const GROUNDS = 1.5;

/** A witness with this much credit is worth quoting. */
export const CREDIBLE = 0.3;

/** A player by day, with all that it goes by. */
export interface Speaker<S extends Shapes, R extends Reading> extends Listener {
  tactics: Tactics<S, R>;
  sight: Sight<S>;
  now: Glimpse<S>;
  reading: R;
  floor: Floor;
  talk: Talk;
}

/** The seats whose roles everyone has seen: those of the majority, and those of the side that hides. */
export interface Revealed {
  friends: Seats;
  foes: Seats;
}

/** One game's part in the day. */
export interface Tactics<S extends Shapes, R extends Reading> {
  /** A claim to this role is no news. */
  plainRole: string;
  /** The type of the news of a death at night. */
  nightDeath: string;
  /** The game's kinds for the reasons that old ballots give. */
  recordKinds: Record<'votedFriend' | 'votedFoe' | 'sparedFoe' | 'accuserKilled', string>;

  seatCount(now: Glimpse<S>): number;
  revealed(now: Glimpse<S>): Revealed;
  /** Those whom this seat knows to be on its own hidden side. */
  accomplices(speaker: Speaker<S, R>): Seats;
  temperament(sight: Sight<S>, now: Glimpse<S>): Temperament;
  /** Whether one wrong exile may lose the majority the game. It goes by the board, so everyone comes to the same answer. */
  isOneExileFromDefeat(sight: Sight<S>, now: Glimpse<S>): boolean;
  /** `unsent` holds the claims that the seat is about to make. */
  read(sight: Sight<S>, now: Glimpse<S>, unsent?: Glimpse['claims']): R;
  /** Whether the reader has more than this witness's word that they check others. */
  isBorneOut(reading: R, witness: Witness): boolean;

  /** Says what the seat has to say of its role and its nights, true or not. */
  makeClaims(speaker: Speaker<S, R>, dice: Dice): void;
  /** Adds the seat's own interest to what the evidence says of each seat. */
  lean(scores: Scores, speaker: Speaker<S, R>): void;
  /** What claims about roles and checks show against a seat, the strongest first. */
  evidenceAgainst(speaker: Speaker<S, R>, suspect: Seat): Reason[];
  /** What they show in a seat's favour. */
  evidenceFor(speaker: Speaker<S, R>, seat: Seat): Reason | null;
}

/** Whether it is too late to hold back or hold out. The first day never is, however small the table. */
export const isEndgame = <S extends Shapes, R extends Reading>(
  tactics: Tactics<S, R>,
  sight: Sight<S>,
  now: Glimpse<S>,
) => now.turn.phase.number > 1 && tactics.isOneExileFromDefeat(sight, now);

/** Whether it is about to be exiled, or has been. */
export const isAtRisk = ({ seat, now, floor }: { seat: Seat; now: Glimpse; floor: Floor }) =>
  now.turn.phase.kind === 'last-words' || isInDanger(floor, now, seat);

/** The seat that this one named in a phase. */
export const namedIn = (phase: Glimpse | undefined) => phase?.voices[0]?.action?.on;

export const witnessAt = ({ witnesses }: Witnesses, seat: Seat) => witnesses.find((witness) => witness.seat === seat);

export const accuserOf = ({ witnesses }: Witnesses, seat: Seat) => witnesses.find(({ accused }) => has(accused, seat));

/** The witness at this seat, who is added if they are new. */
export function addWitness(testimony: Witnesses, seat: Seat): Witness {
  const known = witnessAt(testimony, seat);
  if (known) return known;
  const witness = { seat, accused: 0, cleared: 0, cornered: accuserOf(testimony, seat) !== undefined, credit: 0 };
  testimony.witnesses.push(witness);
  return witness;
}
