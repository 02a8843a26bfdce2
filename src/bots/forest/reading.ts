/** Scores every animal for suspicion, from the game so far. */
import type { Forest } from '../../engine/forest/types';
import { weighBallots } from '../exile/past-days';
import { namedIn } from '../exile/speaker';
import { addToAll, blankScores, only } from '../seats';
import type { Glimpse, Sight } from '../types';
import { learnRole, type Certainties, type Reading } from './knowledge';
import { LESSONS, type Lesson } from './powers';
import { hear, weighTestimony } from './testimony';

const CERTAIN = 20;

/** A notice doesn't name the animal that it is about, so one whose night is out of sight teaches nothing. */
function learnFromNotices(sure: Certainties, { phases }: Sight<Forest>): void {
  let before: Glimpse<Forest> | undefined;
  for (const phase of phases) {
    for (const notice of phase.notices) {
      const named = before?.turn.phase.number === phase.turn.phase.number ? namedIn(before) : undefined;
      if (named !== undefined) (LESSONS[notice.type] as Lesson | null)?.(sure, notice, named);
    }
    before = phase;
  }
}

/**
 * A herbivore uses what it alone knows. A predator reads the game as an onlooker would, so as to act like one.
 * `unsent` holds the claims that it is about to make.
 */
export function read(sight: Sight<Forest>, now: Glimpse<Forest>, unsent?: Glimpse['claims']): Reading {
  const { board } = now;
  const players = board.animals.length;
  const sure: Certainties = { predators: 0, herbivores: 0, mole: null, beaver: null, checked: 0 };
  let living = 0;
  let wolves = 0;
  let seat = 0;
  for (const { gone, role } of board.animals) {
    if (!gone) living |= only(seat);
    if (role) learnRole(sure, seat, role);
    if (role === 'wolf') wolves |= only(seat);
    seat++;
  }
  if (now.view.team === 'herbivores') {
    learnRole(sure, sight.seat, now.view.role);
    learnFromNotices(sure, sight);
  }

  const suspicion = blankScores(players);
  const testimony = hear(sight, players, unsent);
  // The Fox knows nobody, so only wolves tell much.
  weighBallots(suspicion, sight, { friends: sure.herbivores, foes: wolves });
  weighTestimony(suspicion, testimony, sure, board, now.turn.phase.number);
  addToAll(suspicion, sure.predators & living, CERTAIN);
  addToAll(suspicion, sure.herbivores & living, -CERTAIN);
  return { suspicion, testimony, sure, living };
}
