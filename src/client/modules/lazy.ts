import type { Game } from '../../engine/core';
import type { Modules } from '../../room/session/modules';

/** Gives every version of one game's rules, or none if this release doesn't have the game. */
export type RulesLoader = (game: string) => Promise<readonly Game[]>;

/** Code that a browser fetches as it is needed. A guest gets the rules of one game, and a host gets everything. */
export function lazyModules(loadRules: RulesLoader): Modules {
  const rules = new Map<string, readonly Game[]>();
  let all: Modules | undefined;

  return {
    games: () => all?.games() ?? [...rules.values()].flat(),
    hosting: () => all?.hosting() ?? null,
    has: (needs) => all !== undefined || (!needs.hosting && needs.games.every((game) => rules.has(game))),
    async load(needs) {
      if (needs.hosting) all = (await import('./all')).allModules;
      else await Promise.all(needs.games.map(async (game) => rules.set(game, await loadRules(game))));
    },
  };
}
