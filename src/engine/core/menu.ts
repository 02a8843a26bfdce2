import { isBallot, type Action, type Choice, type Move, type Seat } from './move';

/** One action on a menu. Each list that is present gives the values allowed for the action's field of that name. */
export interface Offer {
  do: string;
  /** Why it can't be declared now, in the game's own vocabulary. */
  unavailable?: string;
  on?: Seat[];
  to?: Seat[];
  /** Set if `on` and `to` must differ. */
  distinct?: true;
  delta?: number[];
  timer?: number[];
  /** The only field that an action may leave out. */
  prefer?: Seat[];
}

/** All that one seat may declare in one phase. */
export interface Menu<O extends Offer = Offer> {
  /** What a ballot may name; empty when the seat has no vote. */
  ballot: Choice[];
  actions: O[];
}

export type Refusal = 'no-vote' | 'bad-choice' | 'no-such-action' | 'unavailable' | 'bad-target' | 'taken';

export const ACTION_FIELDS = ['on', 'to', 'delta', 'timer'] as const;

const allows = (values: number[] | undefined, value: number | undefined) =>
  value === undefined ? !values : (values?.includes(value) ?? false);

function fits(offer: Offer, action: Action): boolean {
  return (
    allows(offer.on, action.on) &&
    allows(offer.to, action.to) &&
    !(offer.distinct && action.on === action.to) &&
    allows(offer.delta, action.delta) &&
    allows(offer.timer, action.timer) &&
    (action.prefer?.every((seat) => offer.prefer?.includes(seat)) ?? true)
  );
}

/** Why a move is not on a menu, or null if it is. */
export function checkMove(menu: Menu, move: Move): Refusal | null {
  if (isBallot(move)) {
    if (menu.ballot.length === 0) return 'no-vote';
    return move.vote === null || menu.ballot.includes(move.vote) ? null : 'bad-choice';
  }
  if (move.do === null) return menu.actions.length > 0 ? null : 'no-such-action';
  const offer = menu.actions.find((candidate) => candidate.do === move.do);
  if (!offer) return 'no-such-action';
  if (offer.unavailable) return 'unavailable';
  return fits(offer, move) ? null : 'bad-target';
}
