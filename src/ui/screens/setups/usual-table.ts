import type { Game } from '../../../engine/core';

/**
 * The size of table nearest to `wanted` that a setup can be dealt to, and of two the larger. If there is none, it is
 * `wanted` itself.
 */
export function usualTable(game: Pick<Game, 'players' | 'setupProblem'>, setup: unknown, wanted: number): number {
  const { min, max } = game.players;
  const sizes = Array.from({ length: max - min + 1 }, (_, at) => max - at);
  const nearestFirst = sizes.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  return nearestFirst.find((size) => game.setupProblem(setup, size) === null) ?? wanted;
}
