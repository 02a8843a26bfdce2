<!-- One item of a list of saved things: a tap chooses it, and its own buttons follow. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    summary: string;
    onchoose: () => unknown;
    children: Snippet;
  }
  const { name, summary, onchoose, children }: Props = $props();
</script>

<li class="row">
  <button class="grow" onclick={onchoose}>
    <strong><bdi>{name}</bdi></strong>
    <span class="dim small">{summary}</span>
  </button>
  {@render children()}
</li>

<style>
  li {
    --row-gap: 0;
    border-radius: 14px;
    background: var(--raised);
  }
  button {
    display: grid;
    padding: 10px 0 10px 14px;
    line-height: 1.3;
    text-align: start;
  }
</style>
