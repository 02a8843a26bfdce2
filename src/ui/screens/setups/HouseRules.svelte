<!-- The lobby's house rules. The organiser's controls are folded away, and a guest sees only the rules that are on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fold from '../../kit/Fold.svelte';

  interface Props {
    words: { title: string; none: string };
    on: { name: string; gist: string }[];
    canEdit: boolean;
    /** The controls. */
    children: Snippet;
  }
  const { words, on, canEdit, children }: Props = $props();
</script>

{#if canEdit}
  <section class="card" aria-label={words.title}>
    <Fold gist={on.map(({ name }) => name).join(' · ') || words.none} isSet={on.length > 0} {children}>
      {#snippet heading()}<h2>{words.title}</h2>{/snippet}
    </Fold>
  </section>
{:else if on.length > 0}
  <section class="card" aria-label={words.title}>
    <h2>{words.title}</h2>
    <ul class="stack">
      {#each on as { name, gist } (name)}
        <li>
          <strong>{name}</strong>
          <p class="dim small">{gist}</p>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    --gap: 8px;
  }
</style>
