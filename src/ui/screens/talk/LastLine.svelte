<!-- The latest line of talk. It is always announced to screen readers, and is visible only in games with bots. -->
<script lang="ts">
  import type { PlayView } from '../../../room/view/types';
  import { useGame } from '../game/catalog';
  import { formatLine } from './claims';

  const { play, onclick }: { play: PlayView; onclick: () => void } = $props();
  const game = useGame();
  const line = $derived(play.now.chat.at(-1));
</script>

<div aria-live="polite" aria-atomic="true">
  {#if line && play.bots.length > 0}
    <button class="column clip small" {onclick}>
      <bdi class="author">{play.names[line.by]}:</bdi>
      <bdi>{formatLine(game, play, line).text}</bdi>
    </button>
  {:else if line && !line.mine}
    <p class="unseen">{play.names[line.by]}: {formatLine(game, play, line).text}</p>
  {/if}
</div>

<style>
  button {
    display: block;
    min-height: 36px;
    border-bottom: 1px solid var(--raised);
    text-align: start;
  }
  .author {
    color: var(--accent);
    font-weight: 800;
  }
</style>
