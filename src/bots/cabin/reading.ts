/** Whom the game so far points to. */
import type { Cabin } from '../../engine/cabin';
import type { Dice } from '../../engine/core';
import { above } from '../ballot';
import { add, addToAll, has, only, setOf, sizeOf, type Scores, type Seats } from '../seats';
import type { Glimpse, Sight } from '../types';
import { beliefsAt } from './history';
import { PROVEN, type Mind } from './mind';
import { aliveOn, keepOnly } from './plans';
import { claimantsOf, copiesOf, weighTestimony } from './testimony';

const CERTAIN = 8;

/** Voting to lock up someone who has since been exposed speaks well of the voter, and voting to free them ill. */
function weighBallots(suspicion: Scores, { phases }: Sight<Cabin>, exposed: Seats, today: number): void {
  for (const { turn, ballots, board } of phases) {
    if (turn.phase.kind !== 'morning' || board.day === today) continue;
    for (const { seat: by, vote } of ballots) {
      if (typeof vote !== 'number' || by === vote) continue;
      if (has(exposed, vote)) add(suspicion, by, board.question === 'lock' ? -0.2 : 0.8);
      else if (has(exposed, by) && board.question === 'lock') add(suspicion, vote, -0.4);
    }
  }
}

/** A graduate uses all that it knows. A baddie reads the game as an onlooker would, to see how it looks to the rest. */
export function mindOf(sight: Sight<Cabin>, now: Glimpse<Cabin>, dice: Dice): Mind {
  const { board, view } = now;
  const beliefs = beliefsAt(sight, now, sight.phases.length - 1);
  const { season, suspicion, witnesses, sleuths, found, plans, spent, yesterday } = beliefs;
  const alive = aliveOn(now);
  const sure = { baddies: found.baddies, graduates: found.graduates };
  for (let seat = 0; seat < suspicion.length; seat++) {
    const side = board.characters[seat]?.side;
    if (side) sure[side] |= only(seat);
  }
  const impostors = view.side === 'graduates' ? claimantsOf(witnesses, view.role) & ~only(sight.seat) : 0;
  // This seat holds one of the role's cards, so if as many others claim it as there are cards, one of them lies.
  const copies = copiesOf(season, view.role);
  if (impostors !== 0 && sizeOf(impostors) >= copies) addToAll(suspicion, impostors, PROVEN / Math.max(1, copies));
  weighTestimony(suspicion, witnesses, sure, alive, sleuths, season);
  addToAll(suspicion, sure.baddies, CERTAIN);
  addToAll(suspicion, sure.graduates, -CERTAIN);
  const exposed = above(suspicion, PROVEN);
  if (exposed !== 0) weighBallots(suspicion, sight, exposed, board.day);

  const closet = setOf(board.closet);
  const free = alive & ~closet;
  keepOnly(plans, free);
  const gang = setOf(view.baddies);
  // Spreading the beliefs in here would slow the simulator a great deal.
  return {
    season,
    suspicion,
    witnesses,
    found,
    plans,
    spent,
    yesterday,
    seat: sight.seat,
    sight,
    now,
    dice,
    free,
    closet,
    gang,
    sleuths,
  };
}
