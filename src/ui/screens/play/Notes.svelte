<!-- A faction's private channel. Anyone else gets the same box, as a notebook, so writing in it gives nobody away.
     The notes themselves would, so they stay hidden until the player asks for them. -->
<script lang="ts">
  import { LIMITS } from '../../../room/wire/limits';
  import type { PlayView } from '../../../room/view/types';
  import { play as t, room as roomWords } from '../../locales/room';
  import Composer from '../talk/Composer.svelte';
  import Log from '../talk/Log.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import { Privacy } from './privacy.svelte';
  import PrivacyToggle from './PrivacyToggle.svelte';

  interface Props {
    play: PlayView;
    /** Who reads them. It must be the same for every role. */
    hint: string;
    closed?: string | null;
    /** Given where the same button shows other secrets too. */
    privacy?: Privacy | undefined;
  }
  const { play, hint, closed = null, privacy: shared }: Props = $props();
  const room = useRoom();
  const notes = $derived(play.phases.flatMap((phase) => phase.notes));
  const own = new Privacy(() => play.now.index);
  const privacy = $derived(shared ?? own);

  function send(text: string) {
    privacy.show();
    return room.player.note(text);
  }
</script>

<section class={['card', { hidden: !privacy.isShown }]} aria-label={t.notes}>
  <PrivacyToggle title={t.notes} {privacy} />
  {#if privacy.isShown}
    <Log label={t.notes}>
      {#each notes as note (note.id)}
        <p class="small">
          <bdi class="dim">{play.names[note.by]}:</bdi>
          <bdi>{note.text}</bdi>
          {#if note.waiting}<span class="dim hint">({roomWords.notSent})</span>{/if}
        </p>
      {:else}<p class="dim small hint">{t.noNotes}</p>{/each}
    </Log>
  {:else}
    <p class="dim small hint folded">{hint}</p>
  {/if}
  <Composer
    name="note/{play.id}/{play.seat}"
    label={t.writeNote}
    maxLength={LIMITS.noteLength}
    {closed}
    onsend={send}
  />
</section>

<style>
  section {
    --log-height: 82px;
    gap: 6px;
    padding: 12px;
  }
  /* As high as the log, so that opening it doesn't push the input away. */
  .folded {
    min-height: var(--log-height);
  }
  /* An unsent note is as secret as a sent one. */
  .hidden :global(input:not(:focus, :placeholder-shown)) {
    -webkit-text-security: disc;
  }
  .hint {
    font-style: italic;
  }
</style>
