import type { Claim } from '../../../engine/core';
import type { Line } from '../../../room/view/types';
import { isolated } from '../../locales/format';
import { bots as t } from '../../locales/room';
import type { LoadedGame } from '../game/catalog';

/** `turn` picks among sentences that say the same, so that a table of bots doesn't sound like one voice. */
export function formatClaim({ screens }: LoadedGame, names: string[], claim: Claim, turn = 0): string {
  const { roles, sides, plans } = screens.claimable;
  const name = 'seat' in claim ? isolated(names[claim.seat] ?? '?') : '';
  // Another client may claim what this game has no word for.
  switch (claim.kind) {
    case 'role':
      return roles.includes(claim.role) ? screens.claims.role(claim.role) : '…';
    case 'checked':
      return sides.includes(claim.side) ? t.checked(screens.claims.side(name, claim.side)) : '…';
    case 'plan':
      return plans.includes(claim.do) ? t.plan(screens.claims.action(claim.do)) : '…';
    default: {
      const sentences = claim.kind === 'suspect' ? t.suspects : t.trusts;
      return sentences[turn % sentences.length]?.(name) ?? '';
    }
  }
}

/** A line of talk, with any claim put into this device's language. A person's claim is worded as on its button. */
export const formatLine = (game: LoadedGame, { names, bots }: { names: string[]; bots: number[] }, line: Line): Line =>
  line.claim
    ? { ...line, text: formatClaim(game, names, line.claim, bots.includes(line.by) ? line.id.charCodeAt(0) : 0) }
    : line;
