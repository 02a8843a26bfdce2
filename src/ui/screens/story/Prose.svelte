<!-- A sentence of the story, with each player's name in their side's colour. -->
<script lang="ts">
  import Sentence from '../../kit/Sentence.svelte';
  import type { Figure } from '../game/story';
  import { piecesOf } from './passages';

  const { text, cast }: { text: string; cast: Figure[] } = $props();
</script>

{#each piecesOf(text, cast) as { text: piece, figure, isIsolated }, at (at)}
  {#if figure}<bdi class="name" style:color="var(--{figure.ink})">
      <Sentence text={piece} />
    </bdi>{:else if isIsolated}<bdi class="term">{piece}</bdi>{:else}{piece}{/if}
{/each}

<style>
  .name {
    font-weight: 800;
  }
  /* The name of a table's own role may be one word that is wider than the line. */
  .term {
    overflow-wrap: anywhere;
  }
</style>
