<!-- A faction's private channel. Anyone else gets the same box, as a notebook, so writing in it gives nobody away.
     What it holds would, so that stays folded until it is asked for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { LIMITS } from '../../room/limits';
  import type { PlayView } from '../../room/view/types';
  import Composer from '../room/Composer.svelte';
  import Log from '../room/Log.svelte';
  import { useRoom } from '../room/open-room.svelte';
  import { t as roomWords } from '../room/words';
  import { t } from './words';

  interface Props {
    play: PlayView;
    /** Who reads them. It must be the same for every role. */
    hint: string;
    closed?: string | null;
  }
  const { play, hint, closed = null }: Props = $props();
  const room = useRoom();
  const notes = $derived(play.phases.flatMap((phase) => phase.notes));
  const index = $derived(play.now.index);
  let section: HTMLElement;
  let isOpen = $state(false);

  function send(text: string) {
    isOpen = true;
    return room.player.note(text);
  }

  $effect(() => {
    void index;
    untrack(() => (isOpen &&= section.querySelector('input:focus') !== null));
  });
</script>

<svelte:document onvisibilitychange={() => (isOpen = false)} />

<section class="card" aria-label={t.notes} bind:this={section}>
  <div class="row">
    <h2 class="eyebrow grow">{t.notes}</h2>
    <button class="button quiet small" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      {isOpen ? t.hideNotes : t.showNotes}
    </button>
  </div>
  {#if isOpen}<Log label={t.notes}>
      {#each notes as note (note.id)}
        <p class="small">
          <bdi class="dim">{play.names[note.by]}:</bdi>
          <bdi>{note.text}</bdi>
          {#if note.waiting}<span class="dim hint">({roomWords.notSent})</span>{/if}
        </p>
      {:else}<p class="dim small hint">{t.noNotes}</p>{/each}
    </Log>{:else}<p class="dim small hint folded">{hint}</p>{/if}
  <Composer name="note/{play.id}/{play.seat}" label={t.writeNote} most={LIMITS.noteLength} {closed} onsend={send} />
</section>

<style>
  section {
    --log-height: 82px;
    gap: 6px;
    padding: 12px;
  }
  button {
    margin-block: -10px;
    margin-inline-end: -10px;
  }
  /* As high as the log, so that opening it doesn't push the input away. */
  .folded {
    min-height: var(--log-height);
  }
  .hint {
    font-style: italic;
  }
</style>
