<!-- Trust, as a row of candle flames. Nothing is drawn for trust that the season hides. -->
<script lang="ts">
  import { MAX_TRUST } from '../../../engine/cabin';
  import { t } from './words';

  const { trust }: { trust: number | null } = $props();
</script>

{#if trust !== null}
  <span class={{ low: trust <= 1 }} role="img" aria-label={t.trust(trust)}>
    {#each { length: MAX_TRUST }, i (i)}<i class={{ lit: i < trust }}></i>{/each}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 3px;
    padding-block: 3px 2px;
    color: var(--accent);
  }
  .low {
    color: var(--bad);
  }
  i {
    width: 7px;
    height: 7px;
    border-radius: 0 60% 50%;
    background: var(--line);
    transform: rotate(45deg);
  }
  .lit {
    background: currentColor;
  }
</style>
