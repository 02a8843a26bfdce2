import * as v from 'valibot';

/** A place at the table, counted from 0. */
export type Seat = number;

export const SeatSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(63));
const Word = v.pipe(v.string(), v.maxLength(24));
const Small = v.pipe(v.number(), v.integer(), v.minValue(-99), v.maxValue(99));

/** What a ballot names: a seat, or an answer such as `lock`. */
export const ChoiceSchema = v.union([SeatSchema, Word]);
export type Choice = v.InferOutput<typeof ChoiceSchema>;

const BallotSchema = v.strictObject({ vote: v.nullable(ChoiceSchema) });
/** A ballot is open to the whole table, unless the turn has a `secretBallot`. `null` takes it back. */
export type Ballot = v.InferOutput<typeof BallotSchema>;

const ActionSchema = v.strictObject({
  do: v.nullable(Word),
  on: v.optional(SeatSchema),
  to: v.optional(SeatSchema),
  delta: v.optional(Small),
  timer: v.optional(Small),
  /** Seats in order of preference. They are not targets. */
  prefer: v.optional(v.pipe(v.array(SeatSchema), v.maxLength(20))),
});
/** An action is secret. `do: null` takes it back. */
export type Action = v.InferOutput<typeof ActionSchema>;

export const MoveSchema = v.union([BallotSchema, ActionSchema]);
export type Move = Ballot | Action;

export interface Declaration<M extends Move = Move> {
  seat: Seat;
  move: M;
}

export const isBallot = (move: Move): move is Ballot => 'vote' in move;

/** In each phase a seat has one ballot and one action, each changed on its own. */
export const slotOf = (move: Move) => (isBallot(move) ? 'ballot' : 'action');

/** The queue after an accepted declaration: it replaces the seat's earlier one, and goes to the back. */
export function enqueue(queue: readonly Declaration[], next: Declaration): Declaration[] {
  const others = queue.filter(({ seat, move }) => seat !== next.seat || slotOf(move) !== slotOf(next.move));
  const takenBack = (isBallot(next.move) ? next.move.vote : next.move.do) === null;
  return takenBack ? others : [...others, next];
}

export const ballotsIn = (queue: readonly Declaration[]) =>
  queue.filter((declaration): declaration is Declaration<Ballot> => isBallot(declaration.move));

export const actionsIn = (queue: readonly Declaration[]) =>
  queue.filter((declaration): declaration is Declaration<Action> => !isBallot(declaration.move));
