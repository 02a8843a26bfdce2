<!-- The latest line of talk, kept in sight at the table, since bots say nothing aloud. -->
<script lang="ts">
  import type { PlayView } from '../../room/view/types';
  import { tellLine } from '../company/claims';
  import { useShowing } from '../screens';

  const { play, onclick }: { play: PlayView; onclick: () => void } = $props();
  const showing = useShowing();
  const line = $derived(play.now.chat.at(-1));
</script>

{#if line}
  <button class="column clip small" {onclick}>
    <bdi class="author">{play.names[line.by]}:</bdi>
    <bdi>{tellLine(showing, play, line).text}</bdi>
  </button>
{/if}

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
