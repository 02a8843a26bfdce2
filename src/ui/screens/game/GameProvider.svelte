<!-- Tells the components inside it which game they show. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { provideGame, type LoadedGame } from './catalog';

  const { game, children }: { game: LoadedGame; children: Snippet } = $props();

  provideGame({
    get manifest() {
      return game.manifest;
    },
    get screens() {
      return game.screens;
    },
    get versions() {
      return game.versions;
    },
  });
</script>

{@render children()}
