<!-- How a season differs from the book, at a glance. -->
<script lang="ts">
  import type { Setup } from '../../../../engine/cabin';
  import { season as t } from '../words';
  import { differencesOf } from './differences';
  import { kindOf, withName } from './edit';

  const { setup, table }: { setup: Setup; table: number } = $props();
  const differences = $derived(differencesOf(setup, table));
  /** Once a preset has been changed, nothing is promised of its balance. */
  const isAsFitted = $derived(kindOf(withName(setup, '')) !== 'own');
</script>

{#if setup.preset}<p class="dim small">{isAsFitted ? t.fitted(table) : t.partlyFitted(table)}</p>{/if}
{#if differences.length > 0}
  <ul class="small" aria-label={t.differences}>
    {#each differences as difference (difference)}<li>{difference}</li>{/each}
  </ul>
{:else}
  <p class="dim small">{setup.preset ? t.sameAsBook : t.byTheBook}</p>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    text-align: start;
  }
  li {
    padding: 4px 10px;
    border-radius: 12px;
    background: var(--raised);
    line-height: 1.25;
  }
</style>
