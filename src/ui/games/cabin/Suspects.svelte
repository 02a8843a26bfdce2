<script lang="ts">
  import Avatar from '../../screens/members/Avatar.svelte';
  import Banner from '../../kit/Banner.svelte';
  import type { Dossier } from './dossier.svelte';
  import Pips from './Pips.svelte';
  import { nameOf, type Play } from './formatters';
  import { t } from './words';

  const { play, dossier }: { play: Play; dossier: Dossier } = $props();
  const { characters, closet } = $derived(play.now.board);
</script>

<p class="dim small">{t.suspectsHint}</p>
{#if !dossier.isSaved}<div class="warning"><Banner title={t.notSaved} text={t.notSavedHint} /></div>{/if}
{#each characters as { alive, trust }, seat (seat)}
  {const name = $derived(play.names[seat] ?? '')}
  {const about = $derived(play.characters[seat]?.about)}
  <section class="stack">
    <div class="row">
      <Avatar {name} place={seat} size={28} />
      <strong class="grow clip"><bdi>{name}</bdi></strong>
      {#if closet.includes(seat)}<span class="bad small">{t.inCloset}</span>{/if}
      {#if alive}<Pips {trust} />{:else}<span class="dim small">{t.dead}</span>{/if}
    </div>
    {#if about}<p class="dim small about" dir="auto">{about}</p>{/if}
    <textarea
      class="field"
      rows="2"
      aria-label={t.noteOn(nameOf(play, seat))}
      placeholder={t.notePlaceholder}
      bind:value={() => dossier.read(seat), (text) => dossier.write(seat, text)}></textarea>
  </section>
{/each}

<style>
  section {
    --gap: 4px;
  }
  .about {
    overflow: clip;
    white-space: pre-line;
  }
  .warning {
    position: sticky;
    z-index: 1;
    top: 0;
  }
  textarea {
    background: var(--surface);
    field-sizing: content;
    resize: none;
  }
</style>
