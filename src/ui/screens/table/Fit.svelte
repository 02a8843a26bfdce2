<!-- A box whose text shrinks to fit. Its parent gives it a size, and the largest font size that it may use. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fitText } from './fit';

  const { class: name, children }: { class: string; children: Snippet } = $props();
</script>

<div class={['fit', name]} {@attach fitText}><div class="text">{@render children()}</div></div>

<style>
  .fit {
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
  }
  .text {
    flex: none;
    margin-block: auto;
    overflow-wrap: normal;
  }
  /* A word that is too long ends in an ellipsis on a phone, as it does on the phone's own screens. */
  .text:global([data-tight]),
  .text:global([data-tight] > bdi) {
    overflow-x: clip;
    text-overflow: ellipsis;
  }
  :global(.scaled) .text:global([data-tight]) {
    overflow-wrap: anywhere;
  }
</style>
