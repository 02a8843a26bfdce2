<!-- The night's held card: what the game has to say of this player's move and partners, then their last note. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PlayView } from '../../../room/view/types';
  import HeldCard from './HeldCard.svelte';

  const { play, children }: { play: PlayView; children: Snippet } = $props();
  const note = $derived(play.now.notes.findLast(({ mine }) => !mine));
</script>

<HeldCard {play}>
  {@render children()}
  {#if note}<p class="small note"><bdi class="dim">{play.names[note.by]}:</bdi> <bdi>{note.text}</bdi></p>{/if}
</HeldCard>

<style>
  /* A held card should be read at a glance. The whole note is among the notes. */
  .note {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
</style>
