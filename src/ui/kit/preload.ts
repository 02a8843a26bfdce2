/** Fetches all of a game's role pictures. Fetching only the player's own would tell the web server their role. */
export function preload(pictures: readonly string[]): void {
  // The service worker has them all, and tells the server nothing.
  if (navigator.serviceWorker?.controller) return;
  for (const src of pictures) Object.assign(new Image(), { src });
}
