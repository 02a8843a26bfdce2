<!-- What a pick does tonight, and what the pack is up to. It is shown only while it is held. -->
<script lang="ts">
  import type { Forest } from '../../../engine/forest/types';
  import type { PlayView } from '../../../room/view/types';
  import TipSlot from '../../screens/play/TipSlot.svelte';
  import { namesOf } from './formatters';
  import { t } from './words';

  const { play }: { play: PlayView<Forest> } = $props();
  const { view, voices, picks, notes } = $derived(play.now);
  const offer = $derived(voices[0]?.menu.actions[0]);
  const mates = $derived(view?.pack.filter((seat) => seat !== play.seat) ?? []);
  const note = $derived(notes.findLast(({ mine }) => !mine));
</script>

<div class="card centered">
  {#if offer}<h2>{t.prompts[offer.do]}</h2>{/if}
  {#if mates.length > 0}<strong>{t.pack(namesOf(play, mates))}</strong>{/if}
  {#each picks as { seat, action } (seat)}
    {#if action.on !== undefined}<p>{t.picks(namesOf(play, [seat]), namesOf(play, [action.on]))}</p>{/if}
  {/each}
  {#if note}<p class="small note"><bdi class="dim">{play.names[note.by]}:</bdi> <bdi>{note.text}</bdi></p>{/if}
  <TipSlot {play} place="held" />
</div>

<style>
  /* A held card can't be scrolled. The whole note is among the notes. */
  .note {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
</style>
