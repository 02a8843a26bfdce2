<!-- A card's rule text. -->
<script lang="ts">
  import type { Card } from '../../../../engine/mafia/card';
  import { ruleLinesOf } from './wording';

  const { card }: { card: Card } = $props();
</script>

<ul>
  {#each ruleLinesOf(card) as { name, text }, at (at)}
    <li>
      {#if name}<strong><bdi>{name}</bdi>.</strong>{/if}
      {text}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 4px;
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
  strong {
    color: var(--accent);
  }
</style>
