<!-- The latest line of talk. It is always announced to screen readers, and is visible only in games with bots. -->
<script lang="ts">
  import type { PlayView } from '../../../room/view/types';
  import { MASTER } from '../../../room/wire/post';
  import { useGame } from '../game/catalog';
  import { authorOf, isOwn } from './conversation';
  import Excerpt from './Excerpt.svelte';
  import { castOfGame } from './sections';

  const { play, onclick }: { play: PlayView; onclick: () => void } = $props();
  const game = useGame();
  // An announcement has a place of its own.
  const line = $derived(play.now.chat.findLast(({ by }) => by !== MASTER));
  const post = $derived(line && { line, section: { lines: play.now.chat, cast: castOfGame(game, play) } });
</script>

<div aria-live="polite" aria-atomic="true">
  {#if post && play.bots.length > 0}
    <button class="column small" {onclick}>
      <Excerpt {post}><bdi class="author">{authorOf(post)}:</bdi></Excerpt>
    </button>
  {:else if post && !isOwn(post)}
    <p class="unseen">{authorOf(post)}: <Excerpt {post} /></p>
  {/if}
</div>

<style>
  button {
    display: block;
    min-height: 44px;
    border-bottom: 1px solid var(--raised);
    text-align: start;
  }
  .author {
    color: var(--accent);
    font-weight: 800;
  }
</style>
