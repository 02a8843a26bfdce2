import type { Game } from '../../../engine/core';
import { findGame } from '../../../room/device/device';
import type { Stage } from '../../../room/view/types';

/** The rules of a lobby or a running game, for a schedule: their last day is that of this setup and this table. */
export function scheduledGame(versions: readonly Game[], stage: Stage): Game | undefined {
  if (stage.kind !== 'lobby' && stage.kind !== 'play') return undefined;
  const game = findGame(versions, stage.terms);
  if (!game) return undefined;
  const players = Math.max(game.players.min, stage.kind === 'lobby' ? stage.players : stage.play.names.length);
  return { ...game, phasesAfter: (phase) => game.phasesAfter?.(phase, stage.terms.setup, players) ?? [] };
}
