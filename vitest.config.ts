import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

/** These mock no module, so their files can share a process, and the code that it has already loaded and optimised. */
const SHARING = ['test/{engine,bots,room}/**/*.test.ts'];

export default defineConfig({
  plugins: [svelte()],
  test: {
    maxWorkers: '100%',
    setupFiles: 'test/support/seeded-randomness.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'isolated', include: ['test/**/*.test.ts'], exclude: SHARING } },
      { extends: true, test: { name: 'sharing', include: SHARING, isolate: false } },
    ],
  },
});
