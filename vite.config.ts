import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunkGroups } from './scripts/chunks';
import { contentSecurityPolicy } from './scripts/content-security-policy';
import { dataLicenses } from './scripts/data-licenses';
import { devRelay } from './scripts/dev-relay';
import { headStart } from './scripts/head-start';
import { icons } from './scripts/icons';
import { linkPreview } from './scripts/link-preview';
import { locales } from './scripts/locales';

const NIGHT = '#0b1512';
const LICENSES = 'licenses.md';

export default defineConfig({
  base: './',
  build: {
    // The oldest browsers that the READMEs name. public/browser-check.js turns older ones away.
    target: ['chrome111', 'firefox115', 'safari16.4', 'ios16.4'],
    // The licences of the libraries in the bundle go with it.
    license: { fileName: LICENSES },
    // The page's policy allows no `data:` address.
    assetsInlineLimit: 0,
    // Every browser that the app runs in has it.
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: chunkGroups } } },
  },
  worker: {
    rolldownOptions: {
      // A service worker's address must outlast releases, and lie above its scope.
      output: { entryFileNames: ({ name }) => (name === 'reminder-worker' ? '[name].js' : 'assets/[name]-[hash].js') },
    },
  },
  // nostr-tools pins an older copy of it.
  resolve: { dedupe: ['@noble/hashes'] },
  plugins: [
    svelte(),
    icons(),
    devRelay(),
    contentSecurityPolicy(),
    linkPreview(),
    locales(),
    headStart(),
    dataLicenses(LICENSES),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/ui/service-worker',
      filename: 'sw.ts',
      // A new version waits until the player agrees, so it never interrupts a game.
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'Nightwood',
        short_name: 'Nightwood',
        description: 'A game master for hidden-role games that lives in the browser',
        lang: 'en',
        categories: ['games'],
        start_url: './',
        scope: './',
        display: 'standalone',
        theme_color: NIGHT,
        background_color: NIGHT,
        screenshots: [
          {
            src: 'screenshot-phone.jpg',
            sizes: '390x844',
            type: 'image/jpeg',
            form_factor: 'narrow',
            label: 'A vote in Forest Fuss',
          },
          {
            src: 'screenshot-table.jpg',
            sizes: '1280x720',
            type: 'image/jpeg',
            form_factor: 'wide',
            label: 'The table screen',
          },
        ],
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      injectManifest: {
        rollupFormat: 'iife',
        // Not network.json: a site's owner edits it without building again.
        globPatterns: ['**/*.{html,js,css,woff2,svg,png,webp}'],
        // The system fetches these once, when the app is installed.
        globIgnores: ['icon-*512.png', 'apple-touch-icon.png'],
      },
    }),
  ],
});
