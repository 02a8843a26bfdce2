/** Whom the game so far points to. */
import type { Cabin } from '../../engine/cabin';
import type { Dice, Seat } from '../../engine/core';
import { above } from '../ballot';
import { stir } from '../dice';
import { add, has, only, setOf, sizeOf, type Seats } from '../seats';
import { temperamentOf } from '../temperament';
import type { Glimpse, Sight } from '../types';
import { takeOverStory } from './clone';
import { weigh } from './evidence';
import { beliefsAt } from './history';
import { PROVEN, type Mind } from './mind';
import { aliveOn, keepOnly } from './plans';
import { claimantsOf, copiesOf, weighTestimony } from './testimony';

const CERTAIN = 8;

/** Voting to lock up someone who has since been exposed speaks well of the voter, and voting to free them ill. */
function weighBallots(mind: Mind, exposed: Seats): void {
  for (const { turn, ballots, board } of mind.sight.phases) {
    if (turn.phase.kind !== 'morning' || board.day === mind.now.board.day) continue;
    for (const { seat: by, vote } of ballots) {
      if (typeof vote !== 'number' || by === vote) continue;
      if (board.question !== 'lock') {
        if (has(exposed, vote)) weigh(mind, only(by), 0.8, { kind: 'freed', seat: vote, day: board.day });
      } else if (has(exposed, vote)) add(mind.suspicion, by, -0.2);
      else if (has(exposed, by)) add(mind.suspicion, vote, -0.4);
    }
  }
}

/** This seat holds one of its role's cards, so if as many others claim it as there are cards, one of them lies. */
function weighImpostors(mind: Mind, role: string): void {
  const impostors = claimantsOf(mind.witnesses, role) & ~only(mind.seat);
  const copies = copiesOf(mind.season, role);
  if (sizeOf(impostors) >= copies) weigh(mind, impostors, PROVEN / Math.max(1, copies), { kind: 'my-role' });
}

/**
 * A graduate uses all that it knows. A baddie reads the game as an onlooker would, to see how it looks to the rest. So
 * does a clone, which must show nothing that only its cloner knows. `seat` is the player's own, or their clone's.
 */
export function mindOf(sight: Sight<Cabin>, now: Glimpse<Cabin>, seat: Seat, dice: Dice): Mind {
  const { board, view } = now;
  const isClone = seat !== sight.seat;
  const beliefs = beliefsAt(sight, now, sight.phases.length - 1, isClone || view.side === 'baddies');
  const role = isClone ? takeOverStory(beliefs, sight, seat) : view.role;
  const { season, suspicion, clues, spoken, witnesses, sleuths, found, plans, spent, yesterday } = beliefs;
  const alive = aliveOn(now);
  const closet = setOf(board.closet);
  const baddies = setOf(view.baddies);
  // Spreading the beliefs in here would slow the simulator a great deal.
  const mind: Mind = {
    season,
    suspicion,
    clues,
    spoken,
    witnesses,
    sleuths,
    found,
    plans,
    spent,
    yesterday,
    seat,
    role,
    temperament: temperamentOf(sight, seat),
    mood: stir(stir(sight.salt ?? 0, seat), board.day) >> 2,
    sight,
    now,
    dice,
    free: alive & ~closet,
    closet,
    gang: isClone ? 0 : baddies,
    friends: isClone ? baddies | only(sight.seat) : baddies,
  };
  keepOnly(plans, mind.free);

  const sure = { baddies: found.baddies, graduates: found.graduates };
  for (let other = 0; other < suspicion.length; other++) {
    const side = board.characters[other]?.side;
    if (side) sure[side] |= only(other);
  }
  if (role !== null && mind.gang === 0) weighImpostors(mind, role);
  weighTestimony(mind, sure, alive);
  // Sides are revealed only by death, and nobody gives an opinion of the dead.
  weigh(mind, sure.baddies, CERTAIN, { kind: 'my-finding' });
  weigh(mind, sure.graduates, -CERTAIN, { kind: 'found-clear' });
  const exposed = above(suspicion, PROVEN);
  if (exposed !== 0) weighBallots(mind, exposed);
  return mind;
}
