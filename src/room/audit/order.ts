/**
 * Compares a phase's outcome with the one it would have had if moves had ranked by the times that their players signed.
 * A difference is reported but proves nothing: a slow network has the same effect as a host that picks the order.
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

/** Guests learn the host's clock over the network, so signed times that are closer than this count as equal. */
const CLOCK_ERROR_MS = 250;

const isSignedLater = (one: SignedMove, other: SignedMove) => one.at - other.at > CLOCK_ERROR_MS;

/** The declarations that would have counted, had the host judged these moves in this order. */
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

/**
 * The state and the private notices that these moves lead to. The news is left out, since it repeats the ballots'
 * order.
 */
function gistOf(referee: Referee, phase: PhaseRecord, moves: readonly SignedMove[]): unknown {
  const { game, table } = referee;
  const { state, events } = referee.resolve(phase, queueOf(referee, phase, moves));
  return [game.gist?.(state) ?? state, table.seats.map((_, seat) => noticesFor(events, seat))];
}

/** `moves`, with `one` moved or inserted ahead of the first move that was signed later. */
function inItsTime(moves: readonly SignedMove[], one: SignedMove): SignedMove[] {
  const others = moves.filter((move) => move !== one);
  const place = others.findIndex((other) => isSignedLater(other, one));
  return others.toSpliced(place < 0 ? others.length : place, 0, one);
}

/**
 * The moves that changed the outcome by ranking behind later ones, or by having no receipt. `receipted` is in the order
 * of the receipts. If no single move makes the difference, all of the delayed ones are returned.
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
