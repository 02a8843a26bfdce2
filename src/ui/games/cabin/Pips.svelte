<!-- Trust, as a row of candle flames. -->
<script lang="ts">
  import { MAX_TRUST } from '../../../engine/cabin';
  import { t } from './words';

  const { trust }: { trust: number } = $props();
</script>

<span class={{ low: trust <= 1 }} role="img" aria-label={t.trust(trust)}>
  {#each { length: MAX_TRUST }, i (i)}<i class={{ lit: i < trust }}></i>{/each}
</span>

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
