/** What the view says of a game master, and what it shows to them alone. */
import type { Action, Choice, Seat, Shapes } from '../../engine/core';
import type { Replay } from '../audit/types';

/** The organiser who takes no seat and sees everything. */
export interface MasterView {
  key: string;
  name: string;
  isMe: boolean;
}

/** How regularly a seat's present holder has played. */
export interface Attendance {
  /** The closed phases in which they had something to declare, and neither declared anything nor got ready. */
  missed: number;
  /** How many of those came last, one after another. It is 0 once they have moved in the open phase. */
  missedInARow: number;
  /** The index of the last phase in which their device sent anything in the seat's name. Null if it never has. */
  lastSeen: number | null;
}

/** One seat in the open phase, with nothing hidden. */
export interface SeatOverview<S extends Shapes = Shapes> extends Attendance {
  /** What its player knows besides the board. */
  view: S['view'];
  /** Whose player speaks for it: its own, another seat's, or nobody. */
  speaker: Seat | null;
  /** Whether it has anything to declare in this phase. */
  canMove: boolean;
  /** The action and the ballot that would count if the phase closed now. */
  action: Action | null;
  vote: Choice | null;
}

export interface Overview<S extends Shapes = Shapes> {
  /** The rules' state in the open phase. */
  state: S['state'];
  seats: SeatOverview<S>[];
  /** The phases that have closed. It is a new object only when another one closes. */
  replay: Replay<S>;
  /** The announcements that will appear when the next phase opens, oldest first. */
  scheduled: {
    id: string;
    text: string;
    /** It has not left this device yet. */
    waiting: boolean;
    /** It has been withdrawn here, but word of that has not left this device, so the host would still publish it. */
    isLeaving: boolean;
  }[];
}
