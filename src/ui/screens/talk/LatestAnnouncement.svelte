<!-- For the public screen. One made as a phase was closing stays up through the next, unless another follows it. -->
<script lang="ts">
  import type { PlayView } from '../../../room/view/types';
  import { MASTER } from '../../../room/wire/post';
  import { talk as t } from '../../locales/room';
  import { useGame } from '../game/catalog';
  import PostView from './PostView.svelte';
  import { castOfGame } from './sections';

  const { play }: { play: PlayView } = $props();
  const game = useGame();
  const lines = $derived(play.phases.slice(-2).flatMap(({ chat }) => chat.filter(({ by }) => by === MASTER)));
  const line = $derived(lines.at(-1));
</script>

{#if line}
  {#key line.id}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <section class="arrive" aria-label={t.announcement} tabindex="0">
      <PostView post={{ line, section: { lines, cast: castOfGame(game, play) } }} announces />
    </section>
  {/key}
{/if}

<style>
  section {
    max-height: 220px;
    overflow-y: auto;
    font-size: 1.1rem;
  }
</style>
