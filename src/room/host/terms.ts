import * as v from 'valibot';
import type { Game } from '../../engine/core';
import { findGame, RoomError, type Device } from '../device/device';
import type { Terms } from '../wire/entry';
import { hoursProblem, livePace, PaceSchema, suitsGame } from '../wire/pace';

export const defaultTerms = (game: Game): Terms => ({
  game: game.id,
  rules: game.rules,
  setup: game.defaultSetup,
  pace: livePace(game),
});

function areValidTerms(games: readonly Game[], terms: Terms): boolean {
  const game = findGame(games, terms);
  return !!game && v.is(game.setupSchema, terms.setup) && v.is(PaceSchema, terms.pace) && suitsGame(terms.pace, game);
}

/** Throws a `RoomError` that says why this room can't have these terms, if it can't. */
export function checkTerms({ games, ledger }: Device, terms: Terms): void {
  const game = findGame(games, terms);
  const hours = v.is(PaceSchema, terms.pace) && terms.pace.kind === 'classic' && terms.pace.hours;
  if (game && hours) {
    // A room with no lobby yet will begin in format 2.
    const isOld = ledger.format === 1 && ledger.record.rounds.length > 0;
    const problem = isOld ? 'fixed-hours' : hoursProblem(game, hours);
    if (problem) throw new RoomError(problem);
  }
  if (!areValidTerms(games, terms)) throw new RoomError('bad-terms');
}

/**
 * The terms that a room last had for this game, under whichever rules, or else its defaults. `earlier` has the latest
 * first.
 */
export const termsFor = (game: Game, earlier: readonly Terms[]): Terms =>
  earlier.map((terms) => ({ ...terms, rules: game.rules })).find((terms) => areValidTerms([game], terms)) ??
  defaultTerms(game);
