/** Whom the game so far points to. */
import type { Seat } from '../../engine/core';
import { TEAMS, type Forest, type Role } from '../../engine/forest/state';
import { add, addToAll, blankScores, has, only, type Scores, type Seats } from '../seats';
import type { Glimpse, Sight } from '../types';
import { hear, weighTestimony, type Certainties, type Testimony } from './testimony';

export interface Reading {
  /** Roughly the log-odds of being a predator, against an animal of whom nothing is known. */
  suspicion: Scores;
  testimony: Testimony;
  sure: Certainties;
  living: Seats;
  /** Those whom this seat has dug up. */
  dug: Seats;
}

const CERTAIN = 20;

function learnRole(sure: Certainties, seat: Seat, role: Role): void {
  if (TEAMS[role] === 'predators') sure.predators |= only(seat);
  else sure.herbivores |= only(seat);
  if (role === 'mole') sure.mole = seat;
  if (role === 'beaver') sure.beaver = seat;
}

/** The animal that this seat named in a phase. */
export const namedIn = (phase: Glimpse<Forest> | undefined) => phase?.voices[0]?.action?.on;

/** A notice doesn't name the animal, so a check whose night is out of sight teaches nothing. */
function learnChecks(sure: Certainties, { phases }: Sight<Forest>): Seats {
  let dug = 0;
  let before: Glimpse<Forest> | undefined;
  for (const phase of phases) {
    for (const notice of phase.notices) {
      const target = before?.turn.phase.number === phase.turn.phase.number ? namedIn(before) : undefined;
      if (notice.type !== 'team' || target === undefined) continue;
      sure[notice.team] |= only(target);
      dug |= only(target);
    }
    before = phase;
  }
  return dug;
}

/** Old ballots, in the light of the cards turned over since. The Fox knows nobody, so only wolves tell much. */
function weighBallots(suspicion: Scores, { phases }: Sight<Forest>, sure: Certainties, wolves: Seats): void {
  for (const { news } of phases) {
    for (const item of news) {
      if (item.type !== 'ballots') continue;
      for (const { by, vote } of item.ballots) {
        if (has(wolves, vote)) add(suspicion, by, -0.7);
        else if (has(sure.herbivores, vote)) add(suspicion, by, 0.3);
        if (has(wolves, by)) add(suspicion, vote, -0.7);
      }
    }
  }
}

/** With `inPrivate` a seat uses what it alone knows. Without, it reads the game as an onlooker would. */
export function read(sight: Sight<Forest>, now: Glimpse<Forest>, inPrivate: boolean): Reading {
  const { board } = now;
  const players = board.animals.length;
  const sure: Certainties = { predators: 0, herbivores: 0, mole: null, beaver: null };
  let living = 0;
  let wolves = 0;
  let seat = 0;
  for (const { gone, role } of board.animals) {
    if (!gone) living |= only(seat);
    if (role) learnRole(sure, seat, role);
    if (role === 'wolf') wolves |= only(seat);
    seat++;
  }
  if (inPrivate) learnRole(sure, sight.seat, now.view.role);
  const dug = inPrivate && now.view.role === 'mole' ? learnChecks(sure, sight) : 0;

  const suspicion = blankScores(players);
  const testimony = hear(sight, players);
  weighBallots(suspicion, sight, sure, wolves);
  weighTestimony(suspicion, testimony, sure, board, now.turn.phase.number);
  addToAll(suspicion, sure.predators & living, CERTAIN);
  addToAll(suspicion, sure.herbivores & living, -CERTAIN);
  return { suspicion, testimony, sure, living, dug };
}
