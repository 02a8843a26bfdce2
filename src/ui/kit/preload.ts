/** Fetches all of a game's cards. One fetched only when its owner looks would tell the server their role, and be late. */
export function preload(pictures: readonly string[]): void {
  // The service worker has them all, and tells the server nothing.
  if (navigator.serviceWorker?.controller) return;
  for (const src of pictures) Object.assign(new Image(), { src });
}
