<!-- The seasons saved on this device. -->
<script lang="ts">
  import Trash from 'lucide-static/icons/trash-2.svg?icon';
  import type { Setup } from '../../../../engine/cabin';
  import Confirm from '../../../kit/Confirm.svelte';
  import SavedRow from '../../../kit/SavedRow.svelte';
  import { isolated } from '../../../locales/format';
  import { season as seasonWords } from '../words';
  import { differencesOf, nameOf } from './differences';
  import { deleteSeason, savedSeasons } from './saved';
  import { editor as t } from './words';

  const { table, onchoose }: { table: number; onchoose: (setup: Setup) => unknown } = $props();

  let seasons = $state.raw(savedSeasons());
  let doomed = $state.raw<Setup | null>(null);

  /** Seasons may share a name, and this tells them apart. */
  const summaryOf = (setup: Setup) =>
    [...(setup.preset ? [seasonWords.titles[setup.preset]] : []), ...differencesOf(setup, table)].join(' · ') ||
    seasonWords.titles.book;

  function remove(setup: Setup) {
    deleteSeason(setup);
    seasons = savedSeasons();
  }
</script>

<svelte:window onstorage={() => (seasons = savedSeasons())} />

<h3>{t.saved}</h3>
{#if seasons.length > 0}
  <ul class="stack" aria-label={t.saved}>
    {#each seasons as setup (setup)}
      <SavedRow name={nameOf(setup)} summary={summaryOf(setup)} onchoose={() => onchoose(setup)}>
        <button class="round dim" aria-label={t.deleteOne(nameOf(setup))} onclick={() => (doomed = setup)}>
          <Trash size={18} />
        </button>
      </SavedRow>
    {/each}
  </ul>
{:else}
  <p class="dim small">{t.noneSaved}</p>
{/if}

{#if doomed}
  {const setup = $derived(doomed)}
  <Confirm
    title={t.deleteAsk(isolated(nameOf(setup)))}
    text={summaryOf(setup)}
    action={t.delete}
    onconfirm={() => remove(setup)}
    onclose={() => (doomed = null)}
  />
{/if}

<style>
  ul {
    --gap: 6px;
  }
</style>
