<!-- A part of the rule book that opens on a tap. -->
<script lang="ts">
  import ChevronDown from 'lucide-static/icons/chevron-down.svg?icon';
  import type { Snippet } from 'svelte';

  const { title, picture, children }: { title: string; picture?: string | undefined; children: Snippet } = $props();
</script>

<details>
  <summary class="row">
    {#if picture}<img src={picture} alt="" width="48" height="48" />{/if}
    <h3 class="grow">{title}</h3>
    <ChevronDown size={20} />
  </summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  details {
    border: 1px solid var(--raised);
    border-radius: 14px;
    background: var(--surface);
  }
  summary {
    min-height: 48px;
    padding: 6px 12px;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] > summary :global(svg) {
    transform: rotate(180deg);
  }
  img {
    flex: none;
    margin-left: -6px;
    border-radius: 10px;
  }
  div {
    --gap: 12px;
    padding: 4px 12px 14px;
  }
</style>
