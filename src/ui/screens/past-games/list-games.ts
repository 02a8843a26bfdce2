import type { EarlierGame } from '../../../client/earlier-games';
import type { ScoresView } from '../../../room/view/types';

export interface ListedGame extends Pick<EarlierGame, 'round' | 'game' | 'dealtAt'> {
  /** Its place among the room's finished games, from 1. It and `winner` are unknown for one too old to be listed. */
  number?: number;
  winner?: string;
  /** The winner's name, if the table invented it. */
  ownName?: string | undefined;
  /** Absent if this device never held the game. */
  open?: EarlierGame['open'] | undefined;
}

/** The games that the scores list, and any older ones that this device holds. The latest comes first. */
export function listGames({ games, played }: ScoresView, held: readonly EarlierGame[]): ListedGame[] {
  const all = new Map<number, ListedGame>(held.map((game) => [game.round, game]));
  for (const [index, game] of games.entries()) {
    all.set(game.round, { ...game, number: played - games.length + index + 1, open: all.get(game.round)?.open });
  }
  return [...all.values()].sort((a, b) => b.round - a.round);
}
