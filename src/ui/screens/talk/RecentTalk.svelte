<!-- The last of what was said in the open in this phase, on a screen that nobody scrolls. Long posts are cut short. -->
<script lang="ts">
  import type { PlayView } from '../../../room/view/types';
  import { MASTER } from '../../../room/wire/post';
  import { play as t } from '../../locales/room';
  import { useGame } from '../game/catalog';
  import PostView from './PostView.svelte';
  import { castOfGame } from './sections';

  const { play, maxLines = 20 }: { play: PlayView; maxLines?: number } = $props();
  const game = useGame();
  const lines = $derived(play.now.chat.filter(({ by }) => by !== MASTER).slice(-maxLines));
  const section = $derived({ lines, cast: castOfGame(game, play) });
  const posts = $derived(lines.map((line) => ({ line, section })));
</script>

{#if posts.length > 0}
  <div role="log" aria-label={t.tabs.chat}>
    {#each posts as post, i (post.line.id)}<PostView {post} previous={posts[i - 1]} />{/each}
  </div>
{/if}

<style>
  div :global(.text) {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
</style>
