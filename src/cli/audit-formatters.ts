import { GAME_IDS } from '../engine/games';
import { withWords } from '../ui/locales/language';
import type { AuditFormatters } from '../ui/screens/game/audit-formatters';

/**
 * A game's formatters, if this release has that game. They are found by their file's name, because the games' manifests
 * lead to pictures and components, which Node can't load.
 */
export async function loadAuditFormatters(game: string): Promise<AuditFormatters | undefined> {
  const id = GAME_IDS.find((known) => known === game);
  if (!id) return undefined;
  const module = import(`../ui/games/${id}/audit-formatters.ts`) as Promise<{ auditFormatters: AuditFormatters }>;
  return (await withWords(module)).auditFormatters;
}
