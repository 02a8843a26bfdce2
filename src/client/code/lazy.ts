import type { Game } from '../../engine/core';
import type { Code } from '../../room/session/code';

/** Gives every version of one game's rules, or none if this release doesn't have the game. */
export type RulesLoader = (game: string) => Promise<readonly Game[]>;

/** Code that a browser fetches as it is needed. A guest gets the rules of one game, and a host gets everything. */
export function lazyCode(loadRules: RulesLoader): Code {
  const rules = new Map<string, readonly Game[]>();
  let complete: Code | undefined;

  return {
    games: () => complete?.games() ?? [...rules.values()].flat(),
    hosting: () => complete?.hosting() ?? null,
    has: (needs) => complete !== undefined || (!needs.hosting && needs.games.every((game) => rules.has(game))),
    async load(needs) {
      if (needs.hosting) complete = (await import('./complete')).completeCode;
      else await Promise.all(needs.games.map(async (game) => rules.set(game, await loadRules(game))));
    },
  };
}
