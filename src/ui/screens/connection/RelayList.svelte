<!-- The relays in use, and what is wrong with any of them. -->
<script lang="ts">
  import type { RelayStatus } from '../../../sync/types';
  import { connection as t } from '../../locales/room';
  import Quote from './Quote.svelte';
  import { nameOf, relayReport, troubleOf } from './route';

  const { relays, hasMailbox }: { relays: RelayStatus[]; hasMailbox: boolean } = $props();
  const inUse = $derived(relays.filter(({ role }) => role !== 'watched'));
</script>

{#if inUse.length > 0}
  <ul class="small" aria-label={t.relays}>
    {#each inUse as relay (relay.url)}
      {const report = $derived(relayReport(relay, hasMailbox))}
      {const trouble = $derived(troubleOf(relay, hasMailbox))}
      <li>
        <div class="row">
          <bdi class="grow clip dim">{nameOf(relay.url)}</bdi>
          <span
            class={{
              good: ['up', 'ready'].includes(report),
              bad: ['down', 'refusing', 'withholding'].includes(report),
            }}
          >
            {relay.role === 'spare' ? t.spare(t.relay[report]) : t.relay[report]}
          </span>
        </div>
        {#if trouble}
          <div class="why">
            <p>{t.trouble[trouble]}</p>
            <Quote words={relay.refusal?.words} />
          </div>
        {/if}
      </li>
    {/each}
  </ul>
{:else}
  <p class="dim small">{t.noRelays}</p>
{/if}

<style>
  span {
    flex: none;
  }
  .why {
    margin-block: 2px 8px;
    padding-inline-start: 10px;
    border-inline-start: 2px solid var(--line);
  }
</style>
