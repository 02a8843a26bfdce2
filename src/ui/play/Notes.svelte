<!-- A faction's private channel. Anyone else gets the same box, as a notebook, so writing in it gives nobody away. -->
<script lang="ts">
  import { LIMITS } from '../../room/limits';
  import type { PlayView } from '../../room/view/types';
  import Composer from '../room/Composer.svelte';
  import Log from '../room/Log.svelte';
  import { useRoom } from '../room/open-room.svelte';
  import { t as roomWords } from '../room/words';
  import { t } from './words';

  interface Props {
    play: PlayView;
    /** Who reads them. */
    hint: string;
    closed?: string | null;
  }
  const { play, hint, closed = null }: Props = $props();
  const room = useRoom();
  const notes = $derived(play.phases.flatMap((phase) => phase.notes));
</script>

<section class="card" aria-label={t.notes}>
  <h2 class="eyebrow">{t.notes}</h2>
  <Log label={t.notes}>
    <p class="dim small hint">{hint}</p>
    {#each notes as note (note.id)}
      <p class="small">
        <bdi class="dim">{play.names[note.by]}:</bdi>
        <bdi>{note.text}</bdi>
        {#if note.waiting}<span class="dim hint">({roomWords.notSent})</span>{/if}
      </p>
    {/each}
  </Log>
  <Composer label={t.writeNote} most={LIMITS.noteLength} {closed} onsend={(text) => room.player.note(text)} />
</section>

<style>
  section {
    --log-height: 82px;
    gap: 6px;
    padding: 12px;
  }
  .hint {
    font-style: italic;
  }
</style>
