<script lang="ts">
  import type { Meter } from '../game/presenter';

  const { value, max, label }: Meter & { label?: string } = $props();
</script>

<span class="meter" role={label ? 'img' : undefined} aria-label={label}>
  {#each { length: max }, i (i)}<i class={{ lit: i < value }}></i>{/each}
</span>

<style>
  .meter {
    display: flex;
    gap: 2px;
  }
  i {
    flex: 1;
    border-radius: 3px;
    background: var(--line);
    transition: background-color 0.4s;
  }
  .lit {
    background: currentColor;
  }
</style>
