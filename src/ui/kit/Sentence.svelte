<!-- Running text in which a double name, such as Анна-Мария, doesn't break at its hyphen. -->
<script lang="ts">
  import { splitAtDoubleNames } from './word-width';

  const { text }: { text: string } = $props();
</script>

{#each splitAtDoubleNames(text) as part, i (i)}{#if i % 2}<span>{part}</span>{:else}{part}{/if}{/each}

<style>
  span {
    white-space: nowrap;
  }
</style>
