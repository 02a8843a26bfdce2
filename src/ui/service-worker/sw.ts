// Keeps the app for offline use: every file but the languages', and all of each language that was chosen.
import { clientsClaim } from 'workbox-core';
import {
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  precacheAndRoute,
  type PrecacheEntry,
} from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CLIENT_ID } from '../app/notification-target';
import { KEEP_LANGUAGES, languageOfFile } from '../locales/storage';
import { languageKeeper } from './languages';
import { openRoomOf } from './notification-click';

declare const self: ServiceWorkerGlobalScope;

// The build writes the list of its files here.
const files = self.__WB_MANIFEST as PrecacheEntry[];
const languages = languageKeeper(
  self.registration,
  files.map(({ url }) => url).filter((url) => languageOfFile(url)),
);

precacheAndRoute(files.filter(({ url }) => !languageOfFile(url)));
cleanupOutdatedCaches();
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('index.html'), {
    denylist: [/\/network\.json$/, /\/schemas\/[\w-]+\.json$/],
  }),
);
registerRoute(
  ({ url }) => languageOfFile(url.pathname),
  // A module is requested with an Origin header, which the copy was fetched without.
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

// A version that lacks a chosen language fails to install, so it never replaces one that has it.
self.addEventListener('install', (event) => event.waitUntil(languages.keep()));
self.addEventListener('activate', (event) => event.waitUntil(languages.prune()));

self.addEventListener('message', (event) => {
  const type = (event.data as { type?: string } | null)?.type;
  // The page sends this when the player accepts an update. Earlier releases do too, so its name is fixed.
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  // Offline it fails, and the page asks again when the network is back.
  if (type === KEEP_LANGUAGES.type) event.waitUntil(languages.keep().catch(() => undefined));
  if (type === CLIENT_ID.type) event.ports[0]?.postMessage((event.source as Client).id);
});

self.addEventListener('notificationclick', openRoomOf);

// The first visit needs the worker too, for the chunks that it loads after the network has gone.
clientsClaim();
