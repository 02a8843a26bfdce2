<!-- A scrolling list of lines that stays at its end. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { followEnd } from './follow-end';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="log" aria-label={label} tabindex="0" {@attach followEnd}>{@render children()}</div>

<style>
  div {
    flex: 1;
    height: var(--log-height, auto);
    max-height: var(--log-limit, none);
    min-height: 0;
    overflow-y: auto;
    outline-offset: -2px;
  }
</style>
