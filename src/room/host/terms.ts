import * as v from 'valibot';
import type { Game } from '../../engine/core';
import { findGame } from '../device/device';
import type { Terms } from '../wire/entry';
import { livePace, PaceSchema, suitsGame } from '../wire/pace';

export const defaultTerms = (game: Game): Terms => ({
  game: game.id,
  rules: game.rules,
  setup: game.defaultSetup,
  pace: livePace(game),
});

export function areValidTerms(games: readonly Game[], terms: Terms): boolean {
  const game = findGame(games, terms);
  return !!game && v.is(game.setupSchema, terms.setup) && v.is(PaceSchema, terms.pace) && suitsGame(terms.pace, game);
}

/** The terms that a room last had for this game, or else its defaults. `earlier` has the latest first. */
export const termsFor = (game: Game, earlier: readonly Terms[]): Terms =>
  earlier.find((terms) => areValidTerms([game], terms)) ?? defaultTerms(game);
