/** Whom the game so far points to. */
import type { Cabin } from '../../engine/cabin';
import { above } from '../ballot';
import { add, addToAll, has, only, type Scores, type Seats } from '../seats';
import type { Glimpse, Sight } from '../types';
import { diaryOf, type Diary } from './diary';
import { weighTestimony } from './testimony';

/** As good as proven, by one's own eyes or by a witness in good standing. */
export const PROVEN = 3;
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
export function read(sight: Sight<Cabin>, now: Glimpse<Cabin>, alive: Seats): Diary {
  const { board, view } = now;
  const diary = diaryOf(sight, now, sight.phases.length - 1);
  const { suspicion, witnesses, found } = diary;
  const sure = { baddies: found.baddies, graduates: found.graduates };
  for (let seat = 0; seat < suspicion.length; seat++) {
    const side = board.characters[seat]?.side;
    if (side) sure[side] |= only(seat);
  }
  if (view.side === 'graduates' && view.role !== 'classmate') {
    for (const { seat, role } of witnesses) if (role === view.role && seat !== sight.seat) add(suspicion, seat, PROVEN);
  }
  weighTestimony(suspicion, witnesses, sure, alive);
  addToAll(suspicion, sure.baddies, CERTAIN);
  addToAll(suspicion, sure.graduates, -CERTAIN);
  const exposed = above(suspicion, PROVEN);
  if (exposed !== 0) weighBallots(suspicion, sight, exposed, board.day);
  return diary;
}
