<!-- A game's public board, in a strip. -->
<script lang="ts">
  import type { Gauge } from '../game/presenter';
  import Meter from './Meter.svelte';

  const { gauges }: { gauges: Gauge[] } = $props();
</script>

<div class="gauges glass">
  {#each gauges as { label, text, picture, meter, isAlarming } (label)}
    <div class={['gauge', { grow: meter }]}>
      {#if picture}<img src={picture} alt="" />{/if}
      <p><span class="dim">{label}</span> <strong class={{ bad: isAlarming }}>{text}</strong></p>
      {#if meter}<Meter {...meter} />{/if}
    </div>
  {/each}
</div>

<style>
  .gauges {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 22px;
    padding: 4px 14px;
    border-radius: 14px;
    font-size: 19px;
  }
  .gauge {
    display: flex;
    gap: 10px;
    align-items: center;
  }
  .grow {
    flex-basis: 300px;
  }
  img {
    height: 34px;
  }
  strong {
    font-weight: 800;
  }
  .gauge > :global(.meter) {
    flex: 1;
    height: 16px;
    color: var(--good);
  }
</style>
