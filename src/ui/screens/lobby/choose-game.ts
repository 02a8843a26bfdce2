import type { Game } from '../../../engine/core';
import { termsFor } from '../../../room/host/terms';
import type { Terms } from '../../../room/wire/entry';

/**
 * The terms that choosing a game sets. A room of format 1 may have apps that know only its first rules, so there the
 * choice moves to no newer rules than the room last had for that game. Both lists have the latest first.
 */
export function termsOnChoosing(
  versions: readonly [Game, ...Game[]],
  earlier: readonly Terms[],
  format: number,
): Terms {
  const [newest] = versions;
  const last = earlier.find(({ game }) => game === newest.id);
  const known = versions.find(({ rules }) => rules === last?.rules) ?? versions.at(-1);
  return termsFor((format === 1 && known) || newest, earlier);
}
