/**
 * Holds a phase's outcome against the one that the players' signed times would have given. A difference proves nothing,
 * since a slow network makes the same one as a host that picks the order.
 */
import { enqueue, noticesFor, refusalOf, slotOf, type Declaration, type Move, type Seat } from '../../engine/core';
import type { Referee } from '../host/referee';
import type { PhaseRecord } from '../record/record';
import { same } from '../wire/same';

/** A move that its player signed. */
export interface SignedMove {
  seat: Seat;
  move: Move;
  at: number;
}

/** Guests learn the host's clock over the network, so moves that are closer than this have no order to speak of. */
const CLOCK_ERROR_MS = 250;

const isSignedLater = (one: SignedMove, other: SignedMove) => one.at - other.at > CLOCK_ERROR_MS;

/** What would have stood, had the host judged these moves in this order. */
function queueOf(referee: Referee, phase: PhaseRecord, moves: readonly SignedMove[]): Declaration[] {
  const { state } = referee.opening(phase);
  const latest = new Map<string, number>();
  return moves.reduce<Declaration[]>((queue, { seat, move, at }) => {
    const slot = `${seat}/${slotOf(move)}`;
    if (at <= (latest.get(slot) ?? -1) || refusalOf(referee.game, state, queue, { seat, move })) return queue;
    latest.set(slot, at);
    return enqueue(queue, { seat, move });
  }, []);
}

/** The outcome, without the news that only repeats the ballots. */
function gistOf(referee: Referee, phase: PhaseRecord, moves: readonly SignedMove[]): unknown {
  const { game, table } = referee;
  const { state, events } = referee.resolve(phase, queueOf(referee, phase, moves));
  return [game.gist?.(state) ?? state, table.seats.map((_, seat) => noticesFor(events, seat))];
}

/** `moves` with one of them, or a new one, put ahead of all that were signed later. */
function inItsTime(moves: readonly SignedMove[], one: SignedMove): SignedMove[] {
  const others = moves.filter((move) => move !== one);
  const place = others.findIndex((other) => isSignedLater(other, one));
  return others.toSpliced(place < 0 ? others.length : place, 0, one);
}

/**
 * The moves that changed the outcome by ranking behind later ones, or by having no receipt. `receipted` is in the
 * order of the receipts. Where no one move did it alone, they are all named.
 */
export function decisiveMoves(
  referee: Referee,
  phase: PhaseRecord,
  receipted: readonly SignedMove[],
  missing: readonly SignedMove[],
): SignedMove[] {
  const overtaken = receipted.filter((one, place) =>
    receipted.slice(0, place).some((other) => isSignedLater(other, one)),
  );
  const suspects = [...overtaken, ...missing];
  if (suspects.length === 0) return [];
  const actual = gistOf(referee, phase, receipted);
  const changes = (moves: readonly SignedMove[]) => !same(gistOf(referee, phase, moves), actual);
  const asSigned = suspects.toSorted((a, b) => a.at - b.at).reduce<readonly SignedMove[]>(inItsTime, receipted);
  if (!changes(asSigned)) return [];
  const alone = suspects.filter((one) => changes(inItsTime(receipted, one)));
  return alone.length > 0 ? alone : suspects;
}
