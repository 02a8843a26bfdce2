import type { GameId } from '../../engine/games';

/** Gives the page, and the browser's bars around it, a game's colours. */
export function applyTheme(game: GameId): void {
  const root = document.documentElement;
  if (root.dataset.theme === game) return;
  root.dataset.theme = game;
  const night = getComputedStyle(root).getPropertyValue('--night');
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', night);
}
